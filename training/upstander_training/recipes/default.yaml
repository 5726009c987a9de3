# The recipe of the bundled model: large teachers label many texts, and a small student copies them.
family: distillation
encoder: intfloat/e5-small-v2
max_tokens: 128
epochs: 2
learning_rate: 4.0e-4
batch_tokens: 16384
seed: 1
noise_share: 0.25
context_share: 0.15
chunk_discount: 0.2

teachers:
  encoder: FacebookAI/roberta-large
  count: 2
  epochs: 3
  learning_rate: 2.5e-5
  batch_tokens: 8192
  noise_share: 0.1
  unlabelled: [analytics_vidhya]
  derived_rows: 1300000

first_stage:
  epochs: 2
  learning_rate: 3.0e-3
  batch_tokens: 16384

# Each source of labels, with the most rows that one epoch draws from it.
corpora:
  dynahate: all
  measuring_hate_speech: all
  hatexplain: all
  hatemoji: all
  davidson: 10000
  cad: all
  edos: all
  olid: all
  goemotions: 18000
  conda: 7000
  ubuntu_irc: 7000
  twitter_aae: 16000
  written: 6000
  quoting: 3000
hate_share: 0.25

# The corpora disagree on what hate is, so some get a head of their own.
heads:
  - {output: hate, corpora: all, weight: 1}
  - {output: hate, corpora: [dynahate, hatemoji], weight: 1}
  - {output: hate, corpora: [measuring_hate_speech], weight: 1}
  - {output: hate, corpora: [hatexplain], weight: 1}
  - {output: hate, corpora: [cad], weight: 1}
  - {output: offensive, corpora: all, weight: 0.15}
  - {output: offensive, corpora: [olid], weight: 1}

# Below the goal of 2, to leave a margin for chat that the threshold was not chosen on.
flags_per_thousand: 1.5
