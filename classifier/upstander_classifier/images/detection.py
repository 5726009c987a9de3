"""Find the lines of text: with a glance at a small copy, then closely if the text is small."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from upstander_classifier.images.models import Pixels, resize, run_model

_MODEL = "tiny/det/det.onnx"
_GLANCE_PIXELS = 320 * 320
_CLOSE_PIXELS = 1_200_000
_MAX_SIDE = 4096
_STRIDE = 32

_TEXT_PROBABILITY = 0.2
_BOX_PROBABILITY = 0.45
_FAINT_PROBABILITY = 0.05
# The model marks a line's core. These are heights of that core, in the pixels that it was given.
_SMALL_CORE = 5.0
_GOOD_CORE = 9.0
_GROWTH = 2.4  # from the core to the whole line
_MAX_REGIONS = 2000

_BLIND_SCALE = 0.55  # shrunk further than this, small print leaves no trace in the model's output
_STROKE_CONTRAST = 40
_PLAIN_CONTRAST = 10

Probabilities = NDArray[np.float32]


@dataclass(frozen=True)
class Box:
    x: float  # of the centre
    y: float
    width: float
    height: float
    angle: float  # degrees clockwise, from -45 to 45


def find_lines(pixels: Pixels) -> list[Box]:
    height, width = pixels.shape[:2]
    glance = min(math.sqrt(_GLANCE_PIXELS / (width * height)), 2)
    closest = min(math.sqrt(_CLOSE_PIXELS / (width * height)), 1.5)
    probabilities = _detect(pixels, glance)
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
    """Whether thin strokes crowd on a plain background, away from the lines that were found."""
    height, width = (math.ceil(side * scale) for side in pixels.shape[:2])
    grey = resize(np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)), width, height)
    across = np.ones((1, 5), dtype=np.uint8)
    # Closing erases thin dark strokes and opening thin light ones, so they differ at either.
    contrast = cv2.subtract(
        cv2.morphologyEx(grey, cv2.MORPH_CLOSE, across),
        cv2.morphologyEx(grey, cv2.MORPH_OPEN, across),
    )
    strokes = (contrast > _STROKE_CONTRAST).astype(np.uint8) * 255
    for box in found:
        if 2 * box.height < box.width and box.height < pixels.shape[1] / 4:
            corners = cv2.boxPoints(((box.x, box.y), (box.width, box.height), box.angle))
            cv2.fillConvexPoly(strokes, (corners * scale).astype(np.int32), (0,))
    plain = (contrast < _PLAIN_CONTRAST).astype(np.uint8) * 255
    crowded = cv2.blur(strokes, (48, 7)) > 0.35 * 255
    return bool(np.any(crowded & (cv2.blur(plain, (48, 31)) > 0.5 * 255)))


def _detect(pixels: Pixels, scale: float) -> Probabilities:
    height, width = (
        min(max(round(side * scale / _STRIDE), 1) * _STRIDE, _MAX_SIDE) for side in pixels.shape[:2]
    )
    probabilities: Probabilities = run_model(_MODEL, resize(pixels, width, height))[0]
    return probabilities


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
