"""Find the lines of text: with a glance at a small copy, then closely if the text is small."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from upstander_classifier.images.models import Pixels, resize, run_model
from upstander_classifier.images.small_print import find_print_like_spots

_MODEL = "tiny/det/det.onnx"
_GLANCE_PIXELS = 320 * 320
_CLOSE_PIXELS = 1_200_000
_MAX_SIDE = 4096
_STRIDE = 32
_TILE_SIDE = 384  # the model takes about 200 bytes for each pixel that it sees at once
_TILE_MARGIN = _STRIDE
_FLAT_LEVELS = 8

_TEXT_PROBABILITY = 0.2
_BOX_PROBABILITY = 0.45
_FAINT_PROBABILITY = 0.05
# The model marks a line's core. These are heights of that core, in the pixels that it was given.
_SMALL_CORE = 5.0
_GOOD_CORE = 9.0
_GROWTH = 2.4  # from the core to the whole line
_MAX_REGIONS = 2000

_BLIND_SCALE = 0.55  # shrunk further than this, small print leaves no trace in the model's output
_SAMPLES = 8
_SAMPLE_SIZE = (160, 64)
_THINNER = 0.75  # a line this much thinner in a sample than at the glance was seen poorly

Probabilities = NDArray[np.float32]


@dataclass(frozen=True)
class Box:
    x: float  # of the centre
    y: float
    width: float
    height: float
    angle: float  # degrees clockwise, from -45 to 45


class _Span(NamedTuple):
    """One side of a tile. Tiles overlap, since the model sees poorly at an edge."""

    seen: slice
    kept: slice
    within: slice  # where the part that is kept lies in what was seen


def find_lines(pixels: Pixels, small: Pixels) -> list[Box]:
    """`small` is a smaller copy, which is quicker to shrink for the glance."""
    height, width = pixels.shape[:2]
    glance = min(math.sqrt(_GLANCE_PIXELS / (width * height)), 2)
    closest = min(math.sqrt(_CLOSE_PIXELS / (width * height)), 1.5)
    probabilities = _detect(small, glance * width / small.shape[1])
    boxes = _boxes(probabilities, width, height)
    scale = min(glance * _zoom_needed(probabilities), closest)
    if glance < _BLIND_SCALE and scale < closest and _has_small_print(pixels, closest, boxes):
        scale = closest
    if scale > 1.2 * glance:
        return _boxes(_detect(pixels, scale), width, height)
    return boxes


def _boxes(probabilities: Probabilities, width: int, height: int) -> list[Box]:
    stretch = (width / probabilities.shape[1], height / probabilities.shape[0])
    boxes = (
        _grow(_fit_box(outline * stretch), sum(stretch) / 2)
        for outline in _outlines(probabilities, _TEXT_PROBABILITY)
        if len(outline) > 3 and _mean_inside(probabilities, outline) > _BOX_PROBABILITY
    )
    # The model takes a large shape for one huge letter.
    return [
        box
        for box in boxes
        if not (box.height > max(width, height) / 4 and 0.5 < box.width / box.height < 1.8)
    ]


def _has_small_print(pixels: Pixels, scale: float, found: list[Box]) -> bool:
    """Whether there is text that the glance missed, or whose lines it ran together."""
    lines = [box for box in found if 2 * box.height < box.width]
    spots = [
        (x, y, scale * _height_of_line_at(x, y, lines))
        for x, y in find_print_like_spots(pixels, scale)
    ]
    spots = sorted(spots, key=lambda spot: math.isfinite(spot[2]))[:_SAMPLES]
    if not spots:
        return False
    # Twigs against the sky look like print too. A few samples cost far less than a close look.
    samples = np.vstack([_sample_at(pixels, x, y, scale) for x, y, _ in spots])
    probabilities = run_model(_MODEL, np.dstack(3 * [samples]))[0]
    seen_heights = np.repeat([seen for _, _, seen in spots], _SAMPLE_SIZE[1])
    return any(
        box.height < min(box.width / 2, _THINNER * seen_heights[min(int(box.y), len(samples) - 1)])
        for box in _boxes(probabilities, _SAMPLE_SIZE[0], len(samples))
    )


def _sample_at(pixels: Pixels, x: float, y: float, scale: float) -> Pixels:
    width, height = _SAMPLE_SIZE
    transform = np.array([[scale, 0, width / 2 - x * scale], [0, scale, height / 2 - y * scale]])
    sample = cv2.warpAffine(pixels, transform, _SAMPLE_SIZE, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(cv2.cvtColor(sample, cv2.COLOR_RGB2GRAY))


def _height_of_line_at(x: float, y: float, lines: list[Box]) -> float:
    around = (b for b in lines if abs(x - b.x) < b.width / 2 and abs(y - b.y) < b.height / 2)
    return next((box.height for box in around), math.inf)


def _detect(pixels: Pixels, scale: float) -> Probabilities:
    height, width = (
        min(max(round(side * scale / _STRIDE), 1) * _STRIDE, _MAX_SIDE) for side in pixels.shape[:2]
    )
    resized, probabilities = resize(pixels, width, height), np.zeros((height, width), np.float32)
    side = _TILE_SIDE if width * height > (_TILE_SIDE + 2 * _TILE_MARGIN) ** 2 else _MAX_SIDE
    for down, across in product(_spans(height, side), _spans(width, side)):
        tile = resized[down.seen, across.seen]
        if not _is_flat(tile):  # as much of a screenshot is
            found = run_model(_MODEL, tile)[0]
            probabilities[down.kept, across.kept] = found[down.within, across.within]
    return probabilities


def _spans(length: int, longest: int) -> Iterator[_Span]:
    step = math.ceil(length / math.ceil(length / longest) / _STRIDE) * _STRIDE
    for start in range(0, length, step):
        first = max(start - _TILE_MARGIN, 0)
        yield _Span(
            seen=slice(first, start + step + _TILE_MARGIN),
            kept=slice(start, start + step),
            within=slice(start - first, start - first + step),
        )


def _is_flat(pixels: Pixels) -> bool:
    """Whether each column is of one colour, which no letter's is."""
    return bool(np.ptp(pixels, axis=0).max() < _FLAT_LEVELS)


def _zoom_needed(probabilities: Probabilities) -> float:
    """How much larger the picture must be for its thinnest lines to be seen well."""
    boxes = [_fit_box(outline) for outline in _outlines(probabilities, _FAINT_PROBABILITY)]
    cores = [box.height + 1 for box in boxes if box.width > max(4 * (box.height + 1), 20)]
    thinnest = min(cores, default=math.inf)
    return max(_GOOD_CORE / thinnest, 2) if thinnest <= _SMALL_CORE else 1


def _outlines(probabilities: Probabilities, least: float) -> list[NDArray[np.int32]]:
    mask = (probabilities > least).astype(np.uint8)
    found, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    largest = sorted(found, key=cv2.contourArea, reverse=True)[:_MAX_REGIONS]
    return [np.asarray(outline, dtype=np.int32).reshape(-1, 2) for outline in largest]


def _mean_inside(probabilities: Probabilities, outline: NDArray[np.int32]) -> float:
    left, top, width, height = cv2.boundingRect(outline)
    region = probabilities[top : top + height, left : left + width]
    return float(region[region > _TEXT_PROBABILITY].mean())


def _fit_box(outline: NDArray[np.generic]) -> Box:
    (x, y), (width, height), angle = cv2.minAreaRect(outline.astype(np.float32))
    turns = round(angle / 90)
    if turns % 2:
        width, height = height, width
    return Box(x, y, width, height, angle - 90 * turns)


def _grow(core: Box, pixel: float) -> Box:
    """`pixel` is the size of one of the model's pixels in the picture."""
    width, height = core.width + pixel / 2, core.height + pixel / 2
    margin = _GROWTH * width * height / (width + height)
    return Box(core.x + pixel / 2, core.y + pixel / 2, width + margin, height + margin, core.angle)
