# Logistic regression.
family: sklearn
model: logistic
features: tfidf
search:
  options.C: [0.3, 1, 3, 10]
