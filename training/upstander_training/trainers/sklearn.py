"""Train a scikit-learn model over TF-IDF, word or document vectors, or sentence embeddings."""

import json
import warnings
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED

import numpy as np
import skops.io
from scipy import sparse
from sklearn.ensemble import RandomForestClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from upstander_classifier.backends import features, words
from upstander_classifier.backends.designs import SklearnDesign
from upstander_classifier.backends.forest import write_forest
from upstander_classifier.backends.sklearn_backend import MODEL_FILE
from upstander_classifier.errors import UpstanderError
from upstander_classifier.manifest import Manifest
from upstander_training.recipes.settings import SklearnRecipe
from upstander_training.trainers.job import Job, encode
from upstander_training.trainers.word_vectors import learn_vectors, read_vectors

_MOST_TERMS = 60_000  # of each kind


def fit(recipe: SklearnRecipe, job: Job) -> Manifest:
    task = job.progress.add_task("Training", total=3)
    _write_features(recipe, job)
    job.progress.advance(task)
    # Read back, so that the model learns from just what it will be served.
    chunker, transform = features.read_features(job.folder, recipe)
    inputs, rows = encode(job.rows, chunker)
    places = {each: at for at, each in enumerate(dict.fromkeys(inputs))}
    vectors = transform(list(places))[[places[each] for each in inputs]]
    job.progress.advance(task)
    model = _fitted(recipe, vectors, [int(row.is_hate) for row in rows])
    if recipe.model == "random-forest":
        write_forest(model[-1], job.folder)
    else:
        skops.io.dump(model, job.folder / MODEL_FILE, compression=ZIP_DEFLATED)
    SklearnDesign.write(recipe, job.folder)
    job.progress.remove_task(task)
    return job.manifest("sklearn")


def _fitted(recipe: SklearnRecipe, vectors: Any, labels: list[int]) -> Any:
    is_sparse = sparse.issparse(vectors)
    # Standardised vectors are as long as the root of their width, so they need a stronger penalty.
    scale = 1 if is_sparse else 1 / vectors.shape[1]
    model = {
        "svm": LinearSVC(C=0.2 * scale),
        "logistic": LogisticRegression(C=3 * scale, max_iter=1000),
        "random-forest": RandomForestClassifier(200, min_samples_leaf=2),
        "mlp": MLPClassifier((64,), batch_size=32, early_stopping=True, n_iter_no_change=5),
        "perceptron": Perceptron(),
    }[recipe.model]
    scaled = not is_sparse and recipe.model != "random-forest"
    pipeline = make_pipeline(*([StandardScaler()] if scaled else []), model)
    try:
        model.set_params(**{"random_state": recipe.seed} | recipe.options)
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            pipeline.fit(vectors, labels)
    except (TypeError, ValueError) as error:
        raise UpstanderError(f"Cannot train the {recipe.model} model: {error}") from error
    if recipe.model == "perceptron":  # its margins are so wide that all scores would be 0 or 1
        spread = pipeline.decision_function(vectors).std() or 1
        model.coef_, model.intercept_ = model.coef_ / spread, model.intercept_ / spread
    vars(model).pop("_optimizer", None)  # of no use for scoring, and skops does not trust it
    return pipeline


def _write_features(recipe: SklearnRecipe, job: Job) -> None:
    if recipe.features == "sentence":
        from upstander_training.networks.pretrained import load_encoders

        load_encoders(recipe.encoder).write(job.folder)
    elif recipe.features == "tfidf":
        _write_tfidf(job.distinct_texts(), job.folder)
    else:
        vocabulary, arrays = _vectors(recipe, job)
        words.write_vocabulary(vocabulary, job.folder)
        np.savez(job.folder / features.VECTORS_FILE, **arrays)


def _write_tfidf(texts: list[str], folder: Path) -> None:
    vectorisers = features.tfidf_vectorisers(min_df=2, max_features=_MOST_TERMS)
    try:
        fitted = [each.fit(texts) for each in vectorisers]
    except ValueError as error:
        raise UpstanderError("No word occurs in two texts. Is the right column read?") from error
    idf = [dict(zip(v.get_feature_names_out(), v.idf_.tolist(), strict=True)) for v in fitted]
    (folder / features.TFIDF_FILE).write_text(json.dumps(idf))


def _vectors(recipe: SklearnRecipe, job: Job) -> tuple[list[str], dict[str, Any]]:
    if recipe.features == "glove":
        if recipe.vectors is None:
            raise UpstanderError("GloVe features need their file. Add --set vectors=FILE.")
        vectors = read_vectors(Path(recipe.vectors))
        return list(vectors), {"words": np.array(list(vectors.values()))}
    texts = [words.split_words(text) for text in job.distinct_texts()]
    shortest, longest = features.NGRAM_SIZES
    sizes = {"min_n": shortest, "max_n": longest} if recipe.features == "fasttext" else {}
    model = learn_vectors(recipe.features, texts, recipe.vector_size, recipe.seed, **sizes)
    if recipe.features == "doc2vec":
        return model.wv.index_to_key, {
            "outputs": model.syn1neg,
            "counts": model.wv.expandos["count"],
        }
    ngrams = {"ngrams": model.wv.vectors_ngrams} if sizes else {}
    return model.wv.index_to_key, {"words": model.wv.vectors, **ngrams}
