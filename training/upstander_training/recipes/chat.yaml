# Trains on from the bundled English model on a CPU, with the corpora and our frames.
family: tuning
encoder: bundled
seed: 2
epochs: 1
learning_rate: 1.0e-4
batch_tokens: 768
noise_share: 0.15
context_share: 0.03
model_labels: true
start_share: 0.1

# Each corpus, with the most rows to draw from it.
corpora:
  dynahate: 5000
  measuring_hate_speech: 2500
  hatexplain: 800
  hatemoji: 400
  edos: 2600
  sbic_dev: 1600
  goemotions: 3000
  conda: 1000
  ubuntu_irc: 300
  twitter_aae: 800
  written: 1200

# The rest of a row's target is the starting model's score.
trust:
  dynahate: 0.9
  measuring_hate_speech: 0.7
  hatexplain: 0.7
  hatemoji: 0.7
  edos: 0.9
  sbic_dev: 0.95
  goemotions: 0.85
  conda: 0.8
  ubuntu_irc: 0.7
  twitter_aae: 0.8

derived:
  code: 1500
  taunt: 4000
  terse_hate: 900
  casual_hate: 2500
  near_miss: 3800
  rare_word: 500
  retold_hate: 600
  reply: 3000

first_stage:
  epochs: 3
  learning_rate: 5.0e-4
  batch_tokens: 4096

# Below the goal of 2, to leave a margin for chat that the threshold was not chosen on.
flags_per_thousand: 1.85
