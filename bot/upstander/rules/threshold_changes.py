"""What an admin's change to thresholds comes to, once the settings in force are considered."""

from collections.abc import Sequence
from dataclasses import replace

from upstander.rules.thresholds import (
    DEFAULT,
    ChosenThresholds,
    Level,
    ThresholdKind,
    ThresholdSetting,
    effective_thresholds,
    is_paused,
    setting_for,
)
from upstander_classifier.manifest import Manifest

Categories = dict[int | None, int | None]  # by channel


def with_settings(chosen: ChosenThresholds, new: Sequence[ThresholdSetting]) -> ChosenThresholds:
    return {**chosen, **{(each.channel_id, each.kind): each for each in new}}


def at_least(flag: float, setting: ThresholdSetting, manifest: Manifest) -> ThresholdSetting:
    """Deletion by a preset below the flag threshold is saved as the number that is shown."""
    too_low = [name for name, preset in manifest.presets.items() if preset.threshold < flag]
    if setting.kind is ThresholdKind.DELETE and setting.level in too_low:
        return replace(setting, level=flag)
    return setting


def changes_something(
    setting: ThresholdSetting, chosen: ChosenThresholds, manifest: Manifest
) -> bool:
    scope_id, kind = setting.channel_id, setting.kind
    after = with_settings(chosen, [setting])
    before_level = _own_level(chosen, scope_id, kind, manifest)
    if scope_id is None and before_level == DEFAULT:  # naming the default changes nothing
        return effective_thresholds(after, None, manifest) != effective_thresholds(
            chosen, None, manifest
        )
    return before_level != _own_level(after, scope_id, kind, manifest)


def differ(before: ChosenThresholds, after: ChosenThresholds, manifest: Manifest) -> bool:
    return any(
        _own_level(before, scope_id, kind, manifest) != _own_level(after, scope_id, kind, manifest)
        for scope_id, kind in before.keys() | after.keys()
    )


def deletion_pins(
    new: Sequence[ThresholdSetting],
    chosen: ChosenThresholds,
    categories: Categories,
    manifest: Manifest,
) -> list[ThresholdSetting]:
    """Settings that hold automatic deletion in place, where it would fall with a flag threshold."""
    after, pins = with_settings(chosen, new), []
    for (scope_id, kind), setting in chosen.items():
        if kind is not ThresholdKind.DELETE or setting.level == DEFAULT:
            continue
        shown, then = (
            effective_thresholds(each, scope_id, manifest, categories.get(scope_id)).delete
            for each in (chosen, after)
        )
        if after[scope_id, kind] is setting and shown and then and then < shown:
            pins.append(replace(new[0], kind=kind, channel_id=scope_id, level=shown))
    return pins


def _own_level(
    chosen: ChosenThresholds, scope_id: int | None, kind: ThresholdKind, manifest: Manifest
) -> Level:
    setting = setting_for(chosen, scope_id, kind, manifest)
    if setting is None or setting.channel_id != scope_id:
        return DEFAULT
    is_stale_number = not isinstance(setting.level, str) and setting.model_id != manifest.id
    return "stale" if is_stale_number or is_paused(setting, manifest) else setting.level
