"""Compute a picture's hash. Hashes are stored, so a change here stops old ones from matching."""

import hashlib
import math
from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np
from anyascii import anyascii
from PIL import Image

from upstander_classifier.images.picture_hash import PictureHash

_SIDE = 64
_FREQUENCIES = 16
# Most of a flat or symmetrical picture's frequencies are zero, so compression noise would set
# their bits. A faint, fixed pattern sets them instead.
_PATTERN = Image.frombytes("L", (_SIDE, _SIDE), hashlib.shake_128(b"pattern").digest(_SIDE**2))
_PATTERN_STRENGTH = 0.1
_OFTEN_MISREAD = str.maketrans("l10", "iio")


def hash_picture(image: Image.Image, texts: Sequence[str]) -> PictureHash:
    small = image.resize((_SIDE, _SIDE), Image.Resampling.HAMMING, reducing_gap=4)
    grey = Image.blend(small.convert("L"), _PATTERN, _PATTERN_STRENGTH)
    letters = "".join(filter(str.isalnum, "".join(texts)))
    return PictureHash(
        shapes=_phash(grey),
        colour=np.asarray(small).mean(axis=(0, 1)).astype(np.uint8).tobytes(),
        aspect=round(100 * math.log(image.width / image.height)),
        words=_hash_letters(letters),
        letters=min(len(letters), 0xFFFF),
    )


def _phash(grey: Image.Image) -> bytes:
    """ImageHash's `phash`, bit for bit. That library would load SciPy for this one transform."""
    frequencies = np.asarray(cv2.dct(np.asarray(grey, dtype=np.float64)), dtype=np.float64)
    lowest = frequencies[:_FREQUENCIES, :_FREQUENCIES]
    lowest[0] *= math.sqrt(2)  # OpenCV's transform is orthonormal
    lowest[:, 0] *= math.sqrt(2)
    return np.packbits(lowest > np.median(lowest)).tobytes()


def _hash_letters(letters: str) -> int:
    """Two memes on one template can look alike to a pHash, so their words count too."""
    plain = [anyascii(letter).lower().translate(_OFTEN_MISREAD) for letter in letters]
    bits = 0
    for first, second in pairwise(plain):
        bits ^= 1 << hashlib.sha256(f"{first} {second}".encode()).digest()[0] % 64
    return bits
