"""Each family's settings, read from a YAML file and the command line."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    PositiveInt,
    ValidationError,
    model_validator,
)

from upstander_classifier.backends import designs
from upstander_classifier.errors import UpstanderError, describe_invalid
from upstander_classifier.manifest import Family
from upstander_classifier.yaml_files import read_yaml_settings

BUILT_IN = {path.stem: path for path in sorted(Path(__file__).with_name("yaml").glob("*.yaml"))}

Measure = Literal["f1", "macro_f1", "accuracy"]
Names = Annotated[list[str], BeforeValidator(lambda one: [one] if isinstance(one, str) else one)]


def _number_if_written_so(value: Any) -> Any:
    """YAML takes 1e-3 for text."""
    return float(value) if re.fullmatch(r"\d+(\.\d+)?e[-+]?\d+", str(value)) else value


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
    family: Family
    data: Names = Field(default=[])
    seed: int = Field(default=0, ge=0, lt=2**31)
    hate_share: float = Field(default=0, ge=0, lt=1)  # hate is repeated until it is this common
    max_rows: int | None = Field(default=None, ge=10)
    choose_by: Measure = "macro_f1"
    search: dict[str, Annotated[list[Any], Field(min_length=1)] | Range] = Field(default={})


class NeuralRecipe(Recipe, frozen=True):
    epochs: PositiveInt
    patience: PositiveInt  # epochs without a gain on development data
    batch_size: PositiveInt
    learning_rate: float = Field(gt=0)


class KerasRecipe(designs.KerasDesign, NeuralRecipe, frozen=True):
    epochs: PositiveInt = 25
    patience: PositiveInt = 3
    batch_size: PositiveInt = 32
    learning_rate: float = Field(default=1e-3, gt=0)
    vocabulary_size: PositiveInt = 20_000
    vectors: str | None = None  # word2vec, fasttext, or a file in GloVe's or word2vec's text format


class SklearnRecipe(designs.SklearnDesign, Recipe, frozen=True):
    model: Literal["svm", "logistic", "random-forest", "mlp", "perceptron"] = "svm"
    options: dict[str, Option] = Field(default={})  # for scikit-learn's class
    vector_size: PositiveInt = 100
    vectors: str | None = None  # the file, for glove
    encoder: Names = Field(default=["sentence-transformers/all-MiniLM-L6-v2"], min_length=1)


class FastTextRecipe(designs.FastTextDesign, Recipe, frozen=True):
    epochs: PositiveInt | None = None  # by the number of rows
    learning_rate: float = Field(default=0.3, gt=0)
    vector_size: PositiveInt = 50
    buckets: PositiveInt = 200_000


class EncoderRecipe(designs.EncoderDesign, NeuralRecipe, frozen=True):
    encoder: Names = Field(min_length=1)
    epochs: PositiveInt = 4
    patience: PositiveInt = 1
    batch_size: PositiveInt = 16
    learning_rate: float = Field(default=5e-5, gt=0)
    dropout: float = Field(default=0.1, ge=0, lt=1)
    train_layers: PositiveInt | None = None  # the last so many; all if not set
    soft_labels: bool = False


class VoteRecipe(designs.VoteDesign, Recipe, frozen=True):
    members: Names = Field(default=[])


_KINDS: dict[str, type[Recipe]] = {
    "keras": KerasRecipe,
    "sklearn": SklearnRecipe,
    "fasttext": FastTextRecipe,
    "encoder": EncoderRecipe,
    "vote": VoteRecipe,
}
_SETTINGS = sorted({name for kind in _KINDS.values() for name in kind.model_fields})


def is_toolkit_recipe(name_or_path: str) -> bool:
    """The default model's recipes are the ones without a family."""
    path = BUILT_IN.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        return False
    try:
        fields = yaml.safe_load(path.read_bytes())
    except (yaml.YAMLError, ValueError, RecursionError):
        fields = read_yaml_settings(path, ())  # raises, and names the line
    return isinstance(fields, dict) and "family" in (str(name).lower() for name in fields)


def load_recipe(name_or_path: str, assignments: Sequence[str] = ()) -> Recipe:
    """Each assignment is NAME=VALUE, with the value in YAML."""
    path = BUILT_IN.get(name_or_path, Path(name_or_path))
    changes = {}
    for assignment in assignments:
        name, equals, value = assignment.partition("=")
        if not equals:
            raise UpstanderError(f"--set needs NAME=VALUE, such as epochs=3, not '{assignment}'.")
        try:
            changes[name.strip().replace("-", "_")] = yaml.safe_load(value)
        except (yaml.YAMLError, ValueError, RecursionError) as error:
            raise UpstanderError(f"The value in --set {assignment} is not valid YAML.") from error
    return _checked(read_yaml_settings(path, _SETTINGS), changes, f"The recipe {name_or_path}")


def changed(recipe: Recipe, changes: Mapping[str, Any]) -> Recipe:
    return _checked(recipe.model_dump(), changes, "The recipe")


def _checked(fields: dict[str, Any], changes: Mapping[str, Any], what: str) -> Recipe:
    for name, value in changes.items():
        outer, dot, inner = name.partition(".")  # such as options.C
        others = fields[outer] if isinstance(fields.get(outer), dict) else {}
        fields[outer] = others | {inner: value} if dot else value
    kind = _KINDS.get(str(fields.get("family")))
    if kind is None:
        raise UpstanderError(f"{what} needs a family: {', '.join(_KINDS)}.")
    for name in fields.keys() - kind.model_fields.keys():
        close = get_close_matches(name, kind.model_fields, n=1) or kind.model_fields
        raise UpstanderError(f"{what} has no setting '{name}'. Try: {', '.join(close)}.")
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise UpstanderError(f"{what} is not valid: {describe_invalid(error)}") from error
