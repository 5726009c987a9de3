# A plain recurrent layer.
family: keras
architecture: simple-rnn
vectors: bundled
train_vectors: false
vector_size: 128
units: 32
patience: 5
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
