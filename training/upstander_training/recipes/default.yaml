# An English model from scratch: large teachers label many texts, and a small student copies them.
family: distillation
encoder: intfloat/e5-small-v2
cleaning: discord-2
max_tokens: 128
epochs: 3
learning_rate: 4.0e-4
batch_tokens: 24576
seed: 1
noise_share: 0.25
context_share: 0.15
chunk_discount: 0.2
sentence_pairs: true
model_labels: true
word_head: true
exit_layer: 4

teachers:
  encoder: FacebookAI/roberta-large
  count: 1
  epochs: 2
  learning_rate: 2.5e-5
  batch_tokens: 8192
  noise_share: 0.1
  unlabelled: [analytics_vidhya, silent_signals, counter_context]
  derived_rows: 1080000

first_stage:
  epochs: 2
  learning_rate: 3.0e-3
  batch_tokens: 24576

# Each source of labels, with the most rows that one epoch draws from it.
corpora:
  dynahate: all
  measuring_hate_speech: all
  hatexplain: all
  hatemoji: all
  davidson: 10000
  cad: all
  edos: all
  sbic_dev: all
  olid: all
  goemotions: 22000
  conda: 10000
  ubuntu_irc: 7000
  twitter_aae: 16000
  written: 7000
  quoting: 3000
  frames: 60000
hate_share: 0.25

# The rows of the source `frames`.
derived:
  code: 30000
  taunt: 40000
  terse_hate: 15000
  casual_hate: 40000
  near_miss: 50000
  rare_word: 6000
  retold_hate: 12000
  reply: 60000

# The corpora disagree on what hate is, so some get a head of their own.
heads:
  - {output: hate, corpora: all, weight: 1}
  - {output: hate, corpora: [dynahate, hatemoji, edos], weight: 1.5}
  - {output: hate, corpora: [measuring_hate_speech], weight: 1}
  - {output: hate, corpora: [hatexplain], weight: 0.5}
  - {output: hate, corpora: [cad], weight: 0.7}
  - {output: hate, corpora: [sbic_dev, edos], weight: 1}
  - {output: offensive, corpora: all, weight: 0.15}
  - {output: offensive, corpora: [olid], weight: 1}

# Below the goal of 2, to leave a margin for chat that the threshold was not chosen on.
flags_per_thousand: 1.8
