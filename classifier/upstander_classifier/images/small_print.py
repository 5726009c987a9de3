"""Find, without a model, where a picture may hold small print."""

import math

import cv2
import numpy as np

from upstander_classifier.images.models import Pixels, resize

_STROKE_CONTRAST = 40
_PLAIN_CONTRAST = 9
_CROWDED_LEVEL = 89  # 35% of the pixels
_PLAIN_LEVEL = 127
_MOST_SPOTS = 100


def find_print_like_spots(pixels: Pixels, scale: float) -> list[tuple[float, float]]:
    """The middle of each patch where thin strokes crowd on a plain background, largest first.

    Strokes are judged at `scale`. The spots are in the picture's own pixels.
    """
    height, width = pixels.shape[:2]
    # Only upright strokes are counted, and half of the rows show those as well as all do.
    grey = resize(
        np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)),
        math.ceil(width * scale),
        math.ceil(height * scale / 2),
    )
    across = np.ones((1, 5), dtype=np.uint8)
    # Closing erases thin dark strokes and opening thin light ones, so they differ at either.
    contrast = cv2.subtract(
        cv2.morphologyEx(grey, cv2.MORPH_CLOSE, across),
        cv2.morphologyEx(grey, cv2.MORPH_OPEN, across),
    )
    _, strokes = cv2.threshold(contrast, _STROKE_CONTRAST, 255, cv2.THRESH_BINARY)
    crowded = cv2.blur(strokes, (48, 3)) > _CROWDED_LEVEL
    if not crowded.any():
        return []
    _, plain = cv2.threshold(contrast, _PLAIN_CONTRAST, 255, cv2.THRESH_BINARY_INV)
    patches = (crowded & (cv2.blur(plain, (48, 15)) > _PLAIN_LEVEL)).astype(np.uint8)
    outlines, _ = cv2.findContours(patches, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    largest = sorted(outlines, key=cv2.contourArea, reverse=True)[:_MOST_SPOTS]
    return [
        ((x + w / 2) * width / grey.shape[1], (y + h / 2) * height / grey.shape[0])
        for x, y, w, h in map(cv2.boundingRect, largest)
    ]
