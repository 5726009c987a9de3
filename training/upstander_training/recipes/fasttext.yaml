# Supervised fastText, with word and character n-grams.
family: fasttext
word_ngrams: 2
shortest_ngram: 3
longest_ngram: 5
search:
  learning_rate: [0.1, 0.3, 1.0]
  word_ngrams: [1, 2]
