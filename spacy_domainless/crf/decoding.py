"""Lattices from all of a tagger's scores, and the best spans of a batch."""

from typing import NamedTuple

import numpy as np

from ..features.templates import tagger_features
from ..features.words import POSITION, Words
from ..kernels.jit import kernel, vectorized
from ..lattice.layout import Lattice, path_spans
from ..lattice.marginals import enter_weights, path_sums, span_probabilities
from ..lattice.viterbi import best_paths
from .weights import Weights, lattice_over, model_tags, sparse_emissions


class Dense(NamedTuple):
    """A head's tag scores: `inputs @ W.T + b`, or `inputs` themselves if `b` is empty."""

    inputs: np.ndarray  # float32 (n_words, width). Without a head, the width is 0.
    W: np.ndarray  # float32 (n_tags, width)
    b: np.ndarray  # float32 (n_tags,)
    share: float  # the weight of these scores beside the sparse ones


class Choices(NamedTuple):
    """The labels of each query's lattice."""

    bounds: np.ndarray  # for each query in turn: its first label, its first shadow and its end
    labels: np.ndarray
    biases: np.ndarray  # float32: see `query_lattice`


class BestSpans(NamedTuple):
    """The best reading of each query of a batch."""

    spans: list[tuple[int, int, int]]  # start token, end token and label
    probabilities: list[float]  # of each span
    readings: list[tuple[int, float]]  # where each query's spans end, and their joint probability


NO_DENSE = Dense(np.zeros((0, 0), "f"), np.zeros((0, 0), "f"), np.zeros(0, "f"), 0.0)


@vectorized
def _add_dense(emissions: np.ndarray, dense: Dense, first: int, labels: np.ndarray) -> None:
    inputs, W, b, share = dense
    tags = model_tags(labels)
    for t in range(len(emissions)):
        for place in range(len(tags)):
            tag = tags[place]
            score = b[tag] if len(b) else inputs[first + t, tag]
            for i in range(W.shape[1]):
                score += inputs[first + t, i] * W[tag, i]
            emissions[t, place] += share * score


@kernel
def _emissions(
    weights: Weights, words: Words, dense: Dense, query: int, labels: np.ndarray
) -> np.ndarray:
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
    if dense.inputs.shape[1]:
        _add_dense(emissions, dense, first, labels)
    return emissions


def tag_scores(weights: Weights, words: Words) -> np.ndarray:
    """Compute the sparse score of each of the model's tags at each word."""
    labels = np.arange(len(weights.slots))
    scores = np.zeros((len(words.attributes), 2 * len(labels) + 1), np.float32)
    for query in np.flatnonzero(np.diff(words.offsets)):
        rows = slice(*words.offsets[query : query + 2])
        scores[rows, model_tags(labels)] = _emissions(weights, words, NO_DENSE, query, labels)
    return scores


@kernel
def query_lattice(
    weights: Weights,
    words: Words,
    dense: Dense,
    query: int,
    labels: np.ndarray,
    biases: np.ndarray,
    n_columns: int,
) -> Lattice:
    """Build the lattice of one query, with a column for each of the first `n_columns` labels.

    The other labels are shadows: they compete for words, but what they win counts as O.

    biases: For each label, what is added to the score of each of its spans.
    """
    emissions = _emissions(weights, words, dense, query, labels)
    for t in range(len(emissions)):
        for column in range(len(labels)):
            emissions[t, 1 + column] += biases[column]
    if n_columns < len(labels):
        emissions = _with_shadows_as_outside(weights.transitions, emissions, labels, n_columns)
    return lattice_over(weights.transitions, emissions, labels[:n_columns])


@kernel
def _with_shadows_as_outside(
    transitions: np.ndarray, emissions: np.ndarray, labels: np.ndarray, n_columns: int
) -> np.ndarray:
    """Drop the shadows' tags, and give O what their spans would gain over it.

    The words of the shadows' own best spans share that gain, which lowers the probability of a
    permitted span there. Where a shadow beats the permitted labels too, each word gets all of it,
    so that no permitted label can take a part of the span instead.
    """
    kept, gains = _columns(emissions, 0, n_columns), np.zeros(len(emissions), np.float32)
    shadows = _columns(emissions, n_columns, len(labels))
    _raise_gains(gains, lattice_over(transitions, shadows, labels[n_columns:]), np.int64(0))
    _raise_gains(gains, lattice_over(transitions, emissions, labels), n_columns)
    for t in range(len(gains)):
        kept[t, 0] += gains[t]
    return kept


@kernel
def _columns(emissions: np.ndarray, first: int, last: int) -> np.ndarray:
    """Copy the emissions of O and of a range of columns."""
    k, width = emissions.shape[1] // 2, last - first
    kept = np.empty((len(emissions), 2 * width + 1), np.float32)
    for t in range(len(emissions)):
        kept[t, 0] = emissions[t, 0]
        for column in range(1, 1 + width):
            kept[t, column] = emissions[t, first + column]
            kept[t, width + column] = emissions[t, k + first + column]
    return kept


@kernel
def _raise_gains(gains: np.ndarray, lattice: Lattice, first_shadow: int) -> None:
    """Raise each word's gain to that of the shadow's span that it has on the best path."""
    emissions, enter, path = lattice.emissions, lattice.enter, _best_path(lattice)[0]
    spans = path_spans(path, lattice.ends.shape[1])
    for i in range(len(spans)):
        start, end = spans[i, 0], spans[i, 1]
        gain = enter[0, path[start]] - enter[0, 0] if start else np.float32(0)
        gain += enter[path[end - 1], 0] - enter[0, 0] if end < len(path) else np.float32(0)
        for t in range(start, end):
            gain += emissions[t, path[t]] - emissions[t, 0]
            gain += lattice.extend[path[t - 1]] - enter[0, 0] if t > start else np.float32(0)
        for t in range(start, end if spans[i, 2] >= first_shadow else start):
            gains[t] = max(gains[t], gain if first_shadow else gain / (end - start))


@kernel
def _best_path(lattice: Lattice) -> tuple[np.ndarray, float]:
    no_rules = np.zeros((1, lattice.ends.shape[1]), np.int64)
    paths, scores = best_paths(lattice, no_rules, np.zeros(1, np.int64), np.int64(1))
    return paths[0], scores[0]


@kernel
def temperature_for(temperatures: tuple[float, float], kept: float) -> float:
    """Interpolate between the temperature of a lattice with no label and that of one with all.

    Flattening a wide lattice hands probability to more rivals, so it needs less of it.

    kept: The share of the labels that the lattice has.
    """
    return temperatures[0] + (temperatures[1] - temperatures[0]) * min(kept, 1.0)


@kernel
def decode_batch(
    weights: Weights,
    words: Words,
    dense: Dense,
    choices: Choices,
    temperatures: tuple[float, float],
) -> tuple[list, list, list]:
    """Find the parts of `BestSpans`, for queries with no constraint but their labels."""
    bounds, labels, biases = choices
    spans, probabilities, readings = [], [], []
    shared, enter = (-1, -1), np.empty((0, 0))
    for query in range(len(bounds) // 3):
        start, middle, end = bounds[3 * query], bounds[3 * query + 1], bounds[3 * query + 2]
        first, k, share = words.offsets[query], middle - start, 1.0
        if k and first < words.offsets[query + 1]:
            own = labels[start:end]
            lattice = query_lattice(weights, words, dense, query, own, biases[start:end], k)
            path, score = _best_path(lattice)
            temperature = temperature_for(temperatures, k / len(weights.slots))
            if shared != (start, end):
                shared, enter = (start, end), enter_weights(lattice.enter, temperature)
            sums = path_sums(lattice, enter, temperature)
            share = min(1.0, np.exp(score / temperature - sums.log_total))
            found = path_spans(path, k)
            for i, probability in enumerate(span_probabilities(sums, found)):
                first_token = words.attributes[first + found[i, 0], POSITION]
                last_token = words.attributes[first + found[i, 1] - 1, POSITION]
                spans.append((first_token, last_token + 1, own[found[i, 2]]))
                probabilities.append(probability)
        readings.append((len(spans), share))
    return spans, probabilities, readings
