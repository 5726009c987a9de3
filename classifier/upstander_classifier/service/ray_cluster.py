"""Run the service's replicas from one command, on a private local cluster or an existing one."""

import math
import os
import signal
import threading
from contextlib import suppress
from importlib import import_module
from typing import Any

from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.cores import usable_cores
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import Manifest
from upstander_classifier.scoring.api_key import key_for
from upstander_classifier.service.options import ServiceOptions
from upstander_classifier.service.server import listen, url_of

_APPLICATION = "upstander"
_OBJECT_STORE_BYTES = 200_000_000  # Ray would set aside a third of the memory


def run_replicas(
    options: ServiceOptions, host: str, port: int, replicas: int, address: str | None
) -> None:
    ray = import_ray(private=address is None)
    from ray import serve

    from upstander_classifier.service.ray_app import ANY_HOST, bind

    if options.model:
        options = options.model_copy(update={"model": options.model.absolute()})
    if address is None:
        # Checked here, since Ray reports the same mistakes slowly and at length.
        key_for(host)
        Manifest.read(options.model or BUNDLED_MODEL)
        with listen(host, port) as trial:
            port = trial.getsockname()[1]
        threads = options.threads or max(1, usable_cores() // replicas)
        options = options.model_copy(update={"threads": threads})
        start_private_cluster(cpus=replicas * threads)
    else:
        ray.init(address)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as Ctrl+C does
    try:
        gpus = ray.cluster_resources().get("GPU", 0)
        if options.device == "cuda" and not gpus:
            raise UpstanderError("The device is cuda, but Ray finds no GPU. Set it to auto or cpu.")
        share = 1 / math.ceil(replicas / (gpus or replicas))
        # A cluster that already runs Serve keeps its own address, whatever is asked for here.
        application = bind(options, ANY_HOST if address else host, replicas, share)
        serve.start(http_options={"host": host, "port": port})
        with suppress(KeyboardInterrupt):
            try:
                serve.run(application, name=_APPLICATION)
            except RuntimeError as error:
                status = serve.status().applications[_APPLICATION].deployments.values()
                report = "\n".join([str(error), *(each.message for each in status)])
                reason = report.strip().splitlines()[-1]  # a traceback's last line
                raise UpstanderError(f"The replicas did not start: {reason}") from error
            print(f"Serving {replicas} replicas at {url_of(host, port)}", flush=True)
            threading.Event().wait()
        serve.delete(_APPLICATION)
    finally:
        ray.shutdown()


def import_ray(private: bool) -> Any:
    # Ray reads these when it is imported, and hands them on to the processes that it starts.
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if private:
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # means loopback, on Linux too
    return import_module("ray")


def start_private_cluster(cpus: int) -> None:
    ray = import_ray(private=True)
    # Even with the dashboard and usage reports off, Ray's API server asks cloud metadata
    # addresses where it is running. Serve does not need it, and Ray has no setting to skip it.
    node = import_module("ray._private.node").Node
    start_api_server = node.start_api_server  # fails, before anything starts, if Ray renames it
    node.start_api_server = lambda *arguments, **options: None
    try:
        ray.init(
            "local",
            num_cpus=cpus,
            resources={"TPU": 0},  # detecting TPUs asks a metadata address too
            include_dashboard=False,
            object_store_memory=_OBJECT_STORE_BYTES,
            runtime_env={"worker_process_setup_hook": f"{__name__}.keep_replicas_on_loopback"},
        )
    finally:
        node.start_api_server = start_api_server


def keep_replicas_on_loopback() -> None:
    """Runs in each worker. Ray binds a replica's gRPC port to [::], and has no setting for it."""
    from ray.serve._private import replica

    add_port = replica.add_port_to_grpc_server
    replica.add_port_to_grpc_server = lambda server, _: add_port(server, "127.0.0.1:0")
