"""The kinds of model that a folder can hold, and the registry that opens them."""
