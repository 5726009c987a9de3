# A perceptron.
family: sklearn
model: perceptron
features: tfidf
search:
  options.penalty: [null, l2]
