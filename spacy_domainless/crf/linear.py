"""A linear model over ranged features, with its weights in a sparse `Table`."""

import numpy as np

from ..features.index import home, locate
from ..features.table import Table, insert, reserve, row_of, seek, unpack_row
from ..jit import inlined, inner_loop, kernel, prefetch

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
    scores = np.zeros((n_positions + 1, k + 1, 3), np.float32)  # laid out as entries are
    # The tables are larger than the cache, so each pass asks ahead for what the next will read.
    rows = np.empty(len(features), np.int64)
    for i in range(len(features)):
        prefetch(index, home(index, features[i, 0]))
    for i in range(len(features)):
        rows[i] = index[locate(index, features[i, 0]), 1]
        start, end = unpack_row(rows[i])
        for entry in range(start, min(end + 4, start + 30) if start < end else 0, 5):
            prefetch(entries, entry)
    _add_rows(scores, entries, rows, features, labels, places)
    return scores[:n_positions, :k, 1:]


@inner_loop
def _add_rows(
    scores: np.ndarray,
    entries: np.ndarray,
    rows: np.ndarray,
    features: np.ndarray,
    labels: np.ndarray,
    places: np.ndarray,
) -> None:
    """The last position and the last place of `scores` are scratch space."""
    k, scratch = len(labels), len(scores) - 1
    wants_all = k == len(places)
    for place in range(k):
        wants_all &= labels[place] == place
    for i in range(len(features)):
        start, end = unpack_row(rows[i])
        if start == end:
            continue
        ranged = features[i, 2] - features[i, 1] > 1
        sums, row = scores[scratch if ranged else features[i, 1]], entries[start:end]
        if wants_all and len(row) == k:
            cells, weights = sums.reshape(-1), row.reshape(-1)
            for cell in range(3 * k):
                cells[cell] += weights[cell]
        elif len(row) == len(places):
            for place in range(k):
                label = np.uint64(labels[place])  # unsigned: no check for a negative index
                sums[place, 1] += row[label, 1]
                sums[place, 2] += row[label, 2]
        elif len(row) <= 8 * k:
            for entry in range(len(row)):
                target = np.uint32(places[np.uint32(row[entry, 0])])
                sums[target, 1] += row[entry, 1]
                sums[target, 2] += row[entry, 2]
        else:
            for place in range(k):
                entry = seek(row, 0, len(row), labels[place])
                if entry < len(row) and row[entry, 0] == labels[place]:
                    sums[place, 1] += row[entry, 1]
                    sums[place, 2] += row[entry, 2]
        if ranged:
            for position in range(features[i, 1], features[i, 2]):
                reached = scores[position]
                for place in range(k):
                    reached[place, 1] += sums[place, 1]
                    reached[place, 2] += sums[place, 2]
            for place in range(k):
                sums[place, 1] = sums[place, 2] = 0


@kernel
def drop_features(features: np.ndarray, rate: float, generator: np.ndarray) -> np.ndarray:
    """Keep each feature with probability `1 - rate`. This overwrites `features`."""
    count = 0
    for i in range(len(features)):
        for part in range(3):
            features[count, part] = features[i, part]
        count += draw(generator) >= rate
    return features[:count]


@inlined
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
