"""From a message to a case: extract its texts, score them, and catch up on those missed."""
