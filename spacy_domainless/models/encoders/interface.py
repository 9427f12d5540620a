"""What an encoder is: a thinc `Model[Batch, Encoded]`, whose backprop takes an `Encoded` too.

Its dimension `nO` is the width of the states. `nV` is that of the vectors, if it differs. These
attributes are optional:

- `reads_docs`: it reads the Docs themselves, so it cannot learn from varied copies of their text.
- `reads_patterns`: its states depend on where the declared patterns match.
- `is_pretrained`: its scores deserve their full share however little data there is.
- `pool(states, offsets)`: gives a vector for any runs of words. The default is `max_pool`.
- `fingerprint(encoder)`: names its weights more cheaply than a hash of their bytes does.
- `make_predict(encoder)`: gives a quicker `encoder.predict`, valid until the weights change.
"""

from collections.abc import Callable
from hashlib import blake2b
from typing import NamedTuple, TypeAlias

import numpy as np
from thinc.api import Model, NumpyOps

from ...kernels.jit import kernel
from ..batch import Batch

CPU = NumpyOps()  # the kernels' side of a model, wherever its encoder runs


class Encoded(NamedTuple):
    states: np.ndarray  # float32 (n_words, nO)
    vectors: np.ndarray  # float32 (n_queries, nV)


Encoder: TypeAlias = Model[Batch, Encoded]


def encoded_sample(encoder: Encoder) -> Encoded:
    """Make an output with no rows, from which a head can infer its widths."""
    width = encoder.attrs.get("width") or encoder.get_dim("nO")
    vector_width = encoder.get_dim("nV") if encoder.has_dim("nV") else width
    return Encoded(np.zeros((0, width), np.float32), np.zeros((0, vector_width), np.float32))


def predict_function(encoder: Encoder) -> Callable[[Batch], Encoded]:
    """Give the quickest way to run an encoder, until its weights change."""
    make = encoder.attrs.get("make_predict")
    return make(encoder) if make else encoder.predict


def fingerprint(encoder: Encoder) -> str:
    """Name an encoder's weights. Encoders of one fingerprint give the same output."""
    own = encoder.attrs.get("fingerprint")
    return own(encoder) if own else blake2b(encoder.to_bytes(), digest_size=12).hexdigest()


@kernel
def max_pool(states: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """Take the highest value of each cell over each run of words, or zeros for an empty run."""
    pooled = np.zeros((len(offsets) - 1, states.shape[1]), np.float32)
    for query in range(len(pooled)):
        for word in range(offsets[query], offsets[query + 1]):
            best, state = pooled[query], states[word]
            if word == offsets[query]:
                for j in range(len(best)):
                    best[j] = state[j]
            for j in range(len(best)):
                # Adding zero keeps the compiler from storing only the winners, which is slow.
                best[j] = (state[j] if state[j] > best[j] else best[j]) + np.float32(0)
    return pooled


def with_pooled_vectors(
    states: np.ndarray, offsets: np.ndarray
) -> tuple[Encoded, Callable[[Encoded], np.ndarray]]:
    """Complete word states with `max_pool`. The callback gives the gradient of the states."""
    encoded = Encoded(states, max_pool(states, offsets))

    def backprop(gradient: Encoded) -> np.ndarray:
        d_states = gradient.states.copy()
        _add_pooled_gradient(d_states, gradient.vectors, *encoded, offsets)
        return d_states

    return encoded, backprop


@kernel
def _add_pooled_gradient(
    d_states: np.ndarray,
    d_vectors: np.ndarray,
    states: np.ndarray,
    vectors: np.ndarray,
    offsets: np.ndarray,
) -> None:
    for query in range(len(vectors)):
        for word in range(offsets[query], offsets[query + 1]):
            for j in range(states.shape[1]):
                is_highest = np.float32(states[word, j] == vectors[query, j])
                d_states[word, j] += is_highest * d_vectors[query, j]
