# One Transformer block, trained from nothing.
family: keras
architecture: transformer-block
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
