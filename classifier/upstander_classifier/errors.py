"""The error that users are meant to read."""

from pydantic import ValidationError


class UpstanderError(Exception):
    """A problem that the user can fix. The message names the cause and what to do."""


def describe_invalid(error: ValidationError) -> str:
    """Name each bad field and its fault, but not its value, which may be a secret."""
    return "; ".join(
        f"'{'.'.join(map(str, fault['loc']))}': {fault['msg']}" for fault in error.errors()
    )
