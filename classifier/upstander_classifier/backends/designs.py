"""The shape of each family's model: all that loading needs besides the weights."""

from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt

_FILE = "design.json"

Architecture = Literal[
    "dense",
    "simple-rnn",
    "lstm",
    "stacked-lstm",
    "gru",
    "bilstm",
    "conv1d",
    "cnn-lstm",
    "transformer-block",
    "encoder-decoder",
    "bahdanau",
]


class Design(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    max_tokens: int = Field(default=128, ge=8)

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / _FILE).read_bytes())

    @classmethod
    def write(cls, settings: Self, folder: Path) -> None:
        """A recipe is a design with more settings, which are left out."""
        content = settings.model_dump_json(include=set(cls.model_fields), indent=2)
        (folder / _FILE).write_text(content + "\n", "utf-8")


class KerasDesign(Design, frozen=True):
    architecture: Architecture = "lstm"
    max_tokens: int = Field(default=48, ge=8)
    stem: bool = True
    vector_size: PositiveInt = 64
    units: PositiveInt = 64
    dropout: float = Field(default=0.3, ge=0, lt=1)


class SklearnDesign(Design, frozen=True):
    features: Literal["tfidf", "word2vec", "doc2vec", "fasttext", "glove", "sentence"] = "tfidf"


class FastTextDesign(Design, frozen=True):
    word_ngrams: PositiveInt = 2
    shortest_ngram: PositiveInt = 3
    longest_ngram: NonNegativeInt = 5  # of characters; 0 for none


class EncoderDesign(Design, frozen=True):
    head: Literal["linear", "cnn", "multi-task"] = "linear"
    combine: Literal["concatenate", "average"] = "concatenate"
    normalise_tweets: bool = False


class VoteDesign(Design, frozen=True):
    rule: Literal["majority", "mean"] = "majority"
