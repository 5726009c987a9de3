"""The HTTP service. Importing this package does not load FastAPI."""
