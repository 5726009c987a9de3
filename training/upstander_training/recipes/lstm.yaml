# The baseline: stemmed words, an LSTM, batch normalisation and three dense layers.
family: keras
architecture: lstm
data: [davidson, analytics_vidhya]
vectors: bundled
train_vectors: false
vector_size: 128
batch_size: 128
epochs: 25
hate_share: 0.5
search:
  units: [32, 64, 128]
  dropout: [0.3, 0.5]
