"""The moderation workflow: from a message to a case, a card, a verdict and its actions."""
