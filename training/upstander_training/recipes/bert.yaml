# BERT base, uncased.
family: encoder
encoder: google-bert/bert-base-uncased
learning_rate: 3.0e-5
search:
  learning_rate: [2.0e-5, 3.0e-5, 5.0e-5]
  batch_size: [16, 32]
