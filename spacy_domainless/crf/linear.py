"""A linear model over ranged features, with its weights in a sparse `Table`."""

import numpy as np

from ..kernels.index import home, locate
from ..kernels.jit import inlined, inner_loop, kernel, prefetch
from ..kernels.lanes import LANES, load, store
from ..kernels.table import Table, insert, reserve, row_of, seek, seek_each, unpack_row

_SPARE = 4  # places for the sums of labels that are not wanted
_AHEAD = 6  # features
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
_IGNORED = 0.01  # a smaller gradient changes nothing
_ADMITTED = 0.15  # a smaller gradient adds no weight to the table


@kernel
def score_features(
    table: Table, features: np.ndarray, n_positions: int, labels: np.ndarray, n_labels: int
) -> np.ndarray:
    """Sum the weights of some of a table's labels, laid out as entries are.

    RETURNS: An array whose cells `[position, 3 * place + 1]` and `[position, 3 * place + 2]` hold
        the two sums of `labels[place]`. Its other cells are scratch space.
    """
    k = len(labels)
    scores = np.zeros((n_positions + 1, (3 * (k + _SPARE) // LANES + 1) * LANES), np.float32)
    cells, found = np.empty(n_labels, np.uint32), np.empty((len(features), 3), np.int64)
    # The labels that are not wanted take turns, so that no sum waits long for the one before.
    for label in range(n_labels):
        cells[label] = 3 * (k + label % _SPARE)
    wants_all = k == n_labels
    for place in range(k):
        cells[labels[place]] = 3 * place
        wants_all &= labels[place] == place
    count = _find_rows(found, table.index, table.entries, features)
    _add_rows(
        scores, table.entries, found[:count], labels, cells, wants_all, np.empty(k, np.uint64)
    )
    return scores[:n_positions]


@inner_loop
def _find_rows(
    found: np.ndarray, index: np.ndarray, entries: np.ndarray, features: np.ndarray
) -> int:
    """List the known features, with their row in place of their key. RETURNS: Their number."""
    # The tables are larger than the cache, so each pass asks ahead for what the next will read.
    for i in range(len(features)):
        prefetch(index, home(index, features[i, 0]))
    count = 0
    for i in range(len(features)):
        row = index[np.uint64(locate(index, features[i, 0])), 1]
        kept = found[np.uint64(count)]
        kept[0], kept[1], kept[2] = row, features[i, 1], features[i, 2]
        count += row != 0
        start, end = unpack_row(row)
        prefetch(entries, start)
        prefetch(entries, min(start + 5, end))
        prefetch(entries, min(start + 10, end))
    return count


@inner_loop
def _add_rows(
    scores: np.ndarray,
    entries: np.ndarray,
    found: np.ndarray,
    labels: np.ndarray,
    cells: np.ndarray,
    wants_all: bool,
    sought: np.ndarray,
) -> None:
    """A feature of several positions is summed once, in the last row of `scores`.

    cells: Where each label's sums are in a row of `scores`.
    sought: Scratch space, for the entry of each of `labels`.
    """
    k, scratch, one, two = len(labels), len(scores) - 1, np.uint64(1), np.uint64(2)
    for i in range(len(found)):
        if i + _AHEAD < len(found) and not wants_all:
            start, end = unpack_row(found[i + _AHEAD, 0])
            spread = (end - start) / len(cells)  # exact in a full row, and else a guess
            for place in range(k if end - start > 3 * k or spread == 1 else 0):
                prefetch(entries, start + int(spread * labels[place]))
            # Where a search of a long row looks first.
            for eighth in range(1, 8 if 3 * k < end - start < len(cells) else 0):
                prefetch(entries, start + ((end - start) * eighth >> 3))
        start, end = unpack_row(found[i, 0])
        ranged = found[i, 2] - found[i, 1] > 1
        sums, length = scores[np.uint64(scratch if ranged else found[i, 1])], end - start
        if length == len(cells) and wants_all:
            for cell in range(0, 3 * k, LANES):
                weights = load(entries, 3 * start + cell, 3 * k - cell)
                store(sums, cell, LANES, load(sums, cell, LANES) + weights)
        elif length == len(cells):
            for place in range(k):
                entry = np.uint64(start + labels[place])  # unsigned: no check for a negative index
                sums[np.uint64(3 * place + 1)] += entries[entry, 1]
                sums[np.uint64(3 * place + 2)] += entries[entry, 2]
        elif length <= 6 * k:
            for held in range(np.uint64(start), np.uint64(end)):
                cell = cells[np.uint32(entries[held, 0])]
                sums[cell + one] += entries[held, 1]
                sums[cell + two] += entries[held, 2]
        else:
            seek_each(entries, start, end, labels, sought)
            for place in range(k):
                is_there = np.float32(entries[sought[place], 0] == labels[place])
                sums[np.uint64(3 * place + 1)] += is_there * entries[sought[place], 1]
                sums[np.uint64(3 * place + 2)] += is_there * entries[sought[place], 2]
        for column in range(0, 3 * k if ranged else 0, LANES):
            summed = load(sums, column, LANES)
            store(sums, column, LANES, load(sums, column, 0))
            for position in range(np.uint64(found[i, 1]), np.uint64(found[i, 2])):
                reached = scores[position]
                store(reached, column, LANES, load(reached, column, LANES) + summed)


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
    generator[0] = np.uint64(generator[0]) * _MULTIPLIER + _INCREMENT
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
    """Take one AdaGrad step, for a gradient of shape (n_positions, len(labels), 2)."""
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
