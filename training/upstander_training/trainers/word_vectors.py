"""Word vectors: learnt from the training texts with gensim, read from a file, or an encoder's."""

from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from upstander_classifier.backends.words import split_words
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import TOKENIZER_FILE, WEIGHTS_FILE
from upstander_training.model_folders import read_words

_MOST_WORDS = 200_000  # such files list the commonest first
_WORDS_TO_SEE = 3_000_000  # so a small dataset gets more epochs
_BUCKETS = 50_000
_SPREAD = 0.4  # the standard deviation of an encoder's vectors; about that of GloVe's


def learn_vectors(kind: str, texts: Sequence[list[str]], size: int, seed: int, **more: Any) -> Any:
    """Return gensim's word2vec, fasttext or doc2vec model."""
    from gensim.models import FastText, Word2Vec, doc2vec

    epochs = min(40, max(5, _WORDS_TO_SEE // (1 + sum(map(len, texts)))))
    # More than one worker would make the result depend on timing.
    options = {"vector_size": size, "min_count": 2, "epochs": epochs, "seed": seed, "workers": 1}
    options |= more
    try:
        if kind == "doc2vec":
            tagged = [doc2vec.TaggedDocument(words, [at]) for at, words in enumerate(texts)]
            return doc2vec.Doc2Vec(tagged, dm=0, sample=0, **options)
        if kind == "fasttext":
            return FastText(texts, sg=1, bucket=_BUCKETS, **options)
        return Word2Vec(texts, sg=1, **options)
    except RuntimeError as error:
        raise UpstanderError("No word occurs twice, so no vectors can be learnt.") from error


def encoder_vectors(
    folder: Path, words: Iterable[str], size: int
) -> dict[str, NDArray[np.float32]]:
    """Vectors for these words and the model's own list, from an ONNX model's word pieces."""
    import onnx

    table = {
        item.name.rpartition(".")[2]: onnx.numpy_helper.to_array(item)
        for item in onnx.load(folder / WEIGHTS_FILE).graph.initializer
        if "word_embeddings.weight." in item.name
    }
    embeddings = table["int"] * table["scale"]
    listed = read_words(folder)
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    pieces = {w: tokenizer.encode(f" {w}", add_special_tokens=False).ids for w in (*words, *listed)}
    pieces = {word: ids for word, ids in pieces.items() if ids}
    vectors = np.array([embeddings[ids].mean(0) for ids in pieces.values()])
    vectors -= vectors.mean(0)
    vectors = vectors @ np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -size:]
    return dict(zip(pieces, (_SPREAD * vectors / vectors.std()).astype(np.float32), strict=True))


def read_vectors(path: Path) -> dict[str, NDArray[np.float32]]:
    """Read GloVe's text format, or that of word2vec and fastText, which adds a header."""
    vectors: dict[str, NDArray[np.float32]] = {}
    size = number = 0
    try:
        with path.open(encoding="utf-8-sig", newline="\n") as file:
            for number, line in enumerate(islice(file, _MOST_WORDS), start=1):
                cells = line.split()
                if not cells or (number == 1 and len(cells) == 2 and cells[0].isdigit()):
                    continue
                size = size or len(cells) - 1
                vector = np.array(cells[-size:], np.float32)
                if len(cells) < size or not np.isfinite(vector).all():
                    raise ValueError
                # Entries such as "<user>" or ". . ." are not words that a text can give.
                word = " ".join(cells[:-size]).lower()
                if split_words(word) == [word]:
                    vectors.setdefault(word, vector)
    except OSError as error:
        raise UpstanderError(f"Cannot read the vectors in {path}: {error.strerror}.") from error
    except ValueError as error:
        raise UpstanderError(
            f"{path}, line {number or 1}: expected a word and its numbers, as text in UTF-8. "
            "Unpack the file if it is compressed."
        ) from error
    if not vectors:
        raise UpstanderError(f"{path} holds no word vectors.")
    return vectors
