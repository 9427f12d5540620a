"""The pretrained network that scores a word for a slot from what is said about the slot.

It reads each word once, whatever the slots, into a unit vector and a few traits. It reads each slot
once, into keys and traits. For each slot, a small network then passes over the query. It sees the
cosines between words and keys, the traits and clues of spelling, but nothing of the other slots.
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
_LAYERS = (
    *("word", "context", "query"),
    *("name_in", "name_out", "example_in", "example_out", "slot"),
    *("pair_in", "pair_context", "pair_best", "pair_out"),
)
_MOST_EXAMPLES = 32  # of a slot's, that are encoded. All give clues of spelling.
_WINDOW, _MARGIN = 32, 8  # words. The network has learnt from queries of about that length.


class SlotKeys(NamedTuple):
    """Unit vectors. Without examples, `centre` and one row for an example are zeros."""

    name: np.ndarray
    centre: np.ndarray  # of the examples
    examples: np.ndarray
    plain: np.ndarray  # the lowest state of the name, and then of each example
    traits: np.ndarray


class SlotNetwork:
    def __init__(self, bert: Bert) -> None:
        self.bert = bert
        self.weights = {
            name.removeprefix(SLOT_NETWORK): array.astype(np.float32)
            for name, array in bert.weights.items()
            if name.startswith(SLOT_NETWORK)
        }
        if missing := [name for name in _LAYERS if name not in self.weights]:
            raise ValueError(
                f"The encoder's adapter lacks the slot network's {', '.join(missing)}, so it is "
                "damaged or from another version. Train again with this version's adapter."
            )
        self.width = len(self.weights["query.bias"])  # of a word's vector and traits together
        self.read_slot = lru_cache(maxsize=2048)(self._read_slot)

    def layer(self, name: str, X: np.ndarray) -> np.ndarray:
        """Apply a linear layer to the last axis."""
        Y = product(X.reshape(-1, X.shape[-1]), self.weights[name])
        Y += self.weights[f"{name}.bias"]
        return Y.reshape(*X.shape[:-1], -1)

    def read_words(self, states: np.ndarray, words: Sequence[str]) -> np.ndarray:
        """Give the vector and then the traits of each word of one query, from their states."""
        X = np.concatenate([states, np.array(word_clues(words), np.float32)], axis=1)
        hidden = np.maximum(self.layer("word", X), 0)
        context = np.maximum(self.layer("context", _with_neighbours(hidden)), 0)
        Y, width = self.layer("query", hidden + context), self.bert.vector_width
        Y[:, :width] = unit(Y[:, :width] + states[:, -width:])
        return Y

    def _read_slot(self, description: Description) -> SlotKeys:
        texts, examples = description
        examples = examples[:: len(examples) // (_MOST_EXAMPLES + 1) + 1]
        means = self.bert.text_means([*texts, *examples])
        named, shown = unit(means[: len(texts)].sum(axis=0, keepdims=True)), means[len(texts) :]
        (name,) = self._keys("name", named[:, -1])
        keys = self._keys("example", shown[:, -1]) if examples else 0 * name[None]
        plain = np.concatenate([named[:, 0], shown[:, 0] if examples else keys])
        mean = keys.mean(axis=0)
        learnt = self.layer("slot", SHARPNESS * np.concatenate([name, unit(mean)]))
        traits = np.array([bool(examples), np.linalg.norm(mean), *learnt], np.float32)
        return SlotKeys(name, unit(mean), keys, plain, traits)

    def _keys(self, kind: str, vectors: np.ndarray) -> np.ndarray:
        X = np.float32(SHARPNESS) * vectors
        return unit(X + self.layer(f"{kind}_out", np.maximum(self.layer(f"{kind}_in", X), 0)))


class SlotScorer:
    """Scores words for some slots."""

    def __init__(self, network: SlotNetwork, descriptions: Sequence[Description]) -> None:
        self.network = network
        keys = [*map(network.read_slot, descriptions)]
        self.index = SpellingIndex(descriptions)
        # Each slot's name, its centre and its examples are three runs of columns.
        self.keys, self.starts = _columns(
            [run for own in keys for run in (own.name[None], own.centre[None], own.examples)]
        )
        self.plain, self.plain_starts = _columns(
            [run for own in keys for run in (own.plain[:1], own.plain[1:])]
        )
        self.traits = np.array([own.traits for own in keys])

    def __call__(self, plain: np.ndarray, read: np.ndarray, words: Sequence[str]) -> np.ndarray:
        """Score the words of one query.

        plain: Their lowest states, at unit length.
        read: What `SlotNetwork.read_words` made of them.
        RETURNS: (n_words, n_slots, 4): the log odds of B and of I against O, and then whether the
            word begins, and whether it continues, one of the slot's examples.
        """
        clues = self.index.pair_clues(words)
        scores = np.empty((*clues.shape[:2], 4), np.float32)
        scores[..., 2:] = clues[..., :2]
        for start in range(0, len(words), _WINDOW):
            seen = slice(max(0, start - _MARGIN), start + _WINDOW + _MARGIN)
            odds = self._score(plain[seen], read[seen], clues[seen])
            scores[start : start + _WINDOW, :, :2] = odds[start - seen.start :][:_WINDOW]
        return scores

    def _score(self, plain: np.ndarray, read: np.ndarray, clues: np.ndarray) -> np.ndarray:
        layer, width = self.network.layer, len(self.keys)
        n_inputs, n_hidden = self.network.weights["pair_in"].shape
        first_trait = N_LIKENESSES + N_PAIR_CLUES
        first_word_trait = first_trait + self.traits.shape[1]
        X = np.empty((*clues.shape[:2], n_inputs + n_hidden), np.float32)
        X[..., 1:4] = _nearest(read[:, :width], self.keys, self.starts).reshape(len(X), -1, 3)
        X[..., 0] = X[..., 1]
        X[..., 1] *= self.traits[:, 0]
        X[..., 4:6] = _nearest(plain, self.plain, self.plain_starts).reshape(len(X), -1, 2)
        X[..., N_LIKENESSES:first_trait] = clues
        X[..., first_trait:first_word_trait] = self.traits
        X[..., first_word_trait:n_inputs] = read[:, None, width:]
        hidden = np.maximum(layer("pair_in", X[..., :n_inputs]), 0)
        context = layer("pair_context", _with_neighbours(hidden))
        context += layer("pair_best", hidden.max(axis=0))
        X[..., n_inputs:] = hidden + np.maximum(context, 0)
        return layer("pair_out", X)


def _columns(runs: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Join runs of keys as the columns of a matrix, and say where each run starts."""
    starts = np.cumsum([0, *map(len, runs[:-1])])
    return np.ascontiguousarray(SHARPNESS * np.concatenate(runs).T, np.float32), starts


def _nearest(words: np.ndarray, keys: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """Give each word's likeness to the nearest key of each run."""
    return np.maximum.reduceat(product(words, keys), starts, axis=1)


def _with_neighbours(X: np.ndarray) -> np.ndarray:
    """Join the previous word's numbers, each word's own and the next one's. Words are axis 0."""
    joined = np.zeros((*X.shape[:-1], 3, X.shape[-1]), np.float32)
    joined[1:, ..., 0, :], joined[..., 1, :], joined[:-1, ..., 2, :] = X[:-1], X, X[1:]
    return joined.reshape(*X.shape[:-1], -1)
