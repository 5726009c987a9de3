"""What a private cluster is started with, checked without Ray."""

import os
import sys
from types import SimpleNamespace

import pytest

from upstander_classifier.service.ray_cluster import start_private_cluster


@pytest.fixture
def install_ray(monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))

    def install(node, init):
        monkeypatch.setitem(sys.modules, "ray", SimpleNamespace(init=init))
        monkeypatch.setitem(sys.modules, "ray._private.node", SimpleNamespace(Node=node))

    return install


def test_the_api_server_is_skipped_only_while_the_cluster_starts(install_ray):
    started = []

    class Node:
        def start_api_server(self, include_dashboard):
            started.append(include_dashboard)

    install_ray(Node, lambda address, **options: Node().start_api_server(include_dashboard=False))
    start_private_cluster(cpus=1)
    Node().start_api_server(include_dashboard=True)
    assert started == [True]


def test_nothing_starts_if_the_api_server_cannot_be_skipped(install_ray):
    install_ray(type("Node", (), {}), lambda address, **options: pytest.fail("Ray was started"))
    with pytest.raises(AttributeError, match="start_api_server"):
        start_private_cluster(cpus=1)
