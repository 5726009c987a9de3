# BERTweet large, with its tweet normalisation and its limit of 512 tokens.
family: encoder
encoder: vinai/bertweet-large
normalise_tweets: true
max_tokens: 512
learning_rate: 1.0e-5
search:
  learning_rate: [5.0e-6, 1.0e-5, 2.0e-5]
  batch_size: [16, 32]
