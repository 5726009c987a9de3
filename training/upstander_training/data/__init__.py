"""Fetch, read and split the public corpora and users' files."""
