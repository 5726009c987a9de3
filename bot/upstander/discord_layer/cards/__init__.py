"""Review cards and private notices: how they look, and what their buttons do."""
