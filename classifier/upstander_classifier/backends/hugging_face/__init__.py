"""Fine-tuned Hugging Face encoders, run with PyTorch. Needs the `torch` extra."""
