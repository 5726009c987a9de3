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
from upstander_classifier.images.models import resize
from upstander_classifier.images.picture import Picture
from upstander_classifier.images.recognition import read_line
from upstander_classifier.images.speakers import Passages, find_passages

_PREVIEW_PIXELS = 500_000
_PREVIEW_SIDE = 4096
_PREVIEW_QUALITY = 60
_SAME_TEXT = 0.93
_BLANK_LEVELS = 16


def read_picture(data: bytes) -> Picture:
    started = time.thread_time()
    decoded = decode(data)
    partial = decoded.partial
    lines_left = limits.MAX_LINES
    found: list[Passages] = []
    for view in decoded.views:
        pixels = np.asarray(view)
        boxes = find_lines(pixels)
        partial = partial or len(boxes) > lines_left
        lines = [line for box in boxes[:lines_left] if (line := read_line(pixels, box))]
        found.append(find_passages(lines, view.width, view.height))
        lines_left -= min(len(boxes), lines_left)
    texts = _merge_views(found)
    # Many animations start blank, and white letters vanish on the light background.
    first = next((view for view in decoded.views if not _is_blank(view)), decoded.views[0])
    letters = [sum(map(len, passages.texts)) for passages in found]
    wordiest = decoded.views[letters.index(max(letters))] if texts else first
    return Picture(
        texts=tuple(texts),
        hash=hash_picture(first, texts),
        preview=_preview(wordiest),
        partial=partial,
        cpu_seconds=time.thread_time() - started,
        is_chat=any(passages.is_chat for passages in found),
    )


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


def _is_blank(view: Image.Image) -> bool:
    sample = np.asarray(view.resize((128, 128), Image.Resampling.NEAREST))
    return bool(np.ptp(sample[:, :, 1]) < _BLANK_LEVELS)


def _preview(view: Image.Image) -> bytes:
    scale = min(
        math.sqrt(_PREVIEW_PIXELS / (view.width * view.height)), _PREVIEW_SIDE / max(view.size), 1
    )
    pixels = resize(np.asarray(view), math.ceil(view.width * scale), math.ceil(view.height * scale))
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=_PREVIEW_QUALITY)
    return file.getvalue()
