"""The key that a service and its callers share, and the addresses that may go without."""

import os
import re
from ipaddress import ip_address

from upstander_classifier.errors import UpstanderError

KEY_VARIABLE = "UPSTANDER_API_KEY"

_SHORTEST_KEY = 16
_HOW_TO_MAKE = 'Make one with: python -c "import secrets; print(secrets.token_urlsafe())"'


def check_key(key: str) -> str:
    key = key.strip()  # a key read from a file ends in a newline
    if len(key) < _SHORTEST_KEY or not re.fullmatch(r"[!-~]+", key):
        raise UpstanderError(
            f"{KEY_VARIABLE} needs at least {_SHORTEST_KEY} ASCII characters, without spaces. "
            + _HOW_TO_MAKE
        )
    return key


def key_for(host: str) -> str | None:
    """Read the key from the environment. Only a service on loopback may have none."""
    if key := os.environ.get(KEY_VARIABLE):
        return check_key(key)
    if not is_loopback(host):
        raise UpstanderError(
            f"Other machines may reach a service on '{host}', so set {KEY_VARIABLE} first. "
            + _HOW_TO_MAKE
        )
    return None


def is_loopback(host: str) -> bool:
    """No name is looked up, since a name's owner can point it at loopback."""
    try:
        return host.lower() == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
