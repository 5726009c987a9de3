"""A state folder that the released version made, with its Discord server."""
