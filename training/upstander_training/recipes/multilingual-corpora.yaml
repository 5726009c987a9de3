# Trains on from a multilingual model on a CPU, mostly on what people wrote. Name it as `encoder`.
family: distillation
encoder: models/multilingual
cleaning: multilingual-1
train_embeddings: false
max_tokens: 64
epochs: 1
learning_rate: 1.0e-4
batch_tokens: 1024
seed: 2
noise_share: 0.08
context_share: 0.03
chunk_discount: 0.2
sentence_pairs: true
model_labels: true
native_rows: 300
# So short a run learns to flag harmless replies.
reads_context: false

first_stage:
  epochs: 3
  learning_rate: 7.0e-4
  batch_tokens: 4096

corpora:
  dynahate: 10000
  measuring_hate_speech: 1000
  edos: 600
  olid: 300
  goemotions: 300
  gahd_de: 5000
  cold_zh: 1500
  kmhas_ko: 1800
  mayda2_tr: 1500
  thsab_ar: 900
  thar: 1500
  tupy_pt: 600
  offendes_es: 700
  germeval_de: 500
  offenseval_tr: 300
  vk_ru: 500
  poleval_pl: 400
  xlmt_tweets: 1200
  tatoeba: 400
  xed_subtitles: 1000
  native: 4500

# A corpus that a head names teaches its hate as certain, so that it ranks with our frames'.
heads:
  - {output: hate, corpora: all, weight: 1}
  - output: hate
    corpora: [dynahate, gahd_de, edos, cold_zh, kmhas_ko, mayda2_tr, thsab_ar, thar]
    weight: 2
  - {output: offensive, corpora: all, weight: 0.3}
  - {output: offensive, corpora: [olid, offendes_es, germeval_de, offenseval_tr, vk_ru], weight: 1}

flags_per_thousand: 2.8
