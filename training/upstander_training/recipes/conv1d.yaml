# A convolution over three words, then the strongest response.
family: keras
architecture: conv1d
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
