"""A quicker way to predict with `WordLSTM`, which remembers the input projections of words.

They are half of the LSTM's work, and most words of a query have been met before.
"""

from typing import NamedTuple

import numpy as np

from ...features.words import CASE, LOWER, PATTERN, SHAPE
from ...kernels.index import mix
from ...kernels.jit import inlined, kernel
from ...kernels.lanes import LANES, load, store
from ..batch import Batch
from .embeddings import Embeddings, add_rows, find_rows
from .interface import Encoded, max_pool
from .lstm import project_inputs, run_recurrence

_PLACES = 4096  # a word's key chooses its place, and it evicts the word that was there
_CHUNK = 16  # queries that are encoded together: their gates stay in the processor's cache


class _Projections(NamedTuple):
    keys: np.ndarray  # (_PLACES,)
    gates: np.ndarray  # float32 (_PLACES, 2, 4 * nH)


class CachedLSTM:
    """Gives what `WordLSTM` predicts, until its weights change."""

    def __init__(self, table: Embeddings, Wx: np.ndarray, Wh: np.ndarray, b: np.ndarray) -> None:
        self.weights = table.rows, table.vectors, Wx, Wh, b
        self._gates_shape = (_PLACES, *b.shape)
        self._idle: list[_Projections] = []  # a call takes one, so no two threads share it

    def take_cache(self) -> _Projections:
        try:
            return self._idle.pop()
        except IndexError:
            return _Projections(np.zeros(_PLACES, np.int64), np.empty(self._gates_shape, "f"))

    def return_cache(self, cache: _Projections) -> None:
        self._idle.append(cache)

    def __call__(self, batch: Batch) -> Encoded:
        cache = self.take_cache()
        encoded = Encoded(*encode_with_cache(*batch.words, *self.weights, *cache))
        self.return_cache(cache)
        return encoded


@inlined
def _word_key(attributes: np.ndarray, word: int) -> int:
    """Combine all that a word's embeddings depend on. Its affixes follow from its lower case."""
    key = mix(attributes[word, LOWER], attributes[word, SHAPE] << 1)
    return mix(mix(key, attributes[word, CASE] << 1), attributes[word, PATTERN] << 1)


@inlined
def _copy(target: np.ndarray, source: np.ndarray) -> None:
    for j in range(0, len(source), LANES):
        store(target, j, len(source) - j, load(source, j, len(source) - j))


@kernel
def encode_with_cache(
    attributes: np.ndarray,
    every_offset: np.ndarray,
    rows: np.ndarray,
    vectors: np.ndarray,
    Wx: np.ndarray,
    Wh: np.ndarray,
    b: np.ndarray,
    keys: np.ndarray,
    cached: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    states = np.empty((len(attributes), 2 * Wh.shape[1]), np.float32)
    X = np.empty((1, Wx.shape[1]), np.float32)
    for query in range(0, len(every_offset) - 1, _CHUNK):
        offsets = every_offset[query : query + _CHUNK + 1].copy()
        first, last = offsets[0], offsets[-1]
        for i in range(len(offsets)):
            offsets[i] -= first
        gates = np.empty((2, last - first, b.shape[1]), np.float32)
        for word in range(first, last):
            key = _word_key(attributes, word)
            place = (key >> 24) & (len(keys) - 1)
            if keys[place] != key:
                # One word at a time, so that its projection is the same in any company.
                add_rows(X, X[:0], vectors, find_rows(rows, attributes[word : word + 1]))
                projected = project_inputs(X, Wx, b)
                for direction in range(2):
                    _copy(cached[place, direction], projected[direction, 0])
                keys[place] = key
            for direction in range(2):
                _copy(gates[direction, word - first], cached[place, direction])
        run_recurrence(gates, offsets, Wh, states[first:last])
    return states, max_pool(states, every_offset)
