# A BERT of 6 layers and width 384: MiniLM.
family: encoder
encoder: sentence-transformers/all-MiniLM-L6-v2
learning_rate: 1.0e-4
search:
  learning_rate: [5.0e-5, 1.0e-4, 2.0e-4]
  batch_size: [16, 32]
