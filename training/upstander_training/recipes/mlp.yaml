# A perceptron with one hidden layer.
family: sklearn
model: mlp
features: tfidf
search:
  options.alpha: [0.0001, 0.01]
