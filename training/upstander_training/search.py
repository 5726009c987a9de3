"""Grid and random search over a recipe's `search` settings, judged on development data."""

import json
import math
import shutil
from pathlib import Path
from typing import Any, Literal

from rich.progress import Progress
from scipy import stats
from sklearn.model_selection import ParameterGrid, ParameterSampler

from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import MANIFEST_FILE, Manifest
from upstander_training.data.training_data import TrainingData
from upstander_training.model_folders import move_model, run_folder
from upstander_training.pipeline import train
from upstander_training.recipes.loading import changed
from upstander_training.recipes.settings import Range, Recipe
from upstander_training.whole_files import write_whole

Strategy = Literal["grid", "random"]


def search(
    recipe: Recipe,
    data: TrainingData,
    strategy: Strategy,
    trials: int | None,
    out: Path,
    progress: Progress,
) -> Manifest:
    """Keep the best trial's model. Called again after an interruption, it repeats no trial."""
    candidates = _candidates(recipe, strategy, trials)
    recipes = [changed(recipe, each) for each in candidates]  # a bad value stops us before any work
    with run_folder(out, recipe, data, candidates) as work:
        results: list[dict[str, Any]] = []
        for number, trial in enumerate(progress.track(recipes, description="Trials")):
            result = _run_trial(trial, data, work / f"trial-{number}", progress)
            results.append({"settings": candidates[number], **result})
            settings = ", ".join(f"{name}={value}" for name, value in candidates[number].items())
            outcome = result.get("error") or f"{recipe.measure} {result[recipe.measure]:.1f}"
            progress.print(f"With {settings}: {outcome}", markup=False)
            values = [each.get(recipe.measure, -1) for each in results]
            best = work / f"trial-{values.index(max(values))}"
            for beaten in (work / f"trial-{earlier}" for earlier in range(number + 1)):
                if beaten != best:
                    shutil.rmtree(beaten, ignore_errors=True)
        if all("error" in each for each in results):
            for path in work.glob("*.json"):  # so that the next run tries them again
                path.unlink()
            raise UpstanderError(f"Every trial failed. The first: {results[0]['error']}")
        manifest = Manifest.read(best)
        manifest.provenance["search"] = results
        manifest.write(best)
        move_model(best, out)
    return manifest


def _run_trial(
    recipe: Recipe, data: TrainingData, folder: Path, progress: Progress
) -> dict[str, Any]:
    """Return the trial's figure, or why it failed."""
    path = folder.with_suffix(".json")
    if not path.exists():
        result: dict[str, Any]
        try:
            if not (folder / MANIFEST_FILE).exists():
                train(recipe, data, folder, progress)
            figures = Manifest.read(folder).provenance["development"]
            result = {recipe.measure: figures[recipe.measure]}
        except OSError:
            raise  # a full disk says nothing of the trial, which a resumed search runs again
        except Exception as error:
            result = {"error": str(error) or repr(error)}
        write_whole(path, json.dumps(result).encode())
    return dict(json.loads(path.read_bytes()))


def _candidates(recipe: Recipe, strategy: Strategy, trials: int | None) -> list[dict[str, Any]]:
    """All trials are drawn at the start, so that they can be checked before any work."""
    if not recipe.search:
        raise UpstanderError(
            "The recipe has nothing to search. Add a line such as `search: {seed: [1, 2]}`."
        )
    if fixed := recipe.search.keys() & {"family", "data", "corpora", "choose_by", "search"}:
        raise UpstanderError(f"'{min(fixed)}' cannot be searched. Train once for each value.")
    lists = {name: values for name, values in recipe.search.items() if isinstance(values, list)}
    if strategy == "grid" and (ranges := recipe.search.keys() - lists.keys()):
        raise UpstanderError(f"A grid needs a list of values for '{min(ranges)}', not a range.")
    if strategy == "grid" and not trials:
        return list(ParameterGrid(lists))
    count = min(trials or 10, len(ParameterGrid(lists)) if lists == recipe.search else math.inf)
    space = {name: lists.get(name) or stats.uniform() for name in recipe.search}
    drawn = [
        {name: _within(recipe.search[name], value) for name, value in each.items()}
        for each in ParameterSampler(space, count, random_state=recipe.seed)
    ]
    return [each for at, each in enumerate(drawn) if each not in drawn[:at]]


def _within(values: list[Any] | Range, drawn: Any) -> Any:
    """For a range, `drawn` says how far along it the value lies, from 0 to 1."""
    if isinstance(values, list):
        return drawn
    is_whole = isinstance(values.low, int) and isinstance(values.high, int)
    low, high = values.low, values.high + is_whole
    value = low * (high / low) ** drawn if values.log else low + (high - low) * drawn
    return math.floor(value) if is_whole else float(value)
