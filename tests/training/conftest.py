import random
from functools import cache

import pytest

from training_support import NONSENSE, labelled, tiny_data, trained, write_csv, write_encoder
from upstander_training.data.corpora import READERS
from upstander_training.data.registry import find_dataset, is_presumed_harmless
from upstander_training.data.rows import Row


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


@pytest.fixture(scope="session")
def corpora():
    """Every corpus, made up. Here "grr" stands for hate and "ugh" for offence."""
    rng = random.Random(0)

    def row(name, split):
        hate = not is_presumed_harmless(name) and rng.random() < 0.3
        offensive = rng.random() < 0.4
        words = rng.choices(NONSENSE, k=5) + ["grr"] * hate + ["ugh"] * offensive
        text, languages = " ".join(rng.sample(words, len(words))), find_dataset(name).languages
        language = languages[len(text) % len(languages)]
        return Row(text, float(hate), float(offensive), split, None, language)

    sizes = {"train": 300, "dev": 60, "test": 60}
    return {
        name: [row(name, split) for split, size in sizes.items() for _ in range(size)]
        for name in READERS
    }
