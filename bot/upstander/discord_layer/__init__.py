"""Everything that speaks to discord.py: events, commands, cards and buttons."""
