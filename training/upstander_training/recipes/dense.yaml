# The mean of the word vectors, then dense layers.
family: keras
architecture: dense
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
