"""One file for each family of models, with its `fit`, and the loop that they share."""
