"""The settings of one training run."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, PositiveInt

from upstander_classifier.yaml_files import load_yaml_model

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
    return load_yaml_model(built_in.get(name_or_path, Path(name_or_path)), Recipe)
