# A plain fine-tune, with no teachers and no first stage, for a machine without a GPU.
family: distillation
encoder: intfloat/e5-small-v2
max_tokens: 80
epochs: 3
learning_rate: 1.2e-4
batch_tokens: 1536
seed: 1

# Each corpus, with the most rows that one epoch draws from it.
corpora:
  dynahate: all
  measuring_hate_speech: all
  hatexplain: 11000
  hatemoji: all
  davidson: 9000
  cad: 9000
  edos: 2500
  olid: 8000
  goemotions: 15000
  conda: 8000
  ubuntu_irc: 8000
  twitter_aae: 14000

hate_share: 0.3
noise_share: 0.15
context_share: 0.1

# Below the goal of 2, to leave a margin for chat that the threshold was not chosen on.
flags_per_thousand: 1.3
