# Trains on from the bundled English model on a CPU, with the corpora and our frames.
family: tuning
encoder: bundled
seed: 3
epochs: 1
learning_rate: 1.0e-4
batch_tokens: 1024
noise_share: 0.2
context_share: 0.05
model_labels: true
word_head: true
exit_layer: 6
# At 0, three times as many long harmless texts are flagged. Above 0.2, burial hides much hate.
chunk_discount: 0.2

# Each corpus, with the most rows to draw from it.
corpora:
  dynahate: 22000
  measuring_hate_speech: 8000
  hatexplain: 3500
  hatemoji: 1500
  edos: 8000
  sbic_dev: all
  cad: 3000
  olid: 2500
  davidson: 1000
  silent_signals: all
  counter_context: all
  goemotions: 15000
  conda: 4000
  ubuntu_irc: 3000
  twitter_aae: 5000
  written: 3500
  quoting: 1200

# The rest of a row's target is the teacher's score. At 0, only our own labels count.
trust:
  dynahate: 0.8
  measuring_hate_speech: 0.5
  hatexplain: 0.6
  hatemoji: 0.7
  edos: 0.8
  sbic_dev: 0.9
  cad: 0.5
  olid: 0.2
  davidson: 0.2
  silent_signals: 0
  counter_context: 0
  goemotions: 0.7
  conda: 0.8
  ubuntu_irc: 0.7
  twitter_aae: 0.8

swapped_rows: 10000
edited_rows: 18000
derived:
  code: 5000
  taunt: 9000
  terse_hate: 2200
  casual_hate: 7500
  near_miss: 11000
  rare_word: 1200
  retold_hate: 2000
  reply: 9000

first_stage:
  epochs: 2
  learning_rate: 1.5e-3
  batch_tokens: 4096

# Below the goal of 2, since the second model adds about 0.3 on the same chat.
flags_per_thousand: 1.65
