"""A linear model over ranged features, with its weights in a sparse `Table`."""

import numpy as np

from ..features.index import locate
from ..features.table import Table, insert, reserve, row_of, seek, unpack_row
from ..jit import kernel

_IGNORED = 0.01  # a smaller gradient changes nothing
_ADMITTED = 0.15  # a smaller gradient adds no weight to the table


@kernel
def score_features(
    table: Table, features: np.ndarray, n_positions: int, labels: np.ndarray, places: np.ndarray
) -> np.ndarray:
    """Sum the weights of some labels, into an array of shape (n_positions, len(labels), 2).

    places: For every label of the table, its place in `labels`, or `len(labels)` if it has none.
    """
    index, entries = table.index, table.entries
    k = len(labels)
    scores = np.zeros((n_positions + 1, k + 1, 2), np.float32)
    # All lookups come first, so that their cache misses overlap.
    rows = np.empty(len(features), np.int64)
    for i in range(len(features)):
        rows[i] = index[locate(index, features[i, 0]), 1]
    for i in range(len(features)):
        start, end = unpack_row(rows[i])
        if start == end:
            continue
        ranged = features[i, 2] - features[i, 1] > 1
        t = n_positions if ranged else features[i, 1]
        if end - start == len(places):
            for place in range(k):
                scores[t, place, 0] += entries[start + labels[place], 1]
                scores[t, place, 1] += entries[start + labels[place], 2]
        elif end - start <= 8 * k:
            for entry in range(start, end):
                place = places[int(entries[entry, 0])]
                scores[t, place, 0] += entries[entry, 1]
                scores[t, place, 1] += entries[entry, 2]
        else:
            for place in range(k):
                entry = seek(entries, start, end, labels[place])
                if entry < end and entries[entry, 0] == labels[place]:
                    scores[t, place, 0] += entries[entry, 1]
                    scores[t, place, 1] += entries[entry, 2]
        if ranged:
            for position in range(features[i, 1], features[i, 2]):
                for place in range(k):
                    scores[position, place, 0] += scores[t, place, 0]
                    scores[position, place, 1] += scores[t, place, 1]
            scores[t] = 0
    return scores[:n_positions, :k]


@kernel
def drop_features(features: np.ndarray, rate: float, generator: np.ndarray) -> np.ndarray:
    """Keep each feature with probability `1 - rate`. This overwrites `features`."""
    count = 0
    for i in range(len(features)):
        for part in range(3):
            features[count, part] = features[i, part]
        count += draw(generator) >= rate
    return features[:count]


@kernel
def draw(generator: np.ndarray) -> float:
    """A number in [0, 1) from a generator whose state is one integer, which the caller owns."""
    generator[0] = generator[0] * 6364136223846793005 + 1442695040888963407
    return ((generator[0] >> 33) & 0xFFFFFF) / 0x1000000


@kernel
def update_features(
    table: Table,
    features: np.ndarray,
    labels: np.ndarray,
    gradient: np.ndarray,
    n_labels: int,
    rate: float,
) -> Table:
    """Take one AdaGrad step, for a gradient in the shape that `score_features` returns."""
    n_positions, k, _ = gradient.shape
    active = np.empty(k, np.int64)
    n_active = 0
    for place in range(k):
        largest = 0.0
        for t in range(n_positions):
            largest = max(largest, abs(gradient[t, place, 0]), abs(gradient[t, place, 1]))
        active[n_active] = place
        n_active += largest > _IGNORED
    index, entries, squares, used = table
    for i in range(len(features) if n_active else 0):
        key, start, end = features[i, 0], -1, -1
        for a in range(n_active):
            place = active[a]
            first = second = 0.0
            for t in range(features[i, 1], features[i, 2]):
                first += gradient[t, place, 0]
                second += gradient[t, place, 1]
            size = max(abs(first), abs(second))
            if size <= _IGNORED:
                continue
            if start < 0:
                start, end = row_of(index, key)
            entry = seek(entries, start, end, labels[place])
            if entry == end or entries[entry, 0] != labels[place]:
                if size < _ADMITTED:
                    continue
                table = reserve(table, 1, 2 * n_labels + 2)
                index, entries, squares, used = table
                entry, start = insert(table, key, labels[place], n_labels), -1
            squares[entry, 0] += first * first
            squares[entry, 1] += second * second
            entries[entry, 1] -= rate * first / np.sqrt(squares[entry, 0] + 0.1)
            entries[entry, 2] -= rate * second / np.sqrt(squares[entry, 1] + 0.1)
    return table
