# Several encoders under one head, with only their last three layers trained.
family: encoder
encoder: [distilbert/distilroberta-base, distilbert/distilbert-base-uncased]
combine: concatenate
train_layers: 3
search:
  learning_rate: [2.0e-5, 3.0e-5, 5.0e-5]
  batch_size: [16, 32]
