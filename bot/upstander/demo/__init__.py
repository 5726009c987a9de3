"""The real bot, model and database in a simulated Discord server."""
