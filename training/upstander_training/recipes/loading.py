"""Read a recipe from a YAML file and the command line."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from upstander_classifier.errors import UpstanderError, describe_invalid
from upstander_classifier.yaml_files import read_yaml_settings
from upstander_training.recipes.settings import FAMILIES, Recipe

BUILT_IN = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.yaml"))}
_SETTINGS = sorted({name for kind in FAMILIES.values() for name in kind.model_fields})


def load_recipe(name_or_path: str, assignments: Sequence[str] = ()) -> Recipe:
    """Each assignment is NAME=VALUE, with the value in YAML."""
    path = BUILT_IN.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise UpstanderError(
            f"There is no recipe '{name_or_path}'. Name a YAML file or: {', '.join(BUILT_IN)}."
        )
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


def with_data(recipe: Recipe, names: Sequence[str]) -> Recipe:
    """Train on these in place of the recipe's own datasets and public corpora."""
    public = recipe.public_corpora()
    generated = {name: cap for name, cap in recipe.corpora.items() if name not in public}
    return changed(recipe, {"data": list(names), "corpora": generated})


def _checked(fields: dict[str, Any], changes: Mapping[str, Any], what: str) -> Recipe:
    for name, value in changes.items():
        outer, dot, inner = name.partition(".")  # such as options.C
        others = fields[outer] if isinstance(fields.get(outer), dict) else {}
        fields[outer] = others | {inner: value} if dot else value
    kind = FAMILIES.get(str(fields.setdefault("family", "distillation")))
    if kind is None:
        raise UpstanderError(f"{what} needs a family: {', '.join(FAMILIES)}.")
    for name in fields.keys() - kind.model_fields.keys():
        close = get_close_matches(name, kind.model_fields, n=1) or kind.model_fields
        raise UpstanderError(f"{what} has no setting '{name}'. Try: {', '.join(close)}.")
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise UpstanderError(f"{what} is not valid: {describe_invalid(error)}") from error
