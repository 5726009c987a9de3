# A random forest.
family: sklearn
model: random-forest
features: tfidf
search:
  options.min_samples_leaf: [1, 2, 5]
