"""A server's setup, policy, thresholds, statistics and data."""
