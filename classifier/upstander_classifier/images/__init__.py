"""Read the text in pictures. Importing this loads no image library and no model."""

from upstander_classifier.images.errors import PictureError, PictureReaderError
from upstander_classifier.images.limits import MAX_BYTES, PICTURE_SUFFIXES, SCRIPTS_READ
from upstander_classifier.images.picture import Picture
from upstander_classifier.images.picture_hash import PictureHash
from upstander_classifier.images.reader import PictureReader

__all__ = [
    "MAX_BYTES",
    "PICTURE_SUFFIXES",
    "SCRIPTS_READ",
    "Picture",
    "PictureError",
    "PictureHash",
    "PictureReader",
    "PictureReaderError",
    "read_picture",
]


def read_picture(data: bytes) -> Picture:
    """Read a picture in this process. For strangers' pictures, use `PictureReader`."""
    from upstander_classifier.images import reading

    return reading.read_picture(data)
