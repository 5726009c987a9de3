"""The settings of one training run."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, PositiveInt, ValidationError

from upstander_classifier.errors import UpstanderError, describe_invalid
from upstander_classifier.yaml_files import read_yaml_settings
from upstander_training.registry import find_dataset

_BUILT_IN = Path(__file__).with_name("recipes")


class Recipe(BaseModel, frozen=True, extra="forbid"):
    encoder: str
    max_tokens: int = Field(ge=8)
    epochs: PositiveInt
    learning_rate: float = Field(gt=0)
    batch_tokens: PositiveInt
    seed: int
    corpora: dict[str, PositiveInt | Literal["all"]] = Field(min_length=1)
    hate_share: float = Field(ge=0, lt=1)
    noise_share: float = Field(ge=0, le=1)
    context_share: float = Field(ge=0, le=1)
    flags_per_thousand: float = Field(gt=0, lt=1000)


def load_recipe(name_or_path: str) -> Recipe:
    built_in = {path.stem: path for path in _BUILT_IN.glob("*.yaml")}
    path = built_in.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise UpstanderError(
            f"There is no recipe '{name_or_path}'. Name a YAML file or: {', '.join(built_in)}."
        )
    try:
        recipe = Recipe.model_validate(read_yaml_settings(path, Recipe.model_fields))
    except ValidationError as error:
        raise UpstanderError(f"{path} is not a valid recipe: {describe_invalid(error)}") from error
    for name in recipe.corpora:
        find_dataset(name)
    return recipe
