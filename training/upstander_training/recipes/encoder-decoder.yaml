# An LSTM encoder whose state starts an LSTM decoder.
family: keras
architecture: encoder-decoder
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
