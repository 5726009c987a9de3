"""Run the service in this process."""

import ctypes
import gc
import platform
import socket
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from upstander_classifier.errors import UpstanderError
from upstander_classifier.scoring.api_key import key_for
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.service.app import create_app
from upstander_classifier.service.options import ServiceOptions

_M_MMAP_THRESHOLD = -3  # from malloc.h
_BACKLOG = 2048
_SHUTDOWN_SECONDS = 10


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        raise UpstanderError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Change --host or --port."
        ) from error


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def create_server(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        # Perspective's clients put the key in the URL, which both of these would log.
        access_log=False,
        ws="none",
        log_level="warning",
        server_header=False,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)


def _return_freed_memory() -> None:
    """By default glibc keeps large blocks that are freed, and loading models frees 40 MB."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 128 * 1024)


def run(options: ServiceOptions, host: str, port: int) -> None:
    _return_freed_memory()
    key, classifier = key_for(host), options.load()
    # With two workers, one batch is scored while the last one's responses go out.
    batcher = Batcher(classifier, workers=2)
    server = create_server(create_app(batcher, key, options.fill_openai_schema))
    gc.freeze()  # so that collections skip all that was imported and loaded
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        url = url_of(host, listener.getsockname()[1])
        print(f"Serving model {classifier.manifest.id} at {url}", flush=True)
        server.run([listener])
