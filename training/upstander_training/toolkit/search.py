"""Grid and random search over a recipe's `search` settings, judged on development data."""

import shutil
from pathlib import Path
from typing import Any, Literal

import optuna
from rich.progress import Progress

from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import MANIFEST_FILE, Manifest
from upstander_training.toolkit.datasets import Dataset
from upstander_training.toolkit.recipes import Range, Recipe, changed
from upstander_training.toolkit.training import move_model, train, workplace

Strategy = Literal["grid", "random"]


def search(
    recipe: Recipe,
    data: Dataset,
    strategy: Strategy,
    trials: int | None,
    out: Path,
    progress: Progress,
) -> Manifest:
    """Keep the best trial's model. Called again after an interruption, it repeats no trial."""
    candidates = _candidates(recipe, strategy, trials)
    recipes = [changed(recipe, each) for each in candidates]  # a bad value stops us before any work
    with workplace(out, recipe, data, candidates) as work:
        values: list[float] = []
        for number, trial in enumerate(progress.track(recipes, description="Trials")):
            folder, result = work / f"trial-{number}", work / f"trial-{number}.txt"
            if not result.exists():
                if not (folder / MANIFEST_FILE).exists():
                    train(trial, data, folder, progress)
                found = Manifest.read(folder).provenance["development"][recipe.choose_by]
                result.write_text(str(found))
            values.append(float(result.read_text()))
            settings = ", ".join(f"{name}={value}" for name, value in candidates[number].items())
            progress.print(f"{recipe.choose_by} {values[-1]:.1f} with {settings}", markup=False)
            best = work / f"trial-{values.index(max(values))}"
            for beaten in (work / f"trial-{earlier}" for earlier in range(number + 1)):
                if beaten != best:
                    shutil.rmtree(beaten, ignore_errors=True)
        manifest = Manifest.read(best)
        manifest.provenance["search"] = [
            {"settings": settings, recipe.choose_by: value}
            for settings, value in zip(candidates, values, strict=True)
        ]
        manifest.write(best)
        move_model(best, out)
    return manifest


def _candidates(recipe: Recipe, strategy: Strategy, trials: int | None) -> list[dict[str, Any]]:
    """Neither sampler looks at results, so all trials can be drawn, and checked, at the start."""
    if not recipe.search:
        raise UpstanderError(
            "The recipe has nothing to search. Add a line such as `search: {seed: [1, 2]}`."
        )
    if fixed := recipe.search.keys() & {"family", "data", "choose_by", "search"}:
        raise UpstanderError(f"'{min(fixed)}' cannot be searched. Train once for each value.")
    lists = {name: values for name, values in recipe.search.items() if isinstance(values, list)}
    if strategy == "grid" and (ranges := recipe.search.keys() - lists.keys()):
        raise UpstanderError(f"A grid needs a list of values for '{min(ranges)}', not a range.")
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    places = {name: list(range(len(values))) for name, values in lists.items()}
    sampler = (
        optuna.samplers.GridSampler(places, recipe.seed)
        if strategy == "grid"
        else optuna.samplers.RandomSampler(recipe.seed)
    )
    drawn: list[dict[str, Any]] = []

    def draw(trial: optuna.Trial) -> float:
        settings = {name: _suggest(trial, name, values) for name, values in recipe.search.items()}
        if settings not in drawn:
            drawn.append(settings)
        return 0

    count = trials or (None if strategy == "grid" else 10)
    optuna.create_study(sampler=sampler).optimize(draw, count)
    return drawn


def _suggest(trial: optuna.Trial, name: str, values: list[Any] | Range) -> Any:
    if isinstance(values, list):  # by place, since Optuna takes no list or mapping as a choice
        return values[trial.suggest_categorical(name, range(len(values)))]
    if isinstance(values.low, int) and isinstance(values.high, int):
        return trial.suggest_int(name, values.low, values.high, log=values.log)
    return trial.suggest_float(name, values.low, values.high, log=values.log)
