from functools import cache

import pytest

from toolkit_support import labelled, tiny_data, trained, write_csv, write_encoder


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    return tiny_data(tmp_path_factory.mktemp("data"))


@pytest.fixture
def tiny_csv(tmp_path):
    return write_csv(tmp_path / "tiny.csv", labelled())


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    return cache(
        lambda kind, layers=1: write_encoder(kind, tmp_path_factory.mktemp(kind) / kind, layers)
    )


@pytest.fixture(scope="session")
def members(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("members")
    return [trained(name, data, folder / name) for name in ("svm", "perceptron", "fasttext")]
