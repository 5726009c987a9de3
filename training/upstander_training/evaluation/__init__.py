"""Measure models, and write reports on them and on datasets."""
