"""Find and read the pictures that `check` and `scan` are given."""

import sys
from pathlib import Path

from upstander.terminal import one_safe_line
from upstander_classifier import UpstanderError
from upstander_classifier.images import (
    MAX_BYTES,
    PICTURE_SUFFIXES,
    Picture,
    PictureError,
    read_picture,
)


def has_picture_name(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES


def list_pictures(folder: Path) -> list[Path]:
    """In order of name. Hidden files, such as macOS's `._` copies, are left out."""
    names = [path for path in folder.iterdir() if not path.name.startswith(".")]
    pictures = [path for path in names if has_picture_name(path) and path.is_file()]
    if not pictures:
        raise UpstanderError(f"The folder {folder} holds no PNG, JPEG, WebP or GIF picture.")
    if others := len(names) - len(pictures):
        print(f"Skipping {others:,} other files or folders.", file=sys.stderr)
    return sorted(pictures, key=lambda path: path.name)


def read_picture_file(path: Path) -> Picture:
    name = one_safe_line(str(path))
    try:
        with path.open("rb") as file:
            picture = read_picture(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise PictureError(f"Cannot read {name}: {error.strerror or error}.") from error
    except PictureError as error:
        raise PictureError(f"{name}: {error}") from error
    if picture.partial:
        print(f"{name} has too many frames or lines, so part is unread.", file=sys.stderr)
    return picture
