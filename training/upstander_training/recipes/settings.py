"""The settings of a training run: those of every recipe, and each family's own."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    model_validator,
)

from upstander_classifier.backends import designs
from upstander_classifier.text.cleaning import CLEANINGS, DEFAULT_CLEANING
from upstander_training.data.corpora import READERS
from upstander_training.metrics import Measure

# Sources of rows that training generates, beside the public corpora.
OWN = ("written", "quoting", "frames", "native", "switched")
WRITTEN, QUOTING, FRAMES, NATIVE, SWITCHED = OWN
DERIVED = "derived"  # which only teachers label
DerivedKind = Literal[
    "code", "taunt", "terse_hate", "casual_hate", "near_miss", "rare_word", "retold_hate", "reply"
]

Names = Annotated[list[str], BeforeValidator(lambda one: [one] if isinstance(one, str) else one)]


def _number_if_written_so(value: Any) -> Any:
    """YAML takes 1e-3 for text."""
    return float(value) if re.fullmatch(r"\d+(\.\d+)?e[-+]?\d+", str(value)) else value


def _known_corpus(name: str) -> str:
    if name not in (known := [*READERS, *OWN]):
        raise ValueError(f"there is no corpus '{name}'. Choose: {', '.join(known)}")
    return name


def _known_cleaning(name: str) -> str:
    if name not in CLEANINGS:
        raise ValueError(f"there is no cleaning '{name}'. Choose: {', '.join(CLEANINGS)}")
    return name


Corpus = Annotated[str, BeforeValidator(_known_corpus)]
Option = Annotated[Any, BeforeValidator(_number_if_written_so)]


class Range(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    low: int | float
    high: int | float
    log: bool = False

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        if self.low > self.high or (self.log and self.low <= 0):
            raise ValueError("low must not be above high, and must be above 0 with log")
        return self


class Recipe(designs.Design, frozen=True):
    family: str
    data: Names = Field(default=[])  # datasets or files, each with its own development rows
    # Each with the most rows that one epoch draws from it.
    corpora: dict[Corpus, PositiveInt | Literal["all"]] = Field(default={})
    seed: int = Field(default=0, ge=0, lt=2**31)
    hate_share: float = Field(default=0, ge=0, lt=1)  # hate is repeated until it is this common
    max_rows: int | None = Field(default=None, ge=10)
    flags_per_thousand: float = Field(default=1.5, gt=0, lt=1000)  # on chat; sets the threshold
    choose_by: Measure | None = None  # if set, it decides the threshold in place of chat
    chunk_discount: float = Field(default=0, ge=0, le=1)
    search: dict[str, Annotated[list[Any], Field(min_length=1)] | Range] = Field(default={})

    @property
    def measure(self) -> Measure:
        return self.choose_by or "macro_f1"

    @property
    def extra(self) -> str:
        """What pip must install to train it."""
        return "classical"

    def public_corpora(self) -> list[str]:
        return [name for name in self.corpora if name in READERS]

    def starting_models(self) -> list[str]:
        """The names or folders of the trained models that it builds on."""
        return []


class NeuralRecipe(Recipe, frozen=True):
    epochs: PositiveInt
    patience: PositiveInt | None  # epochs without a gain on development data; None keeps the last
    batch_size: PositiveInt
    learning_rate: float = Field(gt=0)


class KerasRecipe(designs.KerasDesign, NeuralRecipe, frozen=True):
    epochs: PositiveInt = 25
    patience: PositiveInt | None = 3
    batch_size: PositiveInt = 32
    learning_rate: float = Field(default=1e-3, gt=0)
    vocabulary_size: PositiveInt = 20_000
    # word2vec, fasttext, `bundled`, an ONNX model folder, or a text file like GloVe's
    vectors: str | None = None
    train_vectors: bool = True

    @property
    def extra(self) -> str:
        return "keras"

    def starting_models(self) -> list[str]:
        return [self.vectors] if self.vectors else []


class SklearnRecipe(designs.SklearnDesign, Recipe, frozen=True):
    model: Literal["svm", "logistic", "random-forest", "mlp", "perceptron"] = "svm"
    options: dict[str, Option] = Field(default={})  # for scikit-learn's class
    vector_size: PositiveInt = 100
    vectors: str | None = None  # the file, for glove
    encoder: Names = Field(default=["sentence-transformers/all-MiniLM-L6-v2"], min_length=1)

    @property
    def extra(self) -> str:
        return "classical,torch" if self.features == "sentence" else "classical"

    def starting_models(self) -> list[str]:
        return self.encoder if self.features == "sentence" else []


class FastTextRecipe(designs.FastTextDesign, Recipe, frozen=True):
    epochs: PositiveInt | None = None  # by the number of rows
    learning_rate: float = Field(default=0.3, gt=0)
    vector_size: PositiveInt = 50
    buckets: PositiveInt = 200_000

    @property
    def extra(self) -> str:
        return "fasttext"


class EncoderRecipe(designs.EncoderDesign, NeuralRecipe, frozen=True):
    encoder: Names = Field(min_length=1)
    epochs: PositiveInt = 4
    patience: PositiveInt | None = 1
    batch_size: PositiveInt = 16
    learning_rate: float = Field(default=5e-5, gt=0)
    dropout: float = Field(default=0.1, ge=0, lt=1)
    train_layers: PositiveInt | None = None  # the last so many; all if not set
    soft_labels: bool = False
    onnx: bool = True  # False keeps a PyTorch model, which a GPU can serve

    @property
    def extra(self) -> str:
        return "train"

    def starting_models(self) -> list[str]:
        return self.encoder


class VoteRecipe(designs.VoteDesign, Recipe, frozen=True):
    members: Names = Field(default=[])


class Schedule(BaseModel, frozen=True, extra="forbid"):
    """For a network that trains on packed batches."""

    epochs: PositiveInt
    learning_rate: float = Field(gt=0)
    batch_tokens: PositiveInt


class Teachers(Schedule, frozen=True):
    encoder: str
    count: PositiveInt
    noise_share: float = Field(ge=0, le=1)
    unlabelled: list[Corpus] = []  # corpora that only the teachers label
    derived_rows: NonNegativeInt  # English texts for them to label
    native_rows: NonNegativeInt = 0  # the same, in each other language


class Head(BaseModel, frozen=True, extra="forbid"):
    """An output that learns some corpora's idea of a label. A score is a blend of heads."""

    output: Literal["hate", "offensive"]
    corpora: list[Corpus] | Literal["all"] = "all"
    weight: float = Field(default=1.0, ge=0)


class DistillationRecipe(Recipe, Schedule, frozen=True):
    encoder: str
    dropout: float = Field(default=0, ge=0, lt=1)
    noise_share: float = Field(default=0, ge=0, le=1)
    context_share: float = Field(default=0, ge=0, le=1)  # of texts put among harmless ones
    heads: list[Head] = Field(default=[Head(output="hate"), Head(output="offensive")])
    teachers: Teachers | None = None  # without them, the labels teach
    first_stage: Schedule | None = None
    cleaning: Annotated[str, BeforeValidator(_known_cleaning)] = DEFAULT_CLEANING
    model_labels: bool = False  # whether our own labels replace the corpora's, where we have them
    derived: dict[DerivedKind, PositiveInt] = Field(default={})  # rows of the source `frames`
    native_rows: NonNegativeInt = 0  # rows of the source `native`, in each language
    # Rows of each English corpus to put into each other language, as the source `switched`.
    switched_rows: dict[Corpus, PositiveInt] = Field(default={})
    our_labels_only: list[Corpus] = []  # corpora whose own labels are not used
    # The share of a capped corpus's draw that its hate may fill before other rows are drawn.
    hate_first: float = Field(default=0, ge=0, lt=1)
    frozen_layers: NonNegativeInt = 0  # the lowest so many
    level_languages: bool = False  # whether to shift scores so that they mean the same in each
    vocabulary_size: PositiveInt | None = None  # the most tokens to keep of the encoder's
    train_embeddings: bool = True
    exit_layer: PositiveInt | None = None  # after which a clear text may stop
    word_head: bool = False  # whether to train a head for the deciding words
    reads_context: bool = True  # False serves it without replies' contexts, whatever it learnt
    sentence_pairs: bool = False  # whether a long text is read two sentences at a time

    @model_validator(mode="after")
    def _switches_its_own_corpora(self) -> Self:
        if missing := [name for name in self.switched_rows if name not in self.corpora]:
            raise ValueError(f"switched_rows names {', '.join(missing)}, but corpora does not")
        return self

    @property
    def extra(self) -> str:
        return "train"

    def public_corpora(self) -> list[str]:
        labelled = super().public_corpora()
        return labelled + (self.teachers.unlabelled if labelled and self.teachers else [])

    def starting_models(self) -> list[str]:
        return [self.encoder, *([self.teachers.encoder] if self.teachers else [])]


class TuningRecipe(Recipe, Schedule, frozen=True):
    encoder: str = "bundled"  # the model folder to train on from
    # A folder with the same network, whose scores temper the labels. By default, the one above.
    teacher: str | None = None
    teacher_share: float = Field(default=0, ge=0, le=1)  # of its weights, mixed in at the start
    noise_share: float = Field(default=0, ge=0, le=1)
    context_share: float = Field(default=0, ge=0, le=1)  # of texts put among harmless ones
    # How far a corpus's labels count against the teacher's scores. 1 if not named.
    trust: dict[Corpus, Annotated[float, Field(ge=0, le=1)]] = Field(default={})
    model_labels: bool = False  # whether to add the corpora's rows that models labelled again
    derived: dict[DerivedKind, PositiveInt] = Field(default={})  # rows to derive from our frames
    swapped_rows: NonNegativeInt = 0  # corpus rows that are made to name another group
    edited_rows: NonNegativeInt = 0  # corpus rows that are edited, and labelled by the models
    exit_layer: PositiveInt | None = None  # of a new exit; one that the model has is kept
    first_stage: Schedule | None = None
    # The share of the starting weights that is mixed back in, which restores what was forgotten.
    start_share: float = Field(default=0, ge=0, lt=1)
    word_head: bool = False  # whether to train a new head for the deciding words

    @property
    def extra(self) -> str:
        return "train"

    def starting_models(self) -> list[str]:
        return [self.encoder, *filter(None, [self.teacher])]


class ReplayRecipe(Recipe, Schedule, frozen=True):
    encoder: str = "bundled"  # the model folder to train on from
    enough_rows: PositiveInt  # fewer than `epochs` are run if those hold this many rows
    train_layers: PositiveInt  # the last so many
    start_share: float = Field(default=0, ge=0, lt=1)  # as for tuning
    noise_share: float = Field(default=0, ge=0, le=1)
    # Our own rows of each kind, for a run of up to `enough_rows`.
    replay: dict[DerivedKind | Literal["written"], NonNegativeInt]
    first_stage: Schedule

    @property
    def extra(self) -> str:
        return "train"

    def starting_models(self) -> list[str]:
        return [self.encoder]


# Each family's trainer is the module of that name in `trainers`.
FAMILIES: dict[str, type[Recipe]] = {
    "distillation": DistillationRecipe,
    "encoder": EncoderRecipe,
    "fasttext": FastTextRecipe,
    "keras": KerasRecipe,
    "replay": ReplayRecipe,
    "sklearn": SklearnRecipe,
    "tuning": TuningRecipe,
    "vote": VoteRecipe,
}
