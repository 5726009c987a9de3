# The model for other languages: a large teacher labels many texts, and a small student copies it.
family: distillation
encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
cleaning: multilingual-1
vocabulary_size: 64000
# They tie each language's words to the others', which training on little text would undo.
train_embeddings: false
max_tokens: 128
epochs: 3
learning_rate: 2.0e-4
batch_tokens: 24576
seed: 1
noise_share: 0.12
context_share: 0.08
chunk_discount: 0.2
sentence_pairs: true
model_labels: true
word_head: true
exit_layer: 4
level_languages: true

teachers:
  encoder: FacebookAI/xlm-roberta-large
  count: 1
  epochs: 2
  learning_rate: 2.0e-5
  batch_tokens: 8192
  noise_share: 0.05
  unlabelled: [ftr_fr, mlma_fr, mlma_ar]
  derived_rows: 100000
  native_rows: 45000

first_stage:
  epochs: 2
  learning_rate: 3.0e-3
  batch_tokens: 24576

# Each source of labels, with the most rows that one epoch draws from it. A language that is
# mostly seen as ordinary text is learnt as harmless, so the teacher sees little of that.
corpora:
  dynahate: all
  measuring_hate_speech: 8000
  hatexplain: 5000
  hatemoji: 1500
  edos: all
  sbic_dev: 2000
  cad: 2000
  olid: 5000
  goemotions: 6000
  conda: 3000
  twitter_aae: 2000
  gahd_de: all
  cold_zh: 7000
  kmhas_ko: 8000
  mayda1_tr: all
  mayda2_tr: 5000
  thsab_ar: 3000
  thar: 4000
  tupy_pt: 2500
  toxic_ja: all
  offendes_es: 2500
  germeval_de: all
  offenseval_tr: 1200
  vk_ru: all
  poleval_pl: 1500
  xlmt_tweets: 6000
  smsa_id: 600
  chatbot_ko: 700
  tatoeba: 2500
  xed_subtitles: 5000
  written: 2000
  quoting: 1500
  frames: 10000
  native: 55000
  switched: 35000
hate_share: 0.25

derived:
  taunt: 10000
  terse_hate: 4000
  casual_hate: 14000
  near_miss: 18000
  rare_word: 2000
  retold_hate: 4000
  reply: 14000
native_rows: 14000
switched_rows:
  dynahate: 7000
  measuring_hate_speech: 1200
  hatexplain: 500
  sbic_dev: 300
  edos: 700
  cad: 300
  goemotions: 600
  written: 400
  quoting: 100

heads:
  - {output: hate, corpora: all, weight: 1}
  - {output: hate, corpora: [dynahate, hatemoji, edos, gahd_de], weight: 2}
  - {output: hate, corpora: [measuring_hate_speech, hatexplain, sbic_dev], weight: 1}
  - {output: hate, corpora: [cold_zh, kmhas_ko, mayda1_tr, mayda2_tr, thsab_ar, thar], weight: 1}
  - {output: offensive, corpora: all, weight: 0.3}
  - {output: offensive, corpora: [olid, offendes_es, germeval_de, offenseval_tr, vk_ru], weight: 1}

# Below the goal of 3, to leave a margin for chat that the threshold was not chosen on.
flags_per_thousand: 2.7
