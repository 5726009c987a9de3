"""The Keras architectures. Each reads word ids, padded on the right, and gives one logit.

Recurrent layers keep their default activations and have no recurrent dropout, which with padding
on the right is what cuDNN needs.
"""

import os
import warnings
from collections.abc import Callable
from typing import Any

from upstander_classifier.backends.designs import Architecture, KerasDesign
from upstander_classifier.backends.words import PADDING

# TensorFlow and Keras read these on import.
os.environ["KERAS_BACKEND"] = "tensorflow"
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")  # its results depend on the order of its work
os.environ.setdefault("TF_FORCE_GPU_ALLOW_GROWTH", "true")

import tensorflow  # noqa: F401  # first, so that its absence is what gets reported

# isort: split
import keras
from keras import layers, ops

# Recurrent layers use a mask but do not hand it on. Here each layer is given its own.
warnings.filterwarnings("ignore", "Layer .* was passed an input with a mask attached")

# A body takes word vectors, the mask of real words and a width, and returns one vector a text.
Body = Callable[[Any, Any, int], Any]

_DECODER_STEPS = 3
_ATTENTION_HEADS = 2


def build_network(design: KerasDesign, ids: int) -> Any:
    words = keras.Input((design.max_tokens,), dtype="int32")
    real = ops.not_equal(words, PADDING)
    vectors = layers.Embedding(ids, design.vector_size, name="words")(words)
    vectors = layers.Dropout(design.dropout)(vectors)
    state = _BODIES[design.architecture](vectors, real, design.units)
    # With the default momentum, a small dataset ends before the averages have settled.
    state = layers.BatchNormalization(momentum=0.8)(state)
    for width in (design.units, max(1, design.units // 2)):
        state = layers.Dense(width, "relu")(layers.Dropout(design.dropout)(state))
    return keras.Model(words, layers.Dense(1)(state))


def _zeroed(states: Any, real: Any) -> Any:
    return states * ops.expand_dims(ops.cast(real, "float32"), 2)


def _mean(states: Any, real: Any) -> Any:
    return layers.GlobalAveragePooling1D()(states, mask=real)


def _lstm(vectors: Any, real: Any, units: int) -> Any:
    return layers.LSTM(units)(vectors, mask=real)


def _recurrent(*kinds: Any) -> Body:
    """Reads the mean of the states. From the last one alone, a few hundred rows teach little."""

    def body(states: Any, real: Any, units: int) -> Any:
        for kind in kinds:
            states = kind(units, return_sequences=True)(states, mask=real)
        return _mean(states, real)

    return body


def _both_ways(units: int, **options: Any) -> Any:
    return layers.Bidirectional(layers.LSTM(units, **options))


def _convolved(vectors: Any, real: Any, units: int) -> Any:
    return layers.Conv1D(units, 3, padding="same", activation="relu")(_zeroed(vectors, real))


def _conv1d(vectors: Any, real: Any, units: int) -> Any:
    return layers.GlobalMaxPooling1D()(_zeroed(_convolved(vectors, real, units), real))


def _cnn_lstm(vectors: Any, real: Any, units: int) -> Any:
    return _recurrent(layers.LSTM)(_convolved(vectors, real, units), real, units)


def _transformer_block(vectors: Any, real: Any, units: int) -> Any:
    _, length, width = vectors.shape
    states = vectors + layers.Embedding(length + 1, width)(ops.cumsum(ops.cast(real, "int32"), 1))
    attention = layers.MultiHeadAttention(_ATTENTION_HEADS, max(1, width // _ATTENTION_HEADS))
    attended = attention(states, states, attention_mask=ops.expand_dims(real, 1))
    states = layers.LayerNormalization()(states + attended)
    mixed = layers.Dense(width)(layers.Dense(2 * units, "relu")(states))
    return _mean(layers.LayerNormalization()(states + mixed), real)


def _encoded_and_decoded(vectors: Any, real: Any, units: int) -> tuple[Any, Any]:
    encoder = layers.LSTM(units, return_sequences=True, return_state=True)
    encoded, summary, cell = encoder(vectors, mask=real)
    prompts = layers.RepeatVector(_DECODER_STEPS)(summary)
    decoder = layers.LSTM(units, return_sequences=True)
    return encoded, decoder(prompts, initial_state=[summary, cell])


def _encoder_decoder(vectors: Any, real: Any, units: int) -> Any:
    return layers.Flatten()(_encoded_and_decoded(vectors, real, units)[1])


def _bahdanau(vectors: Any, real: Any, units: int) -> Any:
    encoded, decoded = _encoded_and_decoded(vectors, real, units)
    queries, keys = layers.Dense(units)(decoded), layers.Dense(units)(encoded)
    context = layers.AdditiveAttention()([queries, encoded, keys], mask=[None, real])
    return layers.Flatten()(layers.Concatenate()([decoded, context]))


_BODIES: dict[Architecture, Body] = {
    "dense": lambda vectors, real, units: _mean(vectors, real),
    "simple-rnn": _recurrent(layers.SimpleRNN),
    "lstm": _lstm,
    "stacked-lstm": _recurrent(layers.LSTM, layers.LSTM),
    "gru": _recurrent(layers.GRU),
    "bilstm": _recurrent(_both_ways),
    "conv1d": _conv1d,
    "cnn-lstm": _cnn_lstm,
    "transformer-block": _transformer_block,
    "encoder-decoder": _encoder_decoder,
    "bahdanau": _bahdanau,
}
