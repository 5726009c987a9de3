"""Back ends for the training toolkit's model families. Each imports its own libraries."""
