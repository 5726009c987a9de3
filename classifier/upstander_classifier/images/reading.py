"""From a picture's bytes to its texts, hash and preview."""

import io
import math
import time
from collections.abc import Sequence
from difflib import SequenceMatcher

import numpy as np
from PIL import Image

from upstander_classifier.images import limits
from upstander_classifier.images.decoding import decode
from upstander_classifier.images.detection import find_lines
from upstander_classifier.images.hashing import hash_picture
from upstander_classifier.images.layout import join_texts
from upstander_classifier.images.models import Pixels, resize
from upstander_classifier.images.picture import Picture
from upstander_classifier.images.recognition import read_line
from upstander_classifier.images.speakers import Passages, find_passages
from upstander_classifier.memory import return_free_memory

_PREVIEW_PIXELS = 960 * 540  # 1080p and 4K reach this by halving alone, which is quick
_PREVIEW_SIDE = 4096
_PREVIEW_QUALITY = 60
_LARGE_PIXELS = 2_500_000  # each step's leftovers would add up
_SAME_TEXT = 0.93
_BLANK_LEVELS = 16
_FLAT_SHARE = 0.45


def read_picture(data: bytes) -> Picture:
    started = time.thread_time()
    decoded = decode(data)
    partial = decoded.partial
    lines_left = limits.MAX_LINES
    found: list[Passages] = []
    # Small copies: of the first view that is not blank, and of the one with the most text.
    hashed: Image.Image | None = None
    shown: Image.Image | None = None
    most_letters = 0
    is_large = sum(frame.width * frame.height for frame in decoded.frames) > _LARGE_PIXELS
    for view in decoded.views:
        passages, small, line_count = _read_view(view, lines_left, is_large)
        found.append(passages)
        partial = partial or line_count > lines_left
        lines_left -= min(line_count, lines_left)
        letters = sum(map(len, passages.texts))
        # Many animations start blank, and white letters vanish on the light background.
        if hashed is None or (_is_blank(hashed) and not _is_blank(small)):
            hashed = small
        if letters > most_letters:
            shown, most_letters = small, letters
    assert hashed
    texts = _merge_views(found)
    return Picture(
        texts=tuple(texts),
        hash=hash_picture(hashed, texts),
        preview=_as_jpeg(shown or hashed),
        partial=partial,
        cpu_seconds=time.thread_time() - started,
        is_chat=any(passages.is_chat for passages in found),
    )


def _read_view(
    view: Image.Image, most_lines: int, is_large: bool
) -> tuple[Passages, Image.Image, int]:
    """Its texts, a small copy, and how many lines it has."""
    pixels = np.asarray(view)
    small = _shrink(pixels)
    if is_large:
        return_free_memory()
    boxes = find_lines(pixels, small)
    if is_large:
        return_free_memory()
    lines = [line for box in boxes[:most_lines] if (line := read_line(pixels, box))]
    passages = find_passages(lines, view.width, view.height, _is_photo(small))
    return passages, Image.fromarray(small), len(boxes)


def _merge_views(found: Sequence[Passages]) -> list[str]:
    """Each text once, however many frames show it. A caption may run on from frame to frame."""
    texts: list[str] = []
    for passages in found:
        earlier = len(texts)
        for text in passages.texts:
            at = next((at for at in range(earlier) if _is_repeat(texts[at], text)), None)
            if at is None:
                texts.append(text)
            elif len(text) > len(texts[at]):
                texts[at] = text
    if texts and all(passages.is_caption for passages in found):
        return [join_texts(texts)]
    return texts


def _is_repeat(earlier: str, text: str) -> bool:
    earlier, text = earlier.casefold(), text.casefold()
    if text.startswith(earlier) or earlier.startswith(text):  # typed out, frame by frame
        return True
    matcher = SequenceMatcher(None, earlier, text, autojunk=False)
    return matcher.quick_ratio() > _SAME_TEXT and matcher.ratio() > _SAME_TEXT


def _is_photo(pixels: Pixels) -> bool:
    """Most of a chat's screenshot is flat colour. Scattered labels on a photo are one meme."""
    green = pixels[::8, ::8, 1].astype(np.int16)
    is_flat = np.abs(np.diff(green)) <= 1
    return bool(is_flat.sum() < _FLAT_SHARE * is_flat.size)


def _is_blank(view: Image.Image) -> bool:
    sample = np.asarray(view.resize((128, 128), Image.Resampling.NEAREST))
    return bool(np.ptp(sample[:, :, 1]) < _BLANK_LEVELS)


def _shrink(pixels: Pixels) -> Pixels:
    height, width = pixels.shape[:2]
    scale = min(
        math.sqrt(_PREVIEW_PIXELS / (width * height)), _PREVIEW_SIDE / max(width, height), 1
    )
    return resize(pixels, math.ceil(width * scale), math.ceil(height * scale))


def _as_jpeg(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=_PREVIEW_QUALITY)
    return file.getvalue()
