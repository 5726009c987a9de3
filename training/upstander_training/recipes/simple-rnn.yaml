# A plain recurrent layer.
family: keras
architecture: simple-rnn
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
