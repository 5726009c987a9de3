"""A picture's perceptual hash, and whether two are of one picture."""

import struct
from dataclasses import dataclass
from typing import Self

_FORMAT = struct.Struct(">32s3shQH")

# How many of the 256 bits of `shapes` may differ. With the same words there is less to doubt.
_SHAPE_BITS = 22
_SHAPE_BITS_WITH_SAME_WORDS = 44
_COLOUR_LEVELS = 12
_ASPECT_PERCENT = 4
# One misread letter changes up to four bits of `words`, and another word about ten.
_WORD_BITS = 4
_MOST_WORD_BITS = 14
_LETTERS_FOR_ANOTHER_BIT = 50


@dataclass(frozen=True)
class PictureHash:
    """47 bytes that hold neither the picture nor its text. Compare with `matches`, not `==`."""

    shapes: bytes  # a pHash
    colour: bytes  # the mean red, green and blue
    aspect: int  # 100 times the logarithm of width over height
    words: int  # 64 bits, each flipped by some pairs of neighbouring letters
    letters: int  # how many letters were read

    def matches(self, other: Self) -> bool:
        """Whether the two are one picture, perhaps resized or recompressed."""
        shape_bits = (int.from_bytes(self.shapes) ^ int.from_bytes(other.shapes)).bit_count()
        word_bits = (self.words ^ other.words).bit_count()
        letters = min(self.letters, other.letters)
        same_words = letters > 0 and word_bits == 0
        allowed_word_bits = min(
            _WORD_BITS + letters // _LETTERS_FOR_ANOTHER_BIT,
            _MOST_WORD_BITS,
            letters // 2,  # a very short caption sets few bits in all
        )
        return (
            shape_bits <= (_SHAPE_BITS_WITH_SAME_WORDS if same_words else _SHAPE_BITS)
            and word_bits <= allowed_word_bits
            and abs(self.aspect - other.aspect) <= _ASPECT_PERCENT
            and all(
                abs(ours - theirs) <= _COLOUR_LEVELS
                for ours, theirs in zip(self.colour, other.colour, strict=True)
            )
        )

    def to_bytes(self) -> bytes:
        return _FORMAT.pack(self.shapes, self.colour, self.aspect, self.words, self.letters)

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        shapes, colour, aspect, words, letters = _FORMAT.unpack(stored)
        return cls(shapes, colour, aspect, words, letters)
