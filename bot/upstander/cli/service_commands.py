"""`serve`."""

from pathlib import Path
from typing import Annotated

import typer

from upstander.cli.common import ModelOption
from upstander_classifier import Classifier


def serve(
    host: Annotated[
        str, typer.Option(help="Any address but loopback needs UPSTANDER_API_KEY.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    model: ModelOption = None,
    threads: Annotated[
        int | None, typer.Option(min=1, help="CPU threads.", show_default="one for each core")
    ] = None,
    config: Annotated[
        Path | None, typer.Option(help="The settings file.", show_default="config.yaml")
    ] = None,
) -> None:
    """Serve the classifier over HTTP, with Perspective and OpenAI drop-ins."""
    from upstander.settings import load_settings
    from upstander_classifier.batcher import Batcher
    from upstander_classifier.service.api_key import key_for
    from upstander_classifier.service.app import create_app
    from upstander_classifier.service.server import listen, run, url_of

    settings, key = load_settings(config), key_for(host)
    classifier = Classifier.load(model or settings.model, threads=threads or settings.threads)
    app = create_app(Batcher(classifier), key)
    with listen(host, port) as listener:
        url = url_of(host, listener.getsockname()[1])
        print(f"Serving model {classifier.manifest.id} at {url}", flush=True)
        run(app, listener)
