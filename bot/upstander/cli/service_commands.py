"""`serve` and `import-model`."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from upstander.cli.common import ConfigOption, ModelOption, needs_extra
from upstander.cli.data_commands import DOWNLOADS, DataDirOption
from upstander_classifier.backends.backend import Device


def serve(
    host: Annotated[
        str, typer.Option(help="Any address but loopback needs UPSTANDER_API_KEY.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    model: ModelOption = None,
    threads: Annotated[
        int | None, typer.Option(min=1, help="CPU threads.", show_default="one for each core")
    ] = None,
    device: Annotated[
        Device | None, typer.Option(help="For a PyTorch model.", show_default="auto")
    ] = None,
    replicas: Annotated[
        int | None, typer.Option(min=1, help="Run this many Ray Serve replicas.")
    ] = None,
    ray_address: Annotated[
        str | None,
        typer.Option(help="The cluster for the replicas.", show_default="a private local one"),
    ] = None,
    fill_openai_schema: Annotated[
        bool,
        typer.Option(
            "--fill-openai-schema",
            help="Give OpenAI's unchecked categories as zeros, for strictly typed clients.",
        ),
    ] = False,
    config: ConfigOption = None,
) -> None:
    """Serve the classifier over HTTP, with Perspective and OpenAI drop-ins."""
    from upstander.settings import load_settings
    from upstander_classifier.service.options import ServiceOptions

    settings = load_settings(config)
    options = ServiceOptions(
        model=model or settings.model,
        threads=threads or settings.threads,
        device=device or settings.device,
        fill_openai_schema=fill_openai_schema,
    )
    if replicas or ray_address:
        with needs_extra("ray"):
            from upstander_classifier.service.ray_cluster import run_replicas

            run_replicas(options, host, port, replicas or 1, ray_address)
    else:
        from upstander_classifier.service.server import run

        run(options, host, port)


def import_model(
    source: Annotated[
        Path, typer.Argument(exists=True, file_okay=False, help="A Hugging Face model's folder.")
    ],
    out: Annotated[Path, typer.Option(help="The model folder to write.")],
    hate: Annotated[
        list[str] | None, typer.Option(help="A label that means hate. May be repeated.")
    ] = None,
    offensive: Annotated[
        list[str] | None, typer.Option(help="A label that means offensive. May be repeated.")
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(min=0.001, max=1, help="Flag from this score.", show_default="chosen on chat"),
    ] = None,
    activation: Annotated[
        Literal["softmax", "sigmoid"] | None, typer.Option(show_default="by the model's config")
    ] = None,
    max_tokens: Annotated[int, typer.Option(min=8, help="The length of a chunk.")] = 128,
    data_dir: DataDirOption = DOWNLOADS,
) -> None:
    """Turn a fine-tuned Hugging Face encoder into a model folder."""
    with needs_extra("torch"):
        from upstander_classifier.backends.hugging_face.importing import (
            import_model as write_folder,
        )

    manifest = write_folder(
        source, out, hate or [], offensive or [], threshold or 0.5, activation, max_tokens
    )
    tuned = None
    if threshold is None and data_dir.is_dir():
        with needs_extra("train"):
            from upstander_training.calibration.imported import tune_on_fetched_chat
            from upstander_training.data.corpora import load_corpora
            from upstander_training.data.folder import DataFolder
        print("Choosing the threshold. On a CPU this takes some minutes.", file=sys.stderr)
        tuned = tune_on_fetched_chat(out, load_corpora(DataFolder(data_dir)))
    manifest = tuned or manifest
    print(f"Model {manifest.id} is in {out}, and flags at {manifest.thresholds.hate:g}.")
    if not (tuned or threshold):
        from upstander_training.data.standard_sets import CHAT

        print(
            "That is the model's own boundary. To choose the threshold on ordinary chat, import "
            f"it again after: upstander data fetch {' '.join(CHAT)}"
        )
    print(f"Test it with: upstander evaluate --model {out}")
