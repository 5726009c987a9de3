"""Why a picture was not read."""

from upstander_classifier.errors import UpstanderError


class PictureError(UpstanderError):
    """The picture is damaged, of another format, or past a limit. Trying again will not help."""


class PictureTooSlow(PictureError):
    """Reading it used up the limit of CPU time."""


class PictureReaderError(UpstanderError):
    """The reading process is busy, crashed or took too long. Trying again may help."""


class PictureQueueFull(PictureReaderError):
    """Too many pictures are waiting."""
