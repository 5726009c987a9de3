"""Check requests against Discord's OpenAPI file.

The copy here is `specs/openapi.json` of github.com/discord/discord-api-spec, from July 2026.
"""

import gzip
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

_SPECIFICATION = Path(__file__).with_name("openapi.json.gz")
_EMBED_CHARACTERS = 6000
_MEDIA_CHANNEL = 16


def breaches(method: str, route: str, query: Mapping[str, str], body: Any) -> list[str]:
    found = []
    if isinstance(body, dict) and _length(body.get("embeds")) > _EMBED_CHARACTERS:
        found.append("the embeds are too long")  # a limit that the file does not hold
    operation = _specification()["paths"][route][method.lower()]
    known = {each["name"] for each in operation.get("parameters", ())}
    if query.get("delete_message_seconds") == "0":
        # discord.py puts it here and the file in the body, where 0 is the default anyway.
        known.add("delete_message_seconds")
    found += [f"there is no parameter {name}" for name in query.keys() - known]
    if body is not None:
        error = best_match(_validator(method, route).iter_errors(_with_text_ids(body)))
        found += [f"{error.json_path}: {error.message[:200]}"] if error else []
    return [f"{method} {route}: {each}" for each in found]


@cache
def _specification() -> dict[str, Any]:
    whole = json.loads(gzip.decompress(_SPECIFICATION.read_bytes()))
    # The file lacks media channels, which discord.py names wherever a command takes a forum.
    kinds = whole["components"]["schemas"]["ChannelTypes"]["oneOf"]
    if all(kind["const"] != _MEDIA_CHANNEL for kind in kinds):
        kinds.append({"const": _MEDIA_CHANNEL})
    return whole


@cache
def _validator(method: str, route: str) -> Draft202012Validator:
    whole = _specification()
    content = whole["paths"][route][method.lower()]["requestBody"]["content"]
    schema = content["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": whole["components"]})


def _with_text_ids(value: Any, key: str = "") -> Any:
    """Discord takes an id as a number too, but the file only knows strings."""
    if isinstance(value, dict):
        return {name: _with_text_ids(each, f"{key}.{name}") for name, each in value.items()}
    if isinstance(value, list):
        return [_with_text_ids(each, key) for each in value]
    is_id = type(value) is int and (value > 1 << 50 or key.endswith((".attachments.id", "_id")))
    return str(value) if is_id else value


def _length(value: Any, key: str = "") -> int:
    if isinstance(value, dict):
        return sum(_length(each, name) for name, each in value.items())
    if isinstance(value, list):
        return sum(map(_length, value))
    return len(value) if key in ("title", "description", "name", "value", "text") else 0
