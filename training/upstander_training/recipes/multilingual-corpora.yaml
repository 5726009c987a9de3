# Trains on from a multilingual model on a CPU, in about an hour. Name it as `encoder`.
family: distillation
encoder: models/multilingual
cleaning: multilingual-1
max_tokens: 64
epochs: 1
learning_rate: 1.5e-4
batch_tokens: 2048
seed: 4
frozen_layers: 4
noise_share: 0.08
context_share: 0.02
chunk_discount: 0.2
sentence_pairs: true
model_labels: true
word_head: true
exit_layer: 6
level_languages: true
# So short a run learns to flag harmless replies.
reads_context: false

first_stage:
  epochs: 2
  learning_rate: 1.5e-3
  batch_tokens: 4096

corpora:
  # English chat with an unknown word is read by this model too.
  goemotions: 1000
  twitter_aae: 2000
  conda: 1000
  ubuntu_irc: 600
  written: 600
  quoting: 200
  dynahate: 4000
  measuring_hate_speech: 300
  hatexplain: 300
  sbic_dev: 200
  edos: 100
  cad: 200
  olid: 300
  gahd_de: 5500
  cold_zh: 3200
  kmhas_ko: 5000
  mayda1_tr: 450
  mayda2_tr: 3000
  thsab_ar: 2200
  thar: 3500
  tupy_pt: 2000
  toxic_ja: all
  ftr_fr: all
  mlma_fr: all
  mlma_ar: all
  offendes_es: 2800
  germeval_de: all
  offenseval_tr: all
  vk_ru: all
  poleval_pl: 3500
  xlmt_tweets: all
  smsa_id: all
  chatbot_ko: 2000
  tatoeba: 7000
  xed_subtitles: 12000
our_labels_only: [ftr_fr, mlma_fr, mlma_ar]
hate_first: 0.45

native_rows: 1100
switched_rows:
  dynahate: 2600
  measuring_hate_speech: 450
  hatexplain: 250
  sbic_dev: 150
  edos: 150
  cad: 150
  goemotions: 250
  written: 200
  quoting: 50

# A corpus that a head names teaches its hate as certain, so that it ranks with our frames'.
heads:
  - {output: hate, corpora: all, weight: 1}
  - {output: hate, corpora: [dynahate, gahd_de, edos, ftr_fr, mlma_fr, mlma_ar], weight: 1}
  - output: hate
    corpora: [cold_zh, kmhas_ko, mayda1_tr, mayda2_tr, thsab_ar, thar, ftr_fr, mlma_fr, mlma_ar]
    weight: 1
  - {output: offensive, corpora: all, weight: 0.3}
  - {output: offensive, corpora: [olid, offendes_es, germeval_de, offenseval_tr, vk_ru], weight: 1}

flags_per_thousand: 2.8
