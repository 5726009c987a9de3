"""What to train and how: the settings of each family, and the built-in recipes."""
