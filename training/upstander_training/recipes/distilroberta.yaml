# DistilRoBERTa.
family: encoder
encoder: distilbert/distilroberta-base
search:
  learning_rate: [2.0e-5, 3.0e-5, 5.0e-5]
  batch_size: [16, 32]
