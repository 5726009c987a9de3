"""Find, without a model, where a picture may hold small print."""

import cv2
import numpy as np

from upstander_classifier.images.models import Pixels

_STROKE_CONTRAST = 40
_PLAIN_CONTRAST = 9
_CROWDED_LEVEL = 89  # 35% of the pixels
_PLAIN_LEVEL = 127
_MOST_SPOTS = 100


def find_print_like_spots(grey: Pixels) -> list[tuple[float, float]]:
    """The middle of each patch where thin strokes crowd on a plain background, largest first."""
    across = np.ones((1, 5), dtype=np.uint8)
    # Closing erases thin dark strokes and opening thin light ones, so they differ at either.
    contrast = cv2.subtract(
        cv2.morphologyEx(grey, cv2.MORPH_CLOSE, across),
        cv2.morphologyEx(grey, cv2.MORPH_OPEN, across),
    )
    _, strokes = cv2.threshold(contrast, _STROKE_CONTRAST, 255, cv2.THRESH_BINARY)
    crowded = cv2.blur(strokes, (48, 7)) > _CROWDED_LEVEL
    if not crowded.any():
        return []
    _, plain = cv2.threshold(contrast, _PLAIN_CONTRAST, 255, cv2.THRESH_BINARY_INV)
    patches = (crowded & (cv2.blur(plain, (48, 31)) > _PLAIN_LEVEL)).astype(np.uint8)
    outlines, _ = cv2.findContours(patches, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    largest = sorted(outlines, key=cv2.contourArea, reverse=True)[:_MOST_SPOTS]
    return [(x + w / 2, y + h / 2) for x, y, w, h in map(cv2.boundingRect, largest)]
