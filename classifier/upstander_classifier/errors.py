"""The error that users are meant to read."""


class UpstanderError(Exception):
    """A problem that the user can mend. The message names the cause and what to do."""
