"""The settings of one training run."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, NonNegativeInt, PositiveInt, ValidationError

from upstander_classifier.errors import UpstanderError, describe_invalid
from upstander_classifier.yaml_files import read_yaml_settings
from upstander_training.corpora import READERS

# Sources of rows besides the public corpora.
WRITTEN, QUOTING, DERIVED = "written", "quoting", "derived"

_BUILT_IN = Path(__file__).with_name("recipes")


class Schedule(BaseModel, frozen=True, extra="forbid"):
    epochs: PositiveInt
    learning_rate: float = Field(gt=0)
    batch_tokens: PositiveInt


class Teachers(Schedule, frozen=True):
    encoder: str
    count: PositiveInt
    noise_share: float = Field(ge=0, le=1)
    unlabelled: list[str] = []  # corpora that only the teachers label
    derived_rows: NonNegativeInt


class Head(BaseModel, frozen=True, extra="forbid"):
    """An output that learns some corpora's idea of a label. A score is a blend of heads."""

    output: Literal["hate", "offensive"]
    corpora: list[str] | Literal["all"] = "all"
    weight: float = Field(default=1, ge=0)


class Recipe(Schedule, frozen=True):
    encoder: str
    max_tokens: int = Field(ge=8)
    seed: int
    dropout: float = Field(default=0, ge=0, lt=1)
    corpora: dict[str, PositiveInt | Literal["all"]] = Field(min_length=1)
    hate_share: float = Field(ge=0, lt=1)
    noise_share: float = Field(ge=0, le=1)
    context_share: float = Field(ge=0, le=1)
    flags_per_thousand: float = Field(gt=0, lt=1000)
    chunk_discount: float = Field(default=0, ge=0, le=1)
    heads: list[Head] = [Head(output="hate"), Head(output="offensive")]
    teachers: Teachers | None = None
    first_stage: Schedule | None = None


def load_recipe(name_or_path: str) -> Recipe:
    built_in = {path.stem: path for path in sorted(_BUILT_IN.glob("*.yaml"))}
    path = built_in.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise UpstanderError(
            f"There is no recipe '{name_or_path}'. Name a YAML file or: {', '.join(built_in)}."
        )
    try:
        recipe = Recipe.model_validate(read_yaml_settings(path, Recipe.model_fields))
    except ValidationError as error:
        raise UpstanderError(f"{path} is not a valid recipe: {describe_invalid(error)}") from error
    if len({head.output for head in recipe.heads if head.weight}) < 2:
        raise UpstanderError(f"{path} needs a head with a weight for both hate and offensive.")
    names = [*recipe.corpora, *(recipe.teachers.unlabelled if recipe.teachers else [])]
    names += [name for head in recipe.heads if head.corpora != "all" for name in head.corpora]
    known = [*READERS, WRITTEN, QUOTING]
    for name in names:
        if name not in known:
            raise UpstanderError(f"{path} names no corpus '{name}'. Choose: {', '.join(known)}.")
    return recipe
