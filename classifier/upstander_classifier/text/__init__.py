"""Clean text and cut it into chunks."""
