"""The weights of the CRF, and the lattice that they give a query.

A label is a slot, with its role if it has one. The model's own tags are 0 for O, `1 + 2 * label`
for B and `2 + 2 * label` for I, so that a new label leaves the others in place. In the feature
table, label 0 is O and `1 + label` holds a label's B and I weights.
"""

from typing import NamedTuple

import numpy as np

from ..kernels.index import empty_index
from ..kernels.jit import kernel
from ..kernels.table import Table, empty_table, table_from_entries
from ..lattice.layout import Lattice
from .linear import score_features


class Weights(NamedTuple):
    features: Table
    transitions: np.ndarray  # float32 (n_tags, n_labels + 2): to O, to each B, to its own I
    lexicon: Table
    clusters: np.ndarray  # see `cluster_index`
    slots: np.ndarray  # (n_labels,): the slot of each label
    transition_squares: np.ndarray = np.zeros((0, 0), np.float32)  # AdaGrad's sums, not saved


def empty_weights() -> Weights:
    transitions = np.zeros((1, 2), np.float32)
    return Weights(empty_table(), transitions, empty_table(), empty_index(), np.zeros(0, np.int64))


def widened(transitions: np.ndarray, n_labels: int) -> np.ndarray:
    """An array shaped as the transitions are, with zeros for the labels that it lacked."""
    wider = np.zeros((2 * n_labels + 1, n_labels + 2), np.float32)
    n_tags, n_columns = transitions.shape
    wider[:n_tags, : n_columns - 1] = transitions[:, :-1]
    wider[:n_tags, -1] = transitions[:, -1]
    return wider


def with_imported(
    weights: Weights,
    keys: np.ndarray,
    tags: np.ndarray,
    values: np.ndarray,
    transitions: np.ndarray,
) -> Weights:
    """Take over another trainer's weights: one value for each feature key and tag, and a full
    (from, to) matrix of tag transitions, of which those that BIO forbids are ignored.
    """
    pairs = np.zeros((len(keys), 2))
    pairs[np.arange(len(keys)), ((tags > 0) & (tags % 2 == 0)).astype(int)] = values
    every = np.arange(len(transitions))
    own_inside = transitions[every, (every + 1) // 2 * 2]
    legal = np.column_stack([transitions[:, 0], transitions[:, 1::2], own_inside])
    features = table_from_entries(keys, (tags + 1) // 2, pairs)
    return weights._replace(features=features, transitions=np.ascontiguousarray(legal, np.float32))


@kernel
def model_tags(labels: np.ndarray) -> np.ndarray:
    """The model's tag for each tag of a lattice whose columns are these labels."""
    k = len(labels)
    tags = np.zeros(2 * k + 1, np.int64)
    for column in range(k):
        tags[1 + column], tags[1 + k + column] = 1 + 2 * labels[column], 2 + 2 * labels[column]
    return tags


@kernel
def table_labels(labels: np.ndarray) -> np.ndarray:
    """O and these labels, as the feature table numbers them."""
    numbers = np.zeros(len(labels) + 1, np.int64)
    for column in range(len(labels)):
        numbers[1 + column] = 1 + labels[column]
    return numbers


@kernel
def sparse_emissions(
    weights: Weights, features: np.ndarray, n_words: int, labels: np.ndarray
) -> np.ndarray:
    """Score only the tags of these labels, in the order of a lattice."""
    k = len(labels)
    n_labels = len(weights.slots) + 1
    scores = score_features(weights.features, features, n_words, table_labels(labels), n_labels)
    emissions = np.empty((n_words, 2 * k + 1), np.float32)
    for t in range(n_words):
        emissions[t, 0] = scores[t, 1]
        for place in range(1, k + 1):
            emissions[t, place] = scores[t, 3 * place + 1]
            emissions[t, k + place] = scores[t, 3 * place + 2]
    return emissions


@kernel
def lattice_over(transitions: np.ndarray, emissions: np.ndarray, labels: np.ndarray) -> Lattice:
    """Join emissions to the transitions among their labels."""
    k = len(labels)
    tags = model_tags(labels)
    enter = np.empty((2 * k + 1, k + 1), np.float32)
    extend = np.empty(2 * k + 1, np.float32)
    for prev in range(2 * k + 1):
        enter[prev, 0], extend[prev] = transitions[tags[prev], 0], transitions[tags[prev], -1]
        for column in range(k):
            enter[prev, 1 + column] = transitions[tags[prev], 1 + labels[column]]
    return Lattice(emissions, np.zeros((len(emissions), k), np.float32), enter, extend)
