# The recipe of the bundled model: a distilled model learns chat's codes, taunts and replies.
family: tuning
encoder: bundled
seed: 1
epochs: 1
learning_rate: 1.5e-4
batch_tokens: 768
noise_share: 0.12
context_share: 0.03
model_labels: true
word_head: true
start_share: 0.25

# Each corpus, with the most rows to draw from it.
corpora:
  dynahate: 5000
  measuring_hate_speech: 500
  hatexplain: 500
  hatemoji: 1000
  cad: 600
  edos: 1800
  davidson: 300
  olid: 900
  sbic_dev: all
  silent_signals: 1
  counter_context: 200
  goemotions: 5500
  conda: 8000
  ubuntu_irc: 1000
  twitter_aae: 3000
  written: 2500

# The rest of a row's target is the starting model's score.
trust:
  dynahate: 0.9
  measuring_hate_speech: 0.5
  hatexplain: 0.6
  hatemoji: 0.7
  cad: 0.4
  edos: 0.85
  davidson: 0.2
  olid: 0.3
  sbic_dev: 0.95
  silent_signals: 0
  counter_context: 0.3
  goemotions: 0.85
  conda: 0.8
  ubuntu_irc: 0.7
  twitter_aae: 0.8

derived:
  code: 6500
  taunt: 8500
  terse_hate: 3000
  casual_hate: 3500
  near_miss: 5500
  rare_word: 1200
  retold_hate: 1400
  reply: 11000

first_stage:
  epochs: 3
  learning_rate: 5.0e-4
  batch_tokens: 4096

# Below the goal of 2, to leave a margin for chat that the threshold was not chosen on.
flags_per_thousand: 1.7
