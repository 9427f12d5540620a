"""Sums over the paths of a lattice: the partition function, tag and span probabilities.

The sums run on exponentiated scores in float64, rescaled at every token. That takes one `exp` for
each score, where log space takes one for each transition at each token.
"""

from typing import NamedTuple

import numpy as np

from ..kernels.jit import inlined, kernel, vectorized
from .layout import Lattice, column_of

# A finite score this far below its token's best counts as just that far, so no path underflows.
_FLOOR = -100.0


class PathSums(NamedTuple):
    """The result of forward-backward. `forward * backward` gives the tag probabilities."""

    log_total: float
    forward: np.ndarray  # (n_tokens, n_tags)
    backward: np.ndarray  # (n_tokens, n_tags)
    leaving: np.ndarray  # the part of `backward` in which this token ends its span
    emissions: np.ndarray  # exponentiated, and divided by each token's scale
    ends: np.ndarray  # (n_tokens, n_tags), exponentiated
    extend: np.ndarray  # exponentiated


@inlined
def _weight(score: float) -> float:
    return 0.0 if score == -np.inf else np.exp(np.float64(max(score, _FLOOR)))


@kernel
def enter_weights(enter: np.ndarray, temperature: float) -> np.ndarray:
    """Exponentiated `enter` scores. Lattices with the same columns can share them."""
    weights = np.empty(enter.shape)
    for prev in range(enter.shape[0]):
        for tag in range(enter.shape[1]):
            weights[prev, tag] = _weight(enter[prev, tag] / temperature)
    return weights


@vectorized
def path_sums(lattice: Lattice, enter: np.ndarray, temperature: float) -> PathSums:
    """Run forward-backward, given `enter_weights`. The lattice must have a legal path."""
    n_tokens, n_tags = lattice.emissions.shape
    k = n_tags // 2
    tables = np.zeros((5, n_tokens, n_tags))
    forward, backward, leaving = tables[0], tables[1], tables[2]
    emissions, ends = tables[3], tables[4]
    extend = np.empty(n_tags)
    for tag in range(n_tags):
        extend[tag] = _weight(lattice.extend[tag] / temperature)
    log_total = 0.0
    for t in range(n_tokens):
        top = -np.inf
        for tag in range(n_tags):
            top = max(top, lattice.emissions[t, tag])
        for tag in range(n_tags):
            emissions[t, tag] = _weight((lattice.emissions[t, tag] - top) / temperature)
        ends[t, 0] = 1.0
        for column in range(k):
            end = lattice.ends[t, column]
            weight = 1.0 if end == 0 else _weight(end / temperature)
            ends[t, 1 + column] = ends[t, 1 + k + column] = weight
        if t == 0:
            forward[0, : k + 1] = 1.0
        for prev in range(n_tags if t else 0):
            mass = forward[t - 1, prev]
            if mass > 0:
                left = mass * ends[t - 1, prev]
                for tag in range(k + 1):
                    forward[t, tag] += left * enter[prev, tag]
                if prev:
                    forward[t, 1 + k + column_of(prev, k)] += mass * extend[prev]
        scale = 0.0
        for tag in range(n_tags):
            forward[t, tag] *= emissions[t, tag]
            scale += forward[t, tag] * (ends[t, tag] if t == n_tokens - 1 else 1.0)
        for tag in range(n_tags):
            forward[t, tag] /= scale
            emissions[t, tag] /= scale
        log_total += np.log(scale) + top / temperature

    for tag in range(n_tags):
        backward[-1, tag] = leaving[-1, tag] = ends[-1, tag]
    ahead = np.empty(n_tags)
    for t in range(n_tokens - 2, -1, -1):
        for tag in range(n_tags):
            ahead[tag] = emissions[t + 1, tag] * backward[t + 1, tag]
        for prev in range(n_tags):
            if forward[t, prev] > 0:
                total = 0.0
                for tag in range(k + 1):
                    total += enter[prev, tag] * ahead[tag]
                backward[t, prev] = leaving[t, prev] = total * ends[t, prev]
                if prev:
                    backward[t, prev] += extend[prev] * ahead[1 + k + column_of(prev, k)]
    return PathSums(log_total, forward, backward, leaving, emissions, ends, extend)


@kernel
def span_probabilities(sums: PathSums, spans: np.ndarray) -> np.ndarray:
    """The probability of exactly each span, given as a row of start, end and column."""
    k = sums.forward.shape[1] // 2
    probabilities = np.empty(len(spans))
    for i in range(len(spans)):
        start, end, tag = spans[i, 0], spans[i, 1], 1 + spans[i, 2]
        inside = tag + k
        mass = sums.forward[start, tag]
        for t in range(start + 1, end):
            mass *= sums.extend[tag] * sums.emissions[t, inside]
            tag = inside
        probabilities[i] = min(1.0, mass * sums.leaving[end - 1, tag])
    return probabilities


@vectorized
def add_expected_counts(sums: PathSums, enter: np.ndarray, sign: float, counts: Lattice) -> None:
    """Add `sign` times the gradient of the log total to the emissions and transitions."""
    n_tokens, n_tags = sums.forward.shape
    k = n_tags // 2
    emitted, _, entered, extended = counts
    forward, backward = sums.forward, sums.backward
    ahead = np.empty(n_tags)
    for t in range(n_tokens):
        for tag in range(n_tags):
            emitted[t, tag] += sign * forward[t, tag] * backward[t, tag]
            ahead[tag] = sums.emissions[t, tag] * backward[t, tag]
        for prev in range(n_tags if t else 0):
            mass = sign * forward[t - 1, prev]
            if mass != 0:
                left = mass * sums.ends[t - 1, prev]
                for tag in range(k + 1):
                    entered[prev, tag] += left * enter[prev, tag] * ahead[tag]
                if prev:
                    extended[prev] += mass * sums.extend[prev] * ahead[1 + k + column_of(prev, k)]
