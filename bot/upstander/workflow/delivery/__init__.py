"""Post the cards and carry out the actions that are saved, each once."""
