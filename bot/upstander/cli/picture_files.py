"""Find and read the pictures that `check` and `scan` are given."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from upstander.terminal import one_safe_line
from upstander_classifier import UpstanderError
from upstander_classifier.images import (
    MAX_BYTES,
    PICTURE_SUFFIXES,
    Picture,
    PictureError,
    PictureReaderError,
)
from upstander_classifier.images.limits import check_size
from upstander_classifier.images.process import ReadingProcess

_UNREAD_SUFFIXES = frozenset({".avif", ".bmp", ".heic", ".heif", ".jxl", ".tif", ".tiff"})


def has_picture_name(path: Path) -> bool:
    """A format that is not read counts too, so that it is refused and not taken for text."""
    return path.suffix.lower() in PICTURE_SUFFIXES | _UNREAD_SUFFIXES


def list_pictures(folder: Path) -> list[Path]:
    """In order of name. Hidden files, such as macOS's `._` copies, are left out."""
    names = [path for path in folder.iterdir() if not path.name.startswith(".")]
    pictures = [
        path for path in names if path.suffix.lower() in PICTURE_SUFFIXES and path.is_file()
    ]
    if not pictures:
        raise UpstanderError(f"The folder {folder} holds no PNG, JPEG, WebP or GIF picture.")
    if others := len(names) - len(pictures):
        print(f"Skipping {others:,} other files or folders.", file=sys.stderr)
    return sorted(pictures, key=lambda path: path.name)


@contextmanager
def reading_process() -> Iterator[ReadingProcess]:
    """A picture that crashes its decoder, or never ends, fails alone."""
    process = ReadingProcess()
    try:
        yield process
    finally:
        process.clean_up()


def read_picture_file(path: Path, process: ReadingProcess) -> Picture:
    name = one_safe_line(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        check_size(len(data))
        picture = process.read(data)
    except OSError as error:
        raise PictureError(f"Cannot read {name}: {error.strerror or error}.") from error
    except (PictureError, PictureReaderError) as error:
        raise PictureError(f"{name}: {error}") from error
    if isinstance(picture, PictureError):
        raise PictureError(f"{name}: {picture}")
    if picture.partial:
        print(f"{name} has too many frames or lines, so part is unread.", file=sys.stderr)
    return picture
