# The recipe of the bundled model: a distilled model learns chat's codes, taunts and replies.
family: tuning
encoder: bundled
seed: 1
epochs: 1
learning_rate: 1.0e-4
batch_tokens: 1024
noise_share: 0.15
context_share: 0.04
chunk_discount: 0.2
model_labels: true
word_head: true

# Each corpus, with the most rows to draw from it.
corpora:
  dynahate: 8000
  measuring_hate_speech: 1500
  hatexplain: 1000
  hatemoji: 1500
  cad: 1200
  edos: 2500
  davidson: 600
  olid: 1200
  sbic_dev: all
  silent_signals: 1
  counter_context: 800
  goemotions: 5000
  conda: 4000
  ubuntu_irc: 1500
  twitter_aae: 4000
  written: 3000

# The rest of a row's target is the starting model's score.
trust:
  dynahate: 0.8
  measuring_hate_speech: 0.4
  hatexplain: 0.5
  hatemoji: 0.7
  cad: 0.4
  edos: 0.7
  davidson: 0.2
  olid: 0.3
  sbic_dev: 0.9
  silent_signals: 0
  counter_context: 0.3
  goemotions: 0.7
  conda: 0.6
  ubuntu_irc: 0.7
  twitter_aae: 0.7

derived:
  code: 8000
  taunt: 7000
  terse_hate: 4000
  casual_hate: 4000
  near_miss: 7000
  retold_hate: 2000
  reply: 13000

first_stage:
  epochs: 3
  learning_rate: 1.0e-3
  batch_tokens: 4096

# Below the goal of 2, to leave a margin for chat that the threshold was not chosen on.
flags_per_thousand: 1.5
