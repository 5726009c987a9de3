"""PyTorch networks over packed batches, and how to get them back from a model folder."""
