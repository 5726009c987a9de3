"""What passes to and from the reading process. Never pickle: that process opens hostile files."""

import json
from base64 import b64decode, b64encode
from typing import IO

from upstander_classifier.images.errors import PictureError
from upstander_classifier.images.limits import MAX_BYTES
from upstander_classifier.images.picture import Picture
from upstander_classifier.images.picture_hash import PictureHash

_LENGTH_BYTES = 4


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES))
    pipe.write(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """Raises EOFError if the other side has gone."""
    header = pipe.read(_LENGTH_BYTES)
    length = int.from_bytes(header)
    message = pipe.read(min(length, MAX_BYTES))
    if len(header) < _LENGTH_BYTES or len(message) < length:
        raise EOFError
    return message


def encode_result(result: Picture | PictureError) -> bytes:
    if isinstance(result, PictureError):
        return json.dumps({"error": str(result)}).encode()
    fields = {
        "texts": result.texts,
        "hash": result.hash.to_bytes().hex(),
        "preview": b64encode(result.preview).decode(),
        "partial": result.partial,
        "cpu_seconds": result.cpu_seconds,
        "is_chat": result.is_chat,
    }
    return json.dumps(fields).encode()


def decode_result(message: bytes) -> Picture | PictureError:
    fields = json.loads(message)
    if "error" in fields:
        return PictureError(fields["error"])
    return Picture(
        texts=tuple(fields["texts"]),
        hash=PictureHash.from_bytes(bytes.fromhex(fields["hash"])),
        preview=b64decode(fields["preview"]),
        partial=fields["partial"],
        cpu_seconds=fields["cpu_seconds"],
        is_chat=fields["is_chat"],
    )
