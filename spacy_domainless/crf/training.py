"""Training the CRF online: a softmax-margin loss, feature dropout and AdaGrad."""

import numpy as np

from ..features.templates import tagger_features
from ..features.words import Words
from ..kernels.jit import kernel
from ..kernels.table import Table
from ..lattice.layout import Lattice
from ..lattice.marginals import add_expected_counts, enter_weights, path_sums
from .linear import drop_features, update_features
from .weights import Weights, lattice_over, model_tags, sparse_emissions, table_labels

# A query is trained on its gold labels and their strongest rivals. The rest have next to no
# probability, and leaving them out keeps the cost from growing with the square of the schema.
_RIVALS = 12

UNKNOWN = -1  # the gold tag of a word whose annotation is missing


@kernel
def loss_and_gradient(lattice: Lattice, gold: np.ndarray, margin: float) -> tuple[float, Lattice]:
    """The softmax-margin loss, in which each wrong tag gets a head start, and its gradient.

    gold: The lattice's tag for each word, or `UNKNOWN` to sum over all of that word's tags.
    """
    emissions, ends, enter, extend = lattice
    rival, correct = emissions.copy(), emissions.copy()
    for t in range(len(gold)):
        for tag in range(emissions.shape[1] if gold[t] != UNKNOWN else 0):
            if tag != gold[t]:
                rival[t, tag] += margin
                correct[t, tag] = -np.inf
    gradient = Lattice(np.zeros_like(emissions), ends, np.zeros_like(enter), np.zeros_like(extend))
    weights = enter_weights(enter, 1.0)
    loss = 0.0
    for scores, sign in ((rival, 1.0), (correct, -1.0)):
        sums = path_sums(Lattice(scores, ends, enter, extend), weights, 1.0)
        add_expected_counts(sums, weights, sign, gradient)
        loss += sign * sums.log_total
    return loss, gradient


@kernel
def _contenders(emissions: np.ndarray, labels: np.ndarray, tags: np.ndarray) -> np.ndarray:
    """The columns of the gold labels, and of those that come closest to leading at some word."""
    k = len(labels)
    strength = np.full(k, -np.inf, np.float32)
    for t in range(len(tags)):
        top = emissions[t].max()
        for column in range(k):
            lead = max(emissions[t, 1 + column], emissions[t, 1 + k + column]) - top
            is_gold = tags[t] > 0 and (tags[t] - 1) // 2 == labels[column]
            strength[column] = np.inf if is_gold else max(strength[column], lead)
    columns = np.empty(k, np.int64)
    count = rivals = 0
    while count < k and rivals < _RIVALS:
        column = int(strength.argmax())
        rivals += strength[column] < np.inf
        columns[count], strength[column] = column, -np.inf
        count += 1
    return columns[:count]


@kernel
def train_batch(
    weights: Weights,
    words: Words,
    tags: np.ndarray,
    ranges: np.ndarray,
    labels: np.ndarray,
    rate: float,
    margin: float,
    dropout: float,
    generator: np.ndarray,
) -> tuple[Table, float]:
    """Take a step for each query, on the lattice of its range of `labels`.

    tags: The model's gold tag for each word, or `UNKNOWN`.
    RETURNS: The feature table and the summed loss. The transitions change in place.
    """
    table, transitions, lexicon, clusters, slots, transition_squares = weights
    total = 0.0
    for query in range(len(ranges)):
        first, last = words.offsets[query], words.offsets[query + 1]
        n, own_tags = last - first, tags[first:last]
        if n == 0:
            continue
        features = tagger_features(
            words.attributes[first:last], lexicon, clusters, own_tags, slots, True
        )
        features = drop_features(features, dropout, generator)
        permitted = labels[ranges[query, 0] : ranges[query, 1]]
        current = Weights(table, transitions, lexicon, clusters, slots, transition_squares)
        every = sparse_emissions(current, features, n, permitted)
        columns = _contenders(every, permitted, own_tags)
        k, kept = len(columns), permitted[columns]
        lattice_tags = model_tags(kept)
        emissions = np.empty((n, 2 * k + 1), np.float32)
        gold = np.empty(n, np.int64)
        for t in range(n):
            emissions[t, 0], gold[t] = every[t, 0], own_tags[t]
            for column in range(k):
                emissions[t, 1 + column] = every[t, 1 + columns[column]]
                emissions[t, 1 + k + column] = every[t, 1 + len(permitted) + columns[column]]
            for tag in range(2 * k + 1):
                gold[t] = tag if lattice_tags[tag] == own_tags[t] else gold[t]
        emissions /= np.float32(1 - dropout)
        loss, gradient = loss_and_gradient(lattice_over(transitions, emissions, kept), gold, margin)
        total += loss

        pairs = np.zeros((n, k + 1, 2), np.float32)
        for t in range(n):
            pairs[t, 0, 0] = gradient.emissions[t, 0]
            for place in range(1, k + 1):
                pairs[t, place, 0] = gradient.emissions[t, place]
                pairs[t, place, 1] = gradient.emissions[t, k + place]
        numbers = table_labels(kept)
        table = update_features(table, features, numbers, pairs, len(slots) + 1, rate)
        for prev in range(2 * k + 1):
            for place in range(k + 2):
                step = gradient.enter[prev, place] if place <= k else gradient.extend[prev]
                if abs(step) > 1e-3:
                    cell = lattice_tags[prev], numbers[place] if place <= k else len(slots) + 1
                    transition_squares[cell] += step * step
                    transitions[cell] -= rate * step / np.sqrt(transition_squares[cell] + 0.1)
    return table, total
