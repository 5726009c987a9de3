"""Write a file so that an interrupted run leaves it either whole or as it was."""

from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)
