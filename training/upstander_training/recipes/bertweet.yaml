# BERTweet base, with its tweet normalisation and its limit of 128 tokens.
family: encoder
encoder: vinai/bertweet-base
normalise_tweets: true
max_tokens: 128
learning_rate: 3.0e-5
search:
  learning_rate: [2.0e-5, 3.0e-5, 5.0e-5]
  batch_size: [16, 32]
