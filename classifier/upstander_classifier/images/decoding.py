"""Turn a file's bytes into the few RGB images that are worth reading."""

import io
import math
import warnings
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError

from upstander_classifier.images import limits
from upstander_classifier.images.errors import PictureError

_WORKING_PIXELS = 4_200_000
_BACKGROUNDS = ("#ffffff", "#313338")  # a light theme and a dark one
_THUMBNAIL = (48, 48)
_SAME_FRAME_LEVELS = 12


@dataclass(frozen=True)
class Decoded:
    views: list[Image.Image]  # each chosen frame; a transparent one twice, on light and on dark
    partial: bool


@dataclass(frozen=True)
class _Frame:
    image: Image.Image
    thumbnail: NDArray[np.float32]


def decode(data: bytes) -> Decoded:
    limits.check_size(len(data))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about bad EXIF, or a size that is refused below
            with Image.open(io.BytesIO(data), formats=list(limits.MAX_PIXELS)) as image:
                frames, partial = _choose_frames(image)
    except PictureError:
        raise
    except UnidentifiedImageError:
        raise PictureError("This is not a PNG, JPEG, WebP or GIF picture.") from None
    except Image.DecompressionBombError:
        raise PictureError("The picture has far more pixels than the limit.") from None
    except Exception as error:  # Pillow's decoders raise many kinds
        raise PictureError(f"The picture is damaged: {error}.") from error
    return Decoded([view for frame in frames for view in _on_backgrounds(frame)], partial)


def _choose_frames(image: Image.Image) -> tuple[list[Image.Image], bool]:
    """The frames that differ most, in order, and whether a limit cut the search short."""
    _check_pixels(image)
    if _format(image) == "JPEG":
        scale = math.sqrt(_WORKING_PIXELS / 2 / (image.width * image.height))
        image.draft("RGB", (math.ceil(image.width * scale), math.ceil(image.height * scale)))
    if _format(image) == "JPEG" or not getattr(image, "is_animated", False):
        return [_working_copy(image)], False
    chosen: list[_Frame] = []
    pixels = 0
    partial = False
    for number, frame in enumerate(ImageSequence.Iterator(image)):
        _check_pixels(frame)  # a GIF's later frame can enlarge it
        pixels += frame.width * frame.height
        partial = number >= limits.MAX_FRAMES or pixels > limits.MAX_ANIMATION_PIXELS
        if partial:
            break
        _keep_if_different(chosen, _working_copy(frame))
    return [frame.image for frame in chosen], partial


def _format(image: Image.Image) -> str:
    """A phone's JPEG opens as MPO if it also holds a depth or gain map."""
    return "JPEG" if image.format == "MPO" else str(image.format)


def _check_pixels(image: Image.Image) -> None:
    limit = limits.MAX_PIXELS[_format(image)]
    if image.width * image.height > limit:
        raise PictureError(
            f"The picture has {image.width} by {image.height} pixels. "
            f"The limit for its format is {limit / 1e6:.1f} million."
        )


def _working_copy(frame: Image.Image) -> Image.Image:
    """Upright, in RGB or RGBA, and no larger than reading needs."""
    if frame.mode == "I;16":  # converting would clip it to white
        frame = frame.point(lambda level: level / 256)
    mode = "RGBA" if frame.has_transparency_data else "RGB"
    factor = math.ceil(math.sqrt(frame.width * frame.height / _WORKING_PIXELS))
    copy = (frame if frame.mode == mode else frame.convert(mode)).reduce(factor)
    ImageOps.exif_transpose(copy, in_place=True)
    return copy


def _keep_if_different(chosen: list[_Frame], image: Image.Image) -> None:
    small = image.resize(_THUMBNAIL, Image.Resampling.BOX).convert("RGBA")
    thumbnail = np.asarray(small, dtype=np.float32)
    if any(np.abs(thumbnail - kept.thumbnail).max() < _SAME_FRAME_LEVELS for kept in chosen):
        return
    chosen.append(_Frame(image, thumbnail))
    if len(chosen) > limits.FRAMES_READ:
        # Drop the later of the two most alike, so that a frame that only flashes by is kept.
        _, later = min(
            (float(np.square(chosen[first].thumbnail - chosen[second].thumbnail).sum()), second)
            for first, second in combinations(range(len(chosen)), 2)
        )
        del chosen[later]


def _on_backgrounds(frame: Image.Image) -> list[Image.Image]:
    if frame.mode == "RGB":
        return [frame]
    alpha = frame.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return [frame.convert("RGB")]
    views = [Image.new("RGB", frame.size, colour) for colour in _BACKGROUNDS]
    for view in views:
        view.paste(frame, mask=alpha)
    return views
