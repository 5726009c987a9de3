"""Which thresholds are in force, given what admins have set and the model of the moment."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from upstander_classifier.manifest import Manifest

OFF, ON = "off", "on"
DEFAULT = "default"  # for a channel, its category's or the server's threshold


class ThresholdKind(StrEnum):
    FLAG = "flag"
    DELETE = "delete"
    OFFENSIVE = "offensive"


Level = float | str  # a score, a preset's name, OFF, ON or DEFAULT


@dataclass(frozen=True, slots=True)
class ThresholdSetting:
    kind: ThresholdKind
    channel_id: int | None  # or a category's. None: the whole server
    level: Level
    model_id: str
    set_by: int | None
    set_at: datetime
    undone_by: int | None = None


ChosenThresholds = Mapping[tuple[int | None, ThresholdKind], ThresholdSetting]


@dataclass(frozen=True, slots=True)
class EffectiveThresholds:
    flag: float
    delete: float | None
    offensive: float | None
    floor: float
    model_id: str


def effective_thresholds(
    chosen: ChosenThresholds,
    channel_id: int | None,
    manifest: Manifest,
    category_id: int | None = None,
) -> EffectiveThresholds:
    """`channel_id` may be a category's id too."""

    def value(kind: ThresholdKind, scope_id: int | None) -> float | None:
        parent_id = category_id if scope_id else None
        setting = setting_for(chosen, scope_id, kind, manifest, parent_id)
        return _value(setting, manifest) if setting else None

    def flag_in(scope_id: int | None) -> float:
        return value(ThresholdKind.FLAG, scope_id) or manifest.thresholds.hate

    flag, delete = flag_in(channel_id), None
    deletion = setting_for(chosen, channel_id, ThresholdKind.DELETE, manifest, category_id)
    if deletion and (delete := _value(deletion, manifest)):
        # Nothing is deleted without a card, or below the number shown where deletion was set.
        delete = max(delete, flag, flag_in(deletion.channel_id))
    return EffectiveThresholds(
        flag=flag,
        delete=delete,
        offensive=value(ThresholdKind.OFFENSIVE, channel_id),
        floor=manifest.floors.hate,
        model_id=manifest.id,
    )


def setting_for(
    chosen: ChosenThresholds,
    channel_id: int | None,
    kind: ThresholdKind,
    manifest: Manifest,
    category_id: int | None = None,
) -> ThresholdSetting | None:
    """The channel's own setting, or else its category's, or else the server's."""
    for scope in dict.fromkeys((channel_id, category_id, None)):
        setting = chosen.get((scope, kind))
        if setting is None or setting.level == DEFAULT:
            continue
        if kind is not ThresholdKind.FLAG or _value(setting, manifest):
            return setting
    return None


def is_paused(setting: ThresholdSetting, manifest: Manifest) -> bool:
    """Automatic deletion never carries over to a model that no admin has tried."""
    is_on = setting.level not in (OFF, DEFAULT)
    return setting.kind is ThresholdKind.DELETE and is_on and setting.model_id != manifest.id


def refuse_level(kind: ThresholdKind, level: Level, manifest: Manifest) -> str | None:
    """Return why this model cannot work at this level."""
    if level in (OFF, DEFAULT):
        return None
    if kind is ThresholdKind.OFFENSIVE and "offensive" not in manifest.outputs:
        return "This model has no score for offensive language."
    if isinstance(level, str):
        known = manifest.thresholds.offensive if level == ON else level in manifest.presets
        return None if known else "This model has no such preset. Give a number instead."
    if level <= 0:
        return "At 0 every message would get a card. Choose a higher number."
    floor = manifest.floors.offensive if kind is ThresholdKind.OFFENSIVE else manifest.floors.hate
    if level < floor:
        return f"This model's scores are only rough below {floor:g}. Choose that or more."
    return None


def _value(setting: ThresholdSetting, manifest: Manifest) -> float | None:
    level = setting.level
    if level == OFF or is_paused(setting, manifest):
        return None
    if not isinstance(level, str) and setting.model_id == manifest.id:
        return level
    if setting.kind is ThresholdKind.OFFENSIVE:
        return manifest.thresholds.offensive
    return next((p.threshold for name, p in manifest.presets.items() if name == level), None)
