"""Turn a file's bytes into the few RGB images that are worth reading."""

import io
import math
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, ImageSequence, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from upstander_classifier.images import limits
from upstander_classifier.images.errors import PictureError
from upstander_classifier.images.models import close_models

_WORKING_PIXELS = 4_200_000
_HUGE_PIXELS = 12_400_000  # more than a phone's usual photo
_COPIES_OF_A_FRAME = 8  # the decoder's, and the frames that are kept
_BAND_ROWS = 128
_BACKGROUNDS = ("#ffffff", "#313338")  # a light theme and a dark one
_THUMBNAIL = (48, 48)
_SAME_FRAME_LEVELS = 12


@dataclass(frozen=True)
class Decoded:
    frames: list[Image.Image]
    partial: bool

    @property
    def views(self) -> Iterator[Image.Image]:
        """Each frame in RGB: a transparent one twice, on light and on dark."""
        for frame in self.frames:
            yield from _on_backgrounds(frame)


@dataclass(frozen=True)
class _Frame:
    image: Image.Image
    thumbnail: NDArray[np.float32]


def decode(data: bytes) -> Decoded:
    limits.check_size(len(data))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about bad EXIF, or a size that is refused below
            image = Image.open(io.BytesIO(data), formats=list(limits.MAX_PIXELS))
            frames, partial = _choose_frames(image, data)
    except PictureError:
        raise
    except UnidentifiedImageError:
        raise PictureError("This is not a PNG, JPEG, WebP or GIF picture.") from None
    except Image.DecompressionBombError:
        raise PictureError("The picture has far more pixels than the limit.") from None
    except Exception as error:  # Pillow's decoders raise many kinds
        raise PictureError(f"The picture is damaged: {error}.") from error
    return Decoded(frames, partial)


def _choose_frames(image: Image.Image, data: bytes) -> tuple[list[Image.Image], bool]:
    """The frames that differ most, in order, and whether a limit cut the search short."""
    _check_pixels(image, *_limit_of(image))
    if (
        image.width * image.height * (_COPIES_OF_A_FRAME if _is_animated(image) else 1)
        > _HUGE_PIXELS
    ):
        close_models()
    if _format(image) == "JPEG":
        scale = math.sqrt(_WORKING_PIXELS / 2 / (image.width * image.height))
        image.draft("RGB", (math.ceil(image.width * scale), math.ceil(image.height * scale)))
    if not _is_animated(image):
        is_large_webp = image.format == "WEBP" and image.width * image.height > _WORKING_PIXELS
        still = _decode_webp(image, data) if is_large_webp else image
        return [_working_copy(still, _WORKING_PIXELS)], False
    chosen: list[_Frame] = []
    pixels = 0
    partial = False
    for number, frame in enumerate(ImageSequence.Iterator(image)):
        _check_pixels(frame, *_limit_of(image))  # a GIF's later frame can enlarge it
        pixels += frame.width * frame.height
        partial = number >= limits.MAX_FRAMES or pixels > limits.MAX_ANIMATION_PIXELS
        if partial:
            break
        # A copy, since the decoder draws the next frame over this one, and it may be turned.
        _keep_if_different(chosen, _working_copy(frame.copy(), _WORKING_PIXELS // 2))
    return [frame.image for frame in chosen], partial


def _format(image: Image.Image) -> str:
    """A phone's JPEG opens as MPO if it also holds a depth or gain map."""
    return "JPEG" if image.format == "MPO" else str(image.format)


def _is_animated(image: Image.Image) -> bool:
    return _format(image) != "JPEG" and getattr(image, "is_animated", False)


def _limit_of(image: Image.Image) -> tuple[float, str]:
    """The most pixels that it may have, and for what kind of picture that is."""
    if _is_animated(image):
        return limits.MAX_FRAME_PIXELS, "an animation"
    if isinstance(image, JpegImageFile) and image.info.get("progressive"):
        samples = [across * down for _, across, down, _ in image.layer]
        return limits.MAX_PROGRESSIVE_SAMPLES * max(samples) / sum(samples), "its kind of JPEG"
    return limits.MAX_PIXELS[_format(image)], "its format"


def _check_pixels(image: Image.Image, limit: float, kind: str) -> None:
    if image.width * image.height > limit:
        raise PictureError(
            f"The picture has {image.width} by {image.height} pixels. "
            f"The limit for {kind} is {limit / 1e6:.1f} million."
        )


def _decode_webp(opened: Image.Image, data: bytes) -> Image.Image:
    """Pillow would hold four copies of its pixels."""
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise PictureError("The picture is damaged.")
    order = cv2.COLOR_BGRA2RGBA if pixels.shape[2] == 4 else cv2.COLOR_BGR2RGB
    image = Image.fromarray(cv2.cvtColor(pixels, order, dst=pixels))
    image.info = opened.info
    return image


def _working_copy(frame: Image.Image, most_pixels: int) -> Image.Image:
    """Upright, in RGB or RGBA, and no larger than reading needs. It may be the frame itself."""
    frame.load()
    mode = "RGBA" if frame.has_transparency_data else "RGB"
    factor = math.ceil(math.sqrt(frame.width * frame.height / most_pixels))
    if factor == 1:
        copy = _in_mode(frame, mode)
    else:  # a band at a time, since converting and shrinking each copy what they are given
        copy = Image.new(mode, (math.ceil(frame.width / factor), math.ceil(frame.height / factor)))
        copy.info = frame.info
        for top in range(0, copy.height, _BAND_ROWS):
            rows = (0, top * factor, frame.width, min((top + _BAND_ROWS) * factor, frame.height))
            copy.paste(_in_mode(frame.crop(rows), mode).reduce(factor), (0, top))
    ImageOps.exif_transpose(copy, in_place=True)
    return copy


def _in_mode(image: Image.Image, mode: str) -> Image.Image:
    if image.mode == "I;16":  # converting would clip it to white
        image = image.point(lambda level: level / 256)
    return image if image.mode == mode else image.convert(mode)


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


def _on_backgrounds(frame: Image.Image) -> Iterator[Image.Image]:
    if frame.mode == "RGB":
        yield frame
    elif frame.getchannel("A").getextrema() == (255, 255):
        yield frame.convert("RGB")
    else:
        for colour in _BACKGROUNDS:
            view = Image.new("RGB", frame.size, colour)
            view.paste(frame, mask=frame)
            yield view
