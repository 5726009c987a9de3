# The LSTM encoder-decoder, with additive attention over the encoder's states.
family: keras
architecture: bahdanau
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
