"""Lattices from all of a tagger's scores, and the best spans of a batch."""

from typing import NamedTuple

import numpy as np

from ..features.templates import tagger_features
from ..features.words import Words
from ..kernels.jit import kernel, vectorized
from ..lattice.layout import Lattice, path_spans
from ..lattice.marginals import enter_weights, path_sums, span_probabilities
from ..lattice.viterbi import best_paths
from .weights import Weights, lattice_over, model_tags, sparse_emissions

# The spans of a batch, as start token, end token and label; their probabilities; and for each
# query the end of its spans among them, and the probability of its whole reading.
Readings = tuple[list[tuple[int, int, int]], list[float], list[tuple[int, float]]]


class Dense(NamedTuple):
    """An encoder's output and the layer that turns it into tag scores. Without one, width is 0."""

    states: np.ndarray  # float32 (n_words, width)
    W: np.ndarray  # float32 (n_tags, width)
    b: np.ndarray  # float32 (n_tags,)
    share: float  # the weight of these scores beside the sparse ones


NO_DENSE = Dense(np.zeros((0, 0), "f"), np.zeros((0, 0), "f"), np.zeros(0, "f"), 0.0)


@vectorized
def _add_dense(emissions: np.ndarray, dense: Dense, first: int, labels: np.ndarray) -> None:
    states, W, b, share = dense
    tags = model_tags(labels)
    for t in range(len(emissions)):
        for place in range(len(tags)):
            tag = tags[place]
            score = b[tag]
            for i in range(states.shape[1]):
                score += states[first + t, i] * W[tag, i]
            emissions[t, place] += share * score


@kernel
def query_lattice(
    weights: Weights, words: Words, dense: Dense, query: int, labels: np.ndarray, biases: np.ndarray
) -> Lattice:
    """The lattice of one query, pruned to these labels. A bias is added to each label's B tag."""
    first, last = words.offsets[query], words.offsets[query + 1]
    features = tagger_features(
        words.attributes[first:last],
        weights.lexicon,
        weights.clusters,
        labels[:0],
        weights.slots,
        True,
    )
    emissions = sparse_emissions(weights, features, last - first, labels)
    if dense.states.shape[1]:
        _add_dense(emissions, dense, first, labels)
    for t in range(last - first):
        for column in range(len(labels)):
            emissions[t, 1 + column] += biases[column]
    return lattice_over(weights.transitions, emissions, labels)


@kernel
def temperature_for(temperatures: tuple[float, float], kept: float) -> float:
    """Between that of a lattice with no label and that of one with all, by the share that it has.
    Flattening a wide lattice hands probability to more rivals, so it needs less of it.
    """
    return temperatures[0] + (temperatures[1] - temperatures[0]) * min(kept, 1.0)


@kernel
def decode_batch(
    weights: Weights,
    words: Words,
    dense: Dense,
    ranges: np.ndarray,
    labels: np.ndarray,
    biases: np.ndarray,
    temperatures: tuple[float, float],
) -> Readings:
    """Decode queries that have no constraint but their permitted labels.

    ranges: For each query in turn, the start and the end of its part of `labels` and `biases`.
    """
    spans, probabilities, readings = [], [], []
    shared, enter = (-1, -1), np.empty((0, 0))
    for query in range(len(ranges) // 2):
        start, end, first = ranges[2 * query], ranges[2 * query + 1], words.offsets[query]
        share = 1.0
        if start < end and first < words.offsets[query + 1]:
            permitted, positions = labels[start:end], words.positions[first:]
            lattice = query_lattice(weights, words, dense, query, permitted, biases[start:end])
            moves = np.zeros((1, end - start), np.int64)
            paths, scores = best_paths(lattice, moves, np.zeros(1, np.int64), np.int64(1))
            temperature = temperature_for(temperatures, (end - start) / len(weights.slots))
            if shared != (start, end):
                shared, enter = (start, end), enter_weights(lattice.enter, temperature)
            sums = path_sums(lattice, enter, temperature)
            share = min(1.0, np.exp(scores[0] / temperature - sums.log_total))
            found = path_spans(paths[0], end - start)
            for i, probability in enumerate(span_probabilities(sums, found)):
                last = positions[found[i, 1] - 1]
                spans.append((positions[found[i, 0]], last + 1, permitted[found[i, 2]]))
                probabilities.append(probability)
        readings.append((len(spans), share))
    return spans, probabilities, readings
