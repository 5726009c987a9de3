# Two LSTM layers.
family: keras
architecture: stacked-lstm
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
