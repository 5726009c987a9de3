# A convolution that feeds an LSTM.
family: keras
architecture: cnn-lstm
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
