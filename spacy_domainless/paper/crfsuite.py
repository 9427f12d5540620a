"""The paper's trainer: CRFsuite's L-BFGS on our feature keys, with weights that we can decode."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ..crf.weights import Weights, with_imported
from ..features.templates import tagger_features
from ..features.words import Words

try:
    from pycrfsuite import ItemSequence
    from sklearn_crfsuite import CRF
except ImportError:
    raise ImportError(
        'The paper\'s trainer needs sklearn-crfsuite. In a checkout, run: pip install ".[paper]"'
    ) from None

SETTINGS = {"algorithm": "lbfgs", "max_iterations": 100, "c1": 0.0, "c2": 1.0}


class Exported(NamedTuple):
    """CRFsuite's weights, as `with_imported` takes them."""

    keys: np.ndarray
    tags: np.ndarray
    values: np.ndarray
    transitions: np.ndarray


def paper_features(weights: Weights, words: Words, tags: np.ndarray) -> Iterator[np.ndarray]:
    """Each query's features, less those that the paper does not have.

    weights: Gives the lexicon and the clusters.
    tags: The gold tags in training, which keep a query's own values out of the lexicon; or empty.
    """
    for first, last in pairwise(words.offsets.tolist()):
        attributes = words.attributes[first:last]
        yield tagger_features(
            attributes, weights.lexicon, weights.clusters, tags[first:last], weights.slots, False
        )


def item_sequences(weights: Weights, words: Words, tags: np.ndarray) -> list[Any]:
    """The queries as CRFsuite reads them: each word is a list of keys, written in decimal."""
    sequences = []
    lengths = np.diff(words.offsets).tolist()
    for features, length in zip(paper_features(weights, words, tags), lengths, strict=True):
        items: list[list[str]] = [[] for _ in range(length)]
        for key, first, end in features.tolist():
            for item in items[first:end]:
                item.append(str(key))
        sequences.append(ItemSequence(items))
    return sequences


def fit(sequences: list[Any], offsets: np.ndarray, tags: np.ndarray) -> Any:
    """Train a `sklearn_crfsuite.CRF`. It cannot learn from a query that has an unknown tag (-1)."""
    labelled = [
        (sequence, list(map(str, own.tolist())))
        for sequence, own in zip(sequences, np.split(tags, offsets[1:-1]), strict=True)
        if len(own) and own.min() >= 0
    ]
    if not labelled:
        raise ValueError("CRFsuite needs queries in which every token's label is known.")
    return CRF(**SETTINGS).fit(*zip(*labelled, strict=True))


def retrained(weights: Weights, words: Words, tags: np.ndarray) -> Weights:
    """The same lexicon and clusters, with the weights that CRFsuite learns from these queries."""
    crf = fit(item_sequences(weights, words, tags), words.offsets, tags)
    return with_imported(weights, *export(crf, len(weights.slots)))


def export(crf: Any, n_labels: int) -> Exported:
    states = crf.state_features_
    transitions = np.zeros((2 * n_labels + 1, 2 * n_labels + 1))
    for (prev, tag), value in crf.transition_features_.items():
        transitions[int(prev), int(tag)] = value
    return Exported(
        np.array([int(key) for key, _ in states], np.int64),
        np.array([int(tag) for _, tag in states], np.int64),
        np.array(list(states.values()), np.float64),
        transitions,
    )
