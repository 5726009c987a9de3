# A linear support vector machine.
family: sklearn
model: svm
features: tfidf
search:
  options.C: [0.03, 0.1, 0.3, 1]
