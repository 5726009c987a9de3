"""Datasets, training, export and evaluation of Upstander's models."""
