"""Turn chunks into the vectors that a scikit-learn model reads, from plain saved data."""

import json
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer

from upstander_classifier.backends import subwords, words
from upstander_classifier.backends.backend import Device
from upstander_classifier.backends.designs import SklearnDesign
from upstander_classifier.text.chunking import BaseChunker

Vectors = NDArray[np.float32]

TFIDF_FILE = "tfidf.json"
VECTORS_FILE = "vectors.npz"
NGRAM_SIZES = (3, 5)  # of FastText vectors

_DOC2VEC_PASSES = 20


class Features(NamedTuple):
    chunker: BaseChunker[Any]
    transform: Callable[[Sequence[Any]], Any]  # from the chunks' inputs to a matrix


def read_features(
    folder: Path, design: SklearnDesign, threads: int | None = None, device: Device = "auto"
) -> Features:
    if design.features == "sentence":
        return _sentence_embeddings(folder, design.max_tokens, threads, device)
    read = {"tfidf": _tfidf, "doc2vec": _doc2vec}.get(design.features, _mean_of_words)
    return Features(words.PassageChunker(design.max_tokens), read(folder))


def tfidf_vectorisers(**options: Any) -> list[Any]:
    """One for words and pairs of words, and one for pieces of words."""
    options |= {"sublinear_tf": True, "dtype": np.float32}
    return [
        TfidfVectorizer(
            tokenizer=words.split_words, token_pattern=None, ngram_range=(1, 2), **options
        ),
        TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), **options),
    ]


def _tfidf(folder: Path) -> Callable[[Sequence[str]], Any]:
    vectorisers = tfidf_vectorisers()
    for vectoriser, idf in zip(
        vectorisers, json.loads((folder / TFIDF_FILE).read_bytes()), strict=True
    ):
        vectoriser.set_params(vocabulary=list(idf)).idf_ = np.array(list(idf.values()), np.float32)
    return lambda texts: sparse.hstack([each.transform(texts) for each in vectorisers], "csr")


def _mean_of_words(folder: Path) -> Callable[[Sequence[str]], Vectors]:
    with np.load(folder / VECTORS_FILE) as arrays:
        vectors, ngrams = arrays["words"], arrays.get("ngrams")
    known = dict(zip(words.read_vocabulary(folder), vectors, strict=True))
    shortest, longest = NGRAM_SIZES

    def vector(word: str) -> Any:
        if word in known or ngrams is None:
            return known.get(word)
        return ngrams[list(subwords.character_ngrams(word, shortest, longest, len(ngrams)))].mean(0)

    def mean(text: str) -> Any:
        found = [each for each in map(vector, words.split_words(text)) if each is not None]
        return np.mean(found, 0) if found else np.zeros(vectors.shape[1])

    return lambda texts: np.array(list(map(mean, texts)), np.float32)


def _doc2vec(folder: Path) -> Callable[[Sequence[str]], Vectors]:
    from gensim.models.doc2vec import Doc2Vec
    from gensim.models.doc2vec_inner import train_document_dbow

    with np.load(folder / VECTORS_FILE) as arrays:
        outputs, counts = arrays["outputs"], arrays["counts"]
    vocabulary = words.read_vocabulary(folder)
    model = Doc2Vec(dm=0, vector_size=outputs.shape[1], min_count=1, sample=0, sorted_vocab=0)
    model.build_vocab_from_freq(dict(zip(vocabulary, counts.tolist(), strict=True)))
    places = dict(zip(vocabulary, outputs, strict=True))
    model.syn1neg = np.array([places[word] for word in model.wv.index_to_key], np.float32)

    def infer(text: str) -> Any:
        # gensim's own infer_vector starts from another random state at every call.
        model.random = np.random.RandomState(0)
        vector, tokens = np.zeros((1, model.vector_size), np.float32), words.split_words(text)
        fixed = {"learn_words": False, "learn_hidden": False}
        own = {"doctag_vectors": vector, "doctags_lockf": np.ones(1, np.float32)}
        for rate in np.linspace(model.alpha, model.min_alpha, _DOC2VEC_PASSES):
            train_document_dbow(model, tokens, [0], rate, **fixed, **own)
        return vector[0]

    lock = threading.Lock()

    def transform(texts: Sequence[str]) -> Vectors:
        with lock:  # the random state is shared
            return np.array(list(map(infer, texts)))

    return transform


def _sentence_embeddings(
    folder: Path, max_tokens: int, threads: int | None, wanted: Device
) -> Features:
    import torch

    from upstander_classifier.backends.encoders import EncoderIds, Encoders, longest, mean_of_tokens
    from upstander_classifier.backends.hugging_face.runtime import in_batches, prepare_torch

    device = prepare_torch(threads, wanted)
    encoders = Encoders.read(folder).to(device).eval()

    def embed(batch: Sequence[EncoderIds]) -> torch.Tensor:
        return torch.cat([mean_of_tokens(layers[-1], mask) for layers, mask in encoders(batch)], 1)

    return Features(
        encoders.chunker(max_tokens), lambda inputs: in_batches(embed, inputs, longest, device)
    )
