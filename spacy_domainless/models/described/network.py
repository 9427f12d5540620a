"""The pretrained network that scores a word for a slot from what is said about the slot.

It reads each word once, whatever the slots, into a unit vector and a few traits. It reads each slot
once, into keys. A score comes from the cosines between the two and from clues of spelling.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...kernels.matmul import product
from ..encoders.bert.adapter import SLOT_NETWORK
from ..encoders.bert.model import Bert, unit
from .clues import N_PAIR_CLUES, SpellingIndex, word_clues
from .description import Description

SHARPNESS = 10.0  # a cosine times this is of the size of the network's other inputs
N_LIKENESSES = 6  # the first inputs for a word and a slot
_MOST_EXAMPLES = 32  # of a slot's, that are encoded. All give clues of spelling.
_WORDS_AT_ONCE = 512


class SlotKeys(NamedTuple):
    """Unit vectors. Without examples, `centre` and the one row of `examples` are zeros."""

    name: np.ndarray
    centre: np.ndarray  # of the examples
    examples: np.ndarray
    alikeness: float  # of the examples: the length of their mean


class SlotNetwork:
    def __init__(self, bert: Bert) -> None:
        self.bert = bert
        self.weights = {
            name.removeprefix(SLOT_NETWORK): array.astype(np.float32)
            for name, array in bert.weights.items()
            if name.startswith(SLOT_NETWORK)
        }
        self.width = len(self.weights["query.bias"])  # of a word's vector and traits together
        self.read_slot = lru_cache(maxsize=2048)(self._read_slot)

    def layer(self, name: str, X: np.ndarray) -> np.ndarray:
        return product(X, self.weights[name]) + self.weights[f"{name}.bias"]

    def read_words(self, states: np.ndarray, words: Sequence[str]) -> np.ndarray:
        """Give the vector and then the traits of each word of one query, from their states."""
        X = np.concatenate([states, np.array(word_clues(words), np.float32)], axis=1)
        hidden = np.maximum(self.layer("word", X), 0)
        window = np.zeros((len(hidden), 3, hidden.shape[1]), np.float32)
        window[1:, 0], window[:, 1], window[:-1, 2] = hidden[:-1], hidden, hidden[1:]
        context = np.maximum(self.layer("context", window.reshape(len(hidden), -1)), 0)
        Y, width = self.layer("query", hidden + context), self.bert.vector_width
        Y[:, :width] = unit(Y[:, :width] + states[:, -width:])
        return Y

    def _read_slot(self, description: Description) -> SlotKeys:
        texts, examples = description
        examples = examples[:: len(examples) // (_MOST_EXAMPLES + 1) + 1]
        vectors = self.bert.sentence_vectors([*texts, *examples])
        (name,) = self._keys("name", unit(vectors[: len(texts)].sum(axis=0, keepdims=True)))
        keys = self._keys("example", vectors[len(texts) :]) if examples else 0 * name[None]
        mean = keys.mean(axis=0)
        return SlotKeys(name, unit(mean), keys, float(np.linalg.norm(mean)))

    def _keys(self, kind: str, vectors: np.ndarray) -> np.ndarray:
        X = np.float32(SHARPNESS) * vectors
        return unit(X + self.layer(f"{kind}_out", np.maximum(self.layer(f"{kind}_in", X), 0)))


class SlotScorer:
    """Scores words for some slots."""

    def __init__(self, network: SlotNetwork, descriptions: Sequence[Description]) -> None:
        self.network = network
        keys = [*map(network.read_slot, descriptions)]
        self.index = SpellingIndex(descriptions)
        rows = [[own.name for own in keys], [own.centre for own in keys]]
        rows += [own.examples for own in keys]  # type: ignore[misc]
        self.keys = np.ascontiguousarray(SHARPNESS * np.concatenate(rows).T, np.float32)
        self.starts = np.cumsum([2 * len(keys), *(len(own.examples) for own in keys[:-1])])
        self.constants = np.array([(own.alikeness > 0, own.alikeness) for own in keys], np.float32)

    def __call__(self, read: np.ndarray, words: Sequence[str]) -> np.ndarray:
        """Score the words of one query, given what `SlotNetwork.read_words` made of them.

        RETURNS: (n_words, n_slots, 4): the log odds of B and of I against O, and then whether the
            word begins, and whether it continues, one of the slot's examples.
        """
        clues = self.index.pair_clues(words)
        parts = [slice(i, i + _WORDS_AT_ONCE) for i in range(0, len(words), _WORDS_AT_ONCE)]
        odds = np.concatenate([self._score(read[part], clues[part]) for part in parts])
        return np.concatenate([odds, clues[..., :2]], axis=2)

    def _score(self, read: np.ndarray, clues: np.ndarray) -> np.ndarray:
        network, n, width = self.network, len(self.starts), len(self.keys)
        cosines = product(read[:, :width], self.keys)
        n_inputs, n_hidden = network.weights["pair_in"].shape
        X = np.empty((len(read), n, n_inputs + n_hidden), np.float32)
        X[..., 0], X[..., 2] = cosines[:, :n], cosines[:, n : 2 * n]
        X[..., 1] = cosines[:, :n] * self.constants[:, 0]
        X[..., 3] = np.maximum.reduceat(cosines, self.starts, axis=1)
        X[..., 4:N_LIKENESSES] = self.constants
        X[..., N_LIKENESSES : N_LIKENESSES + N_PAIR_CLUES] = clues
        X[..., N_LIKENESSES + N_PAIR_CLUES : n_inputs] = read[:, None, width:]
        X = X.reshape(-1, X.shape[2])
        np.maximum(network.layer("pair_in", X[:, :n_inputs]), 0, out=X[:, n_inputs:])
        return network.layer("pair_out", X).reshape(len(read), n, 2)
