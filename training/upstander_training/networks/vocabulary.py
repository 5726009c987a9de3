"""Keep only the tokens that some languages use, of an encoder's Unigram vocabulary."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from tokenizers import Tokenizer
from torch import nn

from upstander_classifier.errors import UpstanderError

_LEAST_SIGHTINGS = 2  # of a letter
# The tokenizer's own odds are over a hundred languages, so they are low beside one language's.
_PRIOR_WEIGHT = 15


def useful_tokens(tokenizer: Tokenizer, languages: Iterable[Sequence[str]], size: int) -> list[int]:
    """The ids of the `size` tokens that are commonest in any one of the `languages`' texts.

    Small corpora lack many common words, so a token in their letters also counts by its own odds.
    """
    fields = json.loads(tokenizer.to_str())
    vocabulary = fields["model"]["vocab"]
    if not isinstance(vocabulary, list):
        raise UpstanderError("vocabulary_size needs an encoder with a Unigram tokenizer.")
    shares, letters = np.zeros(len(vocabulary)), Counter[str]("▁" * _LEAST_SIGHTINGS)
    for texts in languages:
        ids = [id for encoding in tokenizer.encode_batch_fast(list(texts)) for id in encoding.ids]
        shares = np.maximum(shares, np.bincount(ids, minlength=len(vocabulary)) / len(ids))
        letters.update("".join(texts))
    alphabet = {letter for letter, count in letters.items() if count >= _LEAST_SIGHTINGS}
    for at, (token, log_odds) in enumerate(vocabulary):
        if alphabet.issuperset(token):
            shares[at] += 1 if len(token) == 1 else _PRIOR_WEIGHT * np.exp(log_odds)
    shares[[token["id"] for token in fields["added_tokens"]]] = np.inf
    return sorted(np.argsort(-shares, kind="stable")[:size].tolist())


def with_only(tokenizer: Tokenizer, kept: Sequence[int]) -> Tokenizer:
    """The special tokens that surround a text come first in a vocabulary, and keep their ids."""
    fields = json.loads(tokenizer.to_str())
    fields["model"]["vocab"] = [fields["model"]["vocab"][at] for at in kept]
    for token in fields["added_tokens"]:
        token["id"] = kept.index(token["id"])
    return Tokenizer.from_str(json.dumps(fields))


def keep_embeddings(encoder: Any, kept: Sequence[int]) -> None:
    rows = encoder.get_input_embeddings().weight.detach()[list(kept)]
    encoder.set_input_embeddings(nn.Embedding.from_pretrained(rows, freeze=False))
    encoder.config.vocab_size = len(kept)
