# A GRU layer.
family: keras
architecture: gru
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
