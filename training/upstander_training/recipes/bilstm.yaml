# An LSTM in each direction.
family: keras
architecture: bilstm
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
