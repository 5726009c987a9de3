"""Train a Keras network on words."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from upstander_classifier.backends import words
from upstander_classifier.backends.designs import KerasDesign
from upstander_classifier.backends.keras_backend import WEIGHTS_FILE, KerasBackend, padded
from upstander_classifier.backends.keras_networks import build_network
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import Manifest
from upstander_training.model_folders import onnx_folder
from upstander_training.recipes.settings import KerasRecipe
from upstander_training.trainers.epochs import Epochs, RowBatch
from upstander_training.trainers.job import Job
from upstander_training.trainers.loop import run_loop
from upstander_training.trainers.word_vectors import encoder_vectors, learn_vectors, read_vectors

# isort: split
import keras

_SETTLING_STEPS = 150


def fit(recipe: KerasRecipe, job: Job) -> Manifest:
    stem = words.stemmer(recipe.stem)
    texts = [words.split_words(text) for text in job.distinct_texts()]
    counts = Counter(stem(word) for text in texts for word in text)
    # Words seen once stay unknown, which teaches the network what to do with new ones.
    vocabulary = [word for word, count in counts.most_common(recipe.vocabulary_size) if count > 1]
    vectors = _starting_vectors(recipe, texts, stem)
    if vectors and not recipe.train_vectors:  # a fixed vector serves a word that was never seen
        known = (word for word, _ in counts.most_common() if word in vectors)
        vocabulary = list(dict.fromkeys([*known, *vectors]))[: recipe.vocabulary_size]
    if vectors:
        recipe = recipe.model_copy(update={"vector_size": len(next(iter(vectors.values())))})
    keras.utils.set_random_seed(recipe.seed)
    network = build_network(recipe, words.FIRST_WORD + len(vocabulary))
    if vectors:
        _start_from(vectors, vocabulary, network.get_layer("words"), job)
        network.get_layer("words").trainable = recipe.train_vectors
    chunker = words.WordChunker(vocabulary, stem, recipe.max_tokens)
    epochs, learner = Epochs(recipe, job, chunker), _Learner(network, chunker, recipe)
    run_loop(learner, epochs, "model", job, epochs.early_stopping(learner.predict, _SETTLING_STEPS))
    np.savez(job.folder / WEIGHTS_FILE, *network.get_weights())
    words.write_vocabulary(vocabulary, job.folder)
    KerasDesign.write(recipe, job.folder)
    return job.manifest("keras")


def _starting_vectors(
    recipe: KerasRecipe, texts: list[list[str]], stem: words.Stem
) -> dict[str, NDArray[np.float32]]:
    if recipe.vectors is None:
        return {}
    if recipe.vectors in ("word2vec", "fasttext"):
        stems = [list(map(stem, text)) for text in texts]
        learnt = learn_vectors(recipe.vectors, stems, recipe.vector_size, recipe.seed).wv
        return dict(zip(learnt.index_to_key, learnt.vectors, strict=True))
    if folder := onnx_folder(recipe.vectors):
        commonest = Counter(word for text in texts for word in text).most_common()
        vectors = encoder_vectors(folder, (word for word, _ in commonest), recipe.vector_size)
    else:
        vectors = read_vectors(Path(recipe.vectors))
    by_stem: dict[str, NDArray[np.float32]] = {}
    for word, vector in vectors.items():  # the commonest come first, and give a stem its vector
        by_stem.setdefault(stem(word), vector)
    return by_stem


def _start_from(
    vectors: dict[str, NDArray[np.float32]], vocabulary: list[str], layer: Any, job: Job
) -> None:
    places = enumerate(vocabulary, start=words.FIRST_WORD)
    found = {at: vectors[word] for at, word in places if word in vectors}
    if not found:
        raise UpstanderError("The vectors have no word in common with the training texts.")
    job.progress.print(f"{len(found):,} of {len(vocabulary):,} words start from their vectors")
    [table] = layer.get_weights()
    table[list(found)] = list(found.values())
    layer.set_weights([table])


class _Learner:
    def __init__(self, network: Any, chunker: words.WordChunker, recipe: KerasRecipe) -> None:
        # XLA would replace cuDNN's recurrent kernels with slower ones.
        network.compile(
            keras.optimizers.Adam(recipe.learning_rate),
            keras.losses.BinaryCrossentropy(from_logits=True),
            jit_compile=False,
        )
        network.optimizer.build(network.trainable_variables)
        self._network, self._backend = network, KerasBackend(network, chunker)
        # With the optimiser's moments and dropout's seeds, so that a resumed run ends the same.
        self._variables = [*network.variables, *network.optimizer.variables]

    def learn(self, batch: RowBatch, step: int, share_done: float) -> Any:
        ids, rows = batch
        labels = np.array([[row.is_hate] for row in rows], np.float32)
        return self._network.train_on_batch(padded(ids, self._network.input_shape[1]), labels)

    def predict(self, rows: Sequence[tuple[int, ...]]) -> NDArray[np.float64]:
        return self._backend.predict(rows)

    def save(self, path: Path) -> None:
        np.savez(path, *(variable.numpy() for variable in self._variables))

    def restore(self, path: Path) -> None:
        with np.load(path.with_suffix(".npz")) as saved:
            for variable, value in zip(self._variables, saved.values(), strict=True):
                variable.assign(value)
