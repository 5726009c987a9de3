"""How large a request's body may be."""

import string

from upstander_classifier.images import MAX_BYTES
from upstander_classifier.scoring.schemas import MAX_BODY_BYTES
from upstander_classifier.service.responses import OPENAI_PATH, PICTURES_PATH

MAX_PICTURE_BODY_BYTES = MAX_BYTES * 3 // 2  # room for the largest picture, in base64
TOO_MUCH_TEXT = f"Apart from pictures, a request's limit is {MAX_BODY_BYTES:,} bytes."

_BASE64 = f"{string.ascii_letters}{string.digits}+/".encode()


def body_limit(path: str) -> int:
    return MAX_PICTURE_BODY_BYTES if path in (PICTURES_PATH, OPENAI_PATH) else MAX_BODY_BYTES


def body_too_large(limit: int) -> str:
    return f"The request's body is over the limit of {limit:,} bytes."


def has_too_much_text(body: bytearray) -> bool:
    """Checked before parsing, since a picture's room filled with brackets would take gigabytes."""
    return len(body) > MAX_BODY_BYTES and len(body.translate(None, _BASE64)) > MAX_BODY_BYTES
