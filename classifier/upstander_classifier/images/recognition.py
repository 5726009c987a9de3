"""Read one line: with the quick model, then with the larger one if the first is unsure."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import cv2
import numpy as np
import regex

from upstander_classifier.images.detection import Box
from upstander_classifier.images.layout import Line
from upstander_classifier.images.models import Pixels, model_file, resize, run_model

_HEIGHT = 48
_LARGEST_CUT = 3 * _HEIGHT  # larger letters are thick enough to shrink by skipping pixels
_MAX_WIDTH = 3200
_STRETCH = 1.3  # meme fonts are narrow
_SURE = 0.93
_LEGIBLE = 0.75
_SPACE_PROBABILITY = 0.3
_SPACE_HINT = 0.01
_HAN = regex.compile(r"\p{Han}")
# Many fonts draw these two alike.
_CAPITAL_I_AMONG_SMALL = regex.compile(r"(?<=\p{Ll})I(?=l|s?\b)|(?<=\bA)I(?=l)")
_SMALL_L_AMONG_CAPITALS = regex.compile(r"(?<=\p{Lu})l(?=\p{Lu})|\bl(?=\p{Lu}{3})")


@dataclass(frozen=True)
class _Model:
    weights: str
    alphabet: str


_QUICK = _Model("tiny/rec/rec.onnx", "ppocrv6_tiny_dict.txt")
_THOROUGH = _Model("small/rec/rec.onnx", "ppocrv6_dict.txt")


def read_line(pixels: Pixels, box: Box) -> Line | None:
    crop = _cut_out(pixels, box)
    text, confidence = _recognise(_QUICK, crop)
    if confidence < _LEGIBLE and crop.shape[1] < 2.5 * _HEIGHT:  # an icon or a face
        return None
    # The quick model has no kana, and would leave them out from between Han characters.
    if confidence < _SURE or _HAN.search(text):
        text, confidence = _recognise(_THOROUGH, crop)
    if confidence < _LEGIBLE:
        return None
    return Line(
        text=text,
        left=box.x - box.width / 2,
        right=box.x + box.width / 2,
        top=box.y - box.height / 2,
        bottom=box.y + box.height / 2,
        ink=_ink_colour(crop),
    )


def _cut_out(pixels: Pixels, box: Box) -> Pixels:
    """The line alone, level, at the height that the models take."""
    scale = min(_LARGEST_CUT / min(box.width, box.height), 1)
    width, height = math.ceil(box.width * scale), math.ceil(box.height * scale)
    transform = cv2.getRotationMatrix2D((box.x, box.y), box.angle, scale)
    transform[0, 2] += width / 2 - box.x
    transform[1, 2] += height / 2 - box.y
    level = cv2.warpAffine(pixels, transform, (width, height), borderMode=cv2.BORDER_REPLICATE)
    crop = np.asarray(level, dtype=np.uint8)
    if height > 2 * width:  # written downwards
        crop = np.ascontiguousarray(np.rot90(crop))
        width, height = height, width
    scaled_width = round(_STRETCH * _HEIGHT * width / height)
    return resize(crop, min(max(scaled_width, _HEIGHT // 2), _MAX_WIDTH), _HEIGHT)


@cache
def _alphabet(name: str) -> list[str]:
    """The first output means no character, and the last a space."""
    return ["", *model_file(name).read_text(encoding="utf-8").rstrip("\n").split("\n"), " "]


def _recognise(model: _Model, crop: Pixels) -> tuple[str, float]:
    """Greedy CTC decoding, with the mean probability of the characters."""
    probabilities = run_model(model.weights, crop)
    alphabet = _alphabet(model.alphabet)
    space = len(alphabet) - 1
    best = probabilities.argmax(axis=1)
    steps = np.flatnonzero((best != 0) & (best != space) & (np.diff(best, prepend=0) != 0))
    if not len(steps):
        return "", 0
    text = alphabet[best[steps[0]]]
    for previous, step in pairwise(steps):
        character = alphabet[best[step]]
        # Between letters a hint is enough, since the models miss the narrow spaces of meme fonts.
        least = _SPACE_HINT if text[-1].isalpha() and character.isalpha() else _SPACE_PROBABILITY
        if probabilities[previous + 1 : step, space].max(initial=0) > least:
            text += " "
        text += character
    # A gap between words is sometimes read as an underscore too.
    text = _SMALL_L_AMONG_CAPITALS.sub(
        "I", _CAPITAL_I_AMONG_SMALL.sub("l", text.replace("_ ", " "))
    )
    return text, float(probabilities[steps, best[steps]].mean())


def _ink_colour(crop: Pixels) -> tuple[int, int, int]:
    """The colour of the pixels that differ most from the background."""
    middle = crop[_HEIGHT // 3 : 2 * _HEIGHT // 3]  # the edges may hold the next line
    colours = middle[:, ::2].reshape(-1, 3).astype(np.int16)
    distances = np.abs(colours - np.median(colours, axis=0)).sum(axis=1)
    red, green, blue = colours[distances >= 0.8 * distances.max()].mean(axis=0)
    return int(red), int(green), int(blue)
