"""Run the service in this process."""

import gc
import socket
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from upstander_classifier.errors import UpstanderError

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


def run(app: FastAPI, listener: socket.socket) -> None:
    gc.freeze()  # so that collections skip all that was imported and loaded
    with suppress(KeyboardInterrupt):
        create_server(app).run([listener])
