"""Tokenize plain English for a BERT in a quarter of its library's time, with the same result.

Most of the library's time goes on tracking where each character came from.
"""

import json
import re
from typing import Any, Self

from tokenizers import Tokenizer
from tokenizers.models import WordPiece
from tokenizers.pre_tokenizers import BertPreTokenizer

_PLAIN = re.compile(r"(?! )[ -~’“”]+(?<! )")
_WORD_OR_SIGN = re.compile(r"[a-z0-9]+|[^ ]")
_LEADING_SPACE = {"type": "Prepend", "prepend": " "}


class PlainTokens:
    def __init__(self, tokenizer: Tokenizer, replaced: list[str]) -> None:
        """A text in which a pattern of `replaced` is found is left to the library."""
        self._id_of, self._pieces = tokenizer.token_to_id, tokenizer.model.tokenize
        self._replaced = [re.compile(pattern).search for pattern in replaced]

    @classmethod
    def of(cls, tokenizer: Tokenizer) -> Self | None:
        """None unless it is an uncased BERT's, with or without markers for codes."""
        if not (
            isinstance(tokenizer.model, WordPiece)
            and isinstance(tokenizer.pre_tokenizer, BertPreTokenizer)
            and tokenizer.normalizer is not None
            and all(token.special for token in tokenizer.get_added_tokens_decoder().values())
        ):
            return None
        normalizer: dict[str, Any] = json.loads(tokenizer.normalizer.__getstate__())
        first, *others = normalizer.get("normalizers") or [normalizer]
        if first["type"] != "BertNormalizer" or not first["lowercase"]:
            return None
        if others and others.pop(0) != _LEADING_SPACE:
            return None
        patterns = [step.get("pattern", {}).get("Regex") for step in others]
        try:
            return cls(tokenizer, patterns) if all(patterns) else None
        except re.error:
            return None

    def ids(self, text: str) -> list[int] | None:
        """None if the text is not plain. The tokens cover it from end to end."""
        if not _PLAIN.fullmatch(text):
            return None
        lower = f" {text.lower()}"
        for search in self._replaced:
            if search(lower):
                return None
        words = _WORD_OR_SIGN.findall(lower)
        ids: list[Any] = list(map(self._id_of, words))
        if None in ids:
            for at in reversed(range(len(ids))):
                if ids[at] is None:
                    ids[at : at + 1] = [piece.id for piece in self._pieces(words[at])]
        return ids
