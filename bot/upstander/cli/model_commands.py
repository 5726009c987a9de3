"""`train` and `evaluate`."""

import shlex
import sys
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from upstander.cli.common import needs_extra, progress_bar
from upstander.cli.data_commands import (
    DOWNLOADS,
    ColumnOption,
    DataDirOption,
    DataOption,
    DataSource,
    FoldOption,
    HateLabelOption,
    LabelColumnOption,
)
from upstander_classifier import Classifier, UpstanderError
from upstander_classifier.manifest import Manifest
from upstander_classifier.second_model import served_manifest

if TYPE_CHECKING:
    from upstander_training.data.training_data import TrainingData
    from upstander_training.recipes.settings import Recipe


def train(
    recipe_name: Annotated[
        str | None,
        typer.Argument(
            metavar="[RECIPE]",
            help="A built-in recipe or a YAML file.",
            show_default="default; with --data, distilroberta",
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="The model folder to write.", show_default="in models/")
    ] = None,
    data_dir: DataDirOption = DOWNLOADS,
    sources: DataOption = None,
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Change one of the recipe's settings."),
    ] = None,
    members: Annotated[
        list[str] | None,
        typer.Option("--member", help="A model folder for a vote, or 'bundled'. Repeat it."),
    ] = None,
    search: Annotated[
        Literal["grid", "random"] | None,
        typer.Option(help="Try the values under the recipe's `search`, and keep the best model."),
    ] = None,
    trials: Annotated[
        int | None, typer.Option(min=1, help="Of a search.", show_default="10, or the whole grid")
    ] = None,
    fold: FoldOption = None,
    column: ColumnOption = None,
    label_column: LabelColumnOption = None,
    hate_labels: HateLabelOption = None,
) -> None:
    """Train a model from a recipe. Run it again to resume.

    `upstander train bundled --data FILE` tunes the bundled model on your own rows.
    """
    from upstander_training.recipes.loading import changed, load_recipe, with_data

    recipe_name = recipe_name or ("distilroberta" if sources else "default")
    out = out or Path("models", Path(recipe_name).stem)
    recipe = load_recipe(recipe_name, settings or ())
    recipe = changed(recipe, {"members": members}) if members else recipe
    recipe = with_data(recipe, sources) if sources else recipe
    if not (recipe.data or recipe.public_corpora()) and (recipe.family != "vote" or search):
        raise UpstanderError(f"The recipe {recipe_name} needs --data: a dataset's name, or a CSV.")
    if trials and not search:
        raise UpstanderError("--trials goes with --search grid or --search random.")
    if not recipe.data and any((fold, column, label_column, hate_labels)):
        raise UpstanderError("--fold and the options for columns and labels go with --data.")
    source = DataSource(data_dir, fold, column, label_column, hate_labels)
    with needs_extra(recipe.extra), progress_bar() as progress:
        from upstander_training import pipeline
        from upstander_training.search import search as run_search

        data = _gather(recipe, source)
        if data and search:
            manifest = run_search(recipe, data, search, trials, out, progress)
        else:
            manifest = pipeline.train(recipe, data, out, progress)
    if data and recipe.family == "replay":
        _print_before_and_after(recipe, data, source, manifest, out, bool(search))
    else:
        _print_outcome(manifest, out)
    options = [f"--model={out}", *(f"--data={name}" for name in recipe.data), *source.as_options()]
    print(f"Test it with: upstander evaluate {shlex.join(options)}")


def _gather(recipe: "Recipe", source: DataSource) -> "TrainingData | None":
    from upstander_training.data.datasets import join_and_split
    from upstander_training.data.folder import DataFolder
    from upstander_training.data.references import hate_rationales
    from upstander_training.data.training_data import gather

    dataset = join_and_split(source.read(recipe.data), source.fold) if recipe.data else None
    if dataset:
        splits: tuple[Literal["train", "dev", "test"], ...] = ("train", "dev", "test")
        parts = {split: [row.is_hate for row in dataset.part(split)] for split in splits}
        sizes = (f"{split} {len(hate):,} ({sum(hate):,} hate)" for split, hate in parts.items())
        print(*dataset.notes, f"Rows: {', '.join(sizes)}.", sep="\n", file=sys.stderr)
    if names := recipe.public_corpora():
        print("Gathering the corpora's rows", file=sys.stderr)
    if not (dataset or names):
        return None
    rationales = hate_rationales(DataFolder(source.data_dir), "train") if names else ()
    return replace(gather(dataset, names, source.corpora), rationales=list(rationales))


def _print_model(manifest: Manifest, out: Path) -> None:
    print(
        f"Model {served_manifest(out).id} is in {out}, and flags at {manifest.thresholds.hate:g}."
    )


def _print_before_and_after(
    recipe: "Recipe",
    data: "TrainingData",
    source: DataSource,
    manifest: Manifest,
    out: Path,
    searched: bool,
) -> None:
    from upstander_training.data.seen import unseen_rows
    from upstander_training.data.standard_sets import CHAT
    from upstander_training.evaluation.before_after import before_and_after
    from upstander_training.model_folders import model_path

    _print_model(manifest, out)
    held_out = data.dataset.part("test") if data.dataset else []
    if not (recipe.choose_by or searched):  # then nothing was chosen on the development rows
        held_out += data.dev
    start = model_path(manifest.provenance["recipe"]["encoder"])  # a search may have chosen it
    unseen = unseen_rows(held_out, [start], source.corpora)
    for line in before_and_after(start, out, unseen, data.chat):
        print(line, flush=True)
    if left_out := len(held_out) - len(unseen):
        print(
            f"Rows left out because the starting model was trained or chosen on them: {left_out:,}."
        )
    if not data.chat:
        print(
            "No chat is fetched. Our lines are few, and many are near misses, so they show only a "
            "large change. To choose the threshold on real chat, train again after: "
            f"upstander data fetch {' '.join(CHAT)}"
        )
    elif not recipe.choose_by:
        print("The new threshold was chosen on that chat.")


def _print_outcome(manifest: Manifest, out: Path) -> None:
    from upstander_training.data.standard_sets import CHAT

    _print_model(manifest, out)
    if not (found := manifest.provenance.get("development")):
        return
    print(
        f"On development data: accuracy {found['accuracy']:.1f}, "
        f"macro-F1 {found['macro_f1']:.1f}, hate F1 {found['f1']:.1f}."
    )
    if manifest.provenance["false_alarms_on"] == "chat":
        flags = manifest.presets["balanced"].flags_per_thousand
        print(f"On ordinary chat: {flags:g} flags per 1,000 messages.")
    else:
        print(
            "No chat is fetched, so the threshold and presets come from your development rows, and "
            "may raise many false alarms in real chat. To choose them on chat, train again after: "
            f"upstander data fetch {' '.join(CHAT)}"
        )


def evaluate(
    models: Annotated[
        list[Path] | None,
        typer.Option(
            "--model",
            help="A model folder. With --data, repeat it to compare models.",
            show_default="the bundled model",
        ),
    ] = None,
    data_dir: DataDirOption = DOWNLOADS,
    dev: Annotated[
        bool, typer.Option("--dev", help="Use development data, for choosing between models.")
    ] = False,
    peers: Annotated[
        bool, typer.Option("--peers", help="Add Detoxify, alt-profanity-check and Perspective.")
    ] = False,
    details: Annotated[
        bool, typer.Option("--details", help="Add disguises, calibration, groups and more.")
    ] = False,
    languages: Annotated[
        bool, typer.Option("--languages", help="Measure each other language instead of English.")
    ] = False,
    plot: Annotated[
        Path | None, typer.Option(help="Draw recall against false alarms into this PNG file.")
    ] = None,
    sources: DataOption = None,
    out: Annotated[
        Path | None,
        typer.Option(help="With --data, the folder for the report.", show_default="in reports/"),
    ] = None,
    fold: FoldOption = None,
    column: ColumnOption = None,
    label_column: LabelColumnOption = None,
    hate_labels: HateLabelOption = None,
) -> None:
    """Print a model's quality figures, measured through the serving code.

    With --data, write a report on those datasets instead.
    """
    source = DataSource(data_dir, fold, column, label_column, hate_labels)
    if languages and (sources or peers or details or plot):
        raise UpstanderError("--data, --peers, --details and --plot do not go with --languages.")
    if sources:
        if peers or details or plot:
            raise UpstanderError("--peers, --details and --plot do not go with --data.")
        _write_report(models or [Path("bundled")], sources, source, dev, out)
    elif any((len(models or ()) > 1, out, fold, column, label_column, hate_labels)):
        raise UpstanderError("To compare models or write a report, name a dataset with --data.")
    else:
        model = models[0] if models else Path("bundled")
        _print_figures(model, source, dev, peers, details, languages, plot)


def _write_report(
    folders: Sequence[Path], names: Sequence[str], source: DataSource, dev: bool, out: Path | None
) -> None:
    with needs_extra("classical"):
        from upstander_training.evaluation import comparison, comparison_page
    datasets = source.read(names)
    with progress_bar() as progress:
        models = comparison.load_models(folders)
        results = [
            comparison.compare(models, each, dev, source.fold, source.corpora, progress)
            for each in datasets
        ]
    print(*comparison_page.summary(results), sep="\n")
    page = comparison_page.write_report(results, out or Path("reports/evaluation"))
    print(f"The report is {page}", file=sys.stderr)


def _print_figures(
    model: Path,
    source: DataSource,
    dev: bool,
    peers: bool,
    details: bool,
    languages: bool,
    plot: Path | None,
) -> None:
    from upstander_training.data.folder import DataFolder
    from upstander_training.detectors import Detector
    from upstander_training.evaluation import report
    from upstander_training.evaluation.languages import language_tables
    from upstander_training.evaluation.measures import measure
    from upstander_training.model_folders import model_path

    if plot and (plot.suffix.lower() != ".png" or not plot.parent.is_dir()):
        raise UpstanderError(f"--plot needs a .png file in a folder that exists, not {plot}.")
    classifier, folder = Classifier.load(model_path(model)), DataFolder(source.data_dir)
    corpora, detectors = source.corpora, [Detector.of(classifier, model.resolve().name)]
    split: Literal["dev", "test"] = "dev" if dev else "test"
    print(f"Model {classifier.manifest.id}, flagging at {classifier.manifest.thresholds.hate:g}")
    if peers:
        with needs_extra("peers"):
            from upstander_training.evaluation.peers import load_peers
        print("Choosing the peers' thresholds. On a CPU this takes some minutes.", file=sys.stderr)
        detectors += load_peers(corpora, folder)
    title = "Development data" if dev else "Test data"
    if languages:
        lines = language_tables(detectors[0], corpora, split)
    else:
        lines = report.table(title, detectors, lambda detector: measure(detector, corpora, split))
    if details:
        full = Classifier.load(model_path(model), first_stage=False)
        lines = chain(lines, report.details(classifier, full, detectors, corpora, folder, split))
    for line in lines:
        print(line, flush=True)
    if plot:
        report.plot(detectors, corpora, split, plot)
