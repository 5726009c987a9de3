"""Turn raw scores into probabilities, thresholds and gates, on development data alone."""
