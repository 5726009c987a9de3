"""Read a YAML file of settings, with errors that name the line or the key."""

from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from upstander_classifier.errors import UpstanderError


def read_yaml_settings(path: Path, known: Collection[str]) -> dict[str, Any]:
    """Return the file's settings. Names may differ from `known` in case and hyphens."""
    try:
        content = path.read_bytes()
        root, values = yaml.compose(content, yaml.SafeLoader), yaml.safe_load(content)
    except OSError as error:
        raise UpstanderError(f"Cannot read {path}: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        # PyYAML's own message quotes the line, which may hold a secret.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UpstanderError(
            f"{path}, line {line}: {error.problem}. Write each setting as `name: value`."
        ) from error
    except Exception as error:  # PyYAML lets all kinds through, for a tag such as !!int
        raise UpstanderError(f"{path} is not readable YAML. Save it as UTF-8 text.") from error
    if values is None:
        return {}
    if not isinstance(root, yaml.MappingNode):
        raise UpstanderError(f"{path} must hold one `name: value` on each line.")
    seen: set[str] = set()
    for key, _ in root.value:
        name, where = _plain(key.value), f"{path}, line {key.start_mark.line + 1}"
        if name in seen:
            raise UpstanderError(f"{where}: '{name}' is set twice. Remove one.")
        if ":" in name or "=" in name:  # not quoted, since the value in it may be a secret
            raise UpstanderError(f"{where}: write `name: value`, with a space after the colon.")
        if name not in known:
            raise UpstanderError(f"{where}: '{name}' is not a setting. {_advice(name, known)}")
        seen.add(name)
    return {_plain(name): value for name, value in values.items()}


def _plain(name: object) -> str:
    return str(name).lower().replace("-", "_").replace(" ", "_")


def _advice(name: str, known: Collection[str]) -> str:
    if name.endswith(("token", "key")):
        return "Secrets come from the environment: DISCORD_TOKEN, UPSTANDER_KEY, UPSTANDER_API_KEY."
    close = get_close_matches(name, known, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"The settings are: {', '.join(known)}."
