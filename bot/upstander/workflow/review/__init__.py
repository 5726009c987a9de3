"""What moderators look up and decide."""
