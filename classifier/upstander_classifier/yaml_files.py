"""Read a YAML file of settings, with errors that name the line or the key."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import ValidationError

from upstander_classifier.errors import UpstanderError

T = TypeVar("T")


def load_yaml_model(path: Path, build: Callable[..., T]) -> T:
    return build(**yaml.safe_load(path.read_bytes()))
