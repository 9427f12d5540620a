"""A sparse table from a key and a label to two numbers, such as the weights of a B and an I tag.

Most keys have few labels, so each has a short row of entries, sorted by label. A row that outgrows
its power-of-two room moves to the end of the entries. One that holds a third of the labels is
filled up, after which a label is its own position. So reading some labels of a row costs about the
same however many labels there are.
"""

from typing import NamedTuple

import numpy as np

from .index import build_index, empty_index, index_items, locate, with_room
from .jit import inlined, kernel

_LENGTH_BITS = 16
MAX_LABELS = 2**_LENGTH_BITS - 1


class Table(NamedTuple):
    """A kernel that adds entries returns the table, whose arrays may be new ones."""

    index: np.ndarray  # key -> start << _LENGTH_BITS | length  # type: ignore[assignment]
    entries: np.ndarray  # float32 (n, 3): label and two numbers
    squares: np.ndarray  # float32 (n, 2): AdaGrad's sums. Empty in a packed table.
    used: np.ndarray  # the number of keys, and of entries


def empty_table() -> Table:
    entries, squares = np.zeros((0, 3), np.float32), np.zeros((0, 2), np.float32)
    return Table(empty_index(), entries, squares, np.zeros(2, np.int64))


@inlined
def row_of(index: np.ndarray, key: int) -> tuple[int, int]:
    """The range of a key's entries, which is empty for an unknown key."""
    return unpack_row(index[locate(index, key), 1])


@inlined
def unpack_row(payload: int) -> tuple[int, int]:
    start = payload >> _LENGTH_BITS
    return start, start + (payload & MAX_LABELS)


@inlined
def seek(entries: np.ndarray, start: int, end: int, label: int) -> int:
    """The first entry of a row whose label is not below this one."""
    if start + label < end and entries[start + label, 0] == label:
        return start + label
    length = end - start
    while length > 1:  # with no branch on the data, which the processor could not foresee
        half = length >> 1
        start += half * (entries[np.uint64(start + half - 1), 0] < np.float32(label))
        length -= half
    return start + (length > 0 and entries[start, 0] < label)


@inlined
def seek_each(
    entries: np.ndarray, start: int, end: int, labels: np.ndarray, found: np.ndarray
) -> None:
    """Find in a row that is not empty the entry of each label, or else any entry.

    The searches run in step, so that they wait for memory together.
    """
    found[:] = start
    length = end - start
    while length > 1:
        half = np.uint64(length >> 1)
        for i in range(len(labels)):
            found[i] += half * np.uint64(entries[found[i] + half, 0] <= np.float32(labels[i]))
        length -= length >> 1


@inlined
def _room(length: int) -> int:
    room = min(length, 2)
    while room < length:
        room *= 2
    return max(room, 2) if length else 0


@kernel
def resized(array: np.ndarray, n_rows: int) -> np.ndarray:
    resized = np.zeros((n_rows, array.shape[1]), np.float32)
    source, target = array.reshape(-1), resized.reshape(-1)
    for i in range(len(source)):
        target[i] = source[i]
    return resized


@kernel
def reserve(table: Table, n_keys: int, n_entries: int) -> Table:
    """A table with room for that many more keys and entries."""
    index, entries, squares, used = table
    if used[1] + n_entries > len(entries):
        size = (used[1] + n_entries) * 3 // 2
        entries, squares = resized(entries, size), resized(squares, size)
    return Table(with_room(index, used[0] + n_keys), entries, squares, used)


@kernel
def insert(table: Table, key: int, label: int, n_labels: int) -> int:
    """The entry of a key and label, added if need be. Reserve `2 * n_labels` entries first."""
    index, entries, squares, used = table
    at = locate(index, key)
    start, end = unpack_row(index[at, 1])
    found = seek(entries, start, end, label)
    if found < end and entries[found, 0] == label:
        return found
    used[0] += index[at, 0] == 0
    length = end - start
    fill = length >= 4 and 3 * length >= n_labels
    new_length = n_labels if fill else length + 1
    new_start = start
    if new_length > _room(length):
        new_start = used[1]
        used[1] += _room(new_length)
    source = end - 1
    for place in range(new_length - 1, -1, -1):
        target = new_start + place
        wanted = place if fill else label
        if source >= start and (entries[source, 0] == place if fill else place != found - start):
            for part in range(3):
                entries[target, part] = entries[source, part]
            squares[target, 0], squares[target, 1] = squares[source, 0], squares[source, 1]
            source -= 1
        else:
            entries[target, 0], entries[target, 1], entries[target, 2] = wanted, 0, 0
            squares[target, 0] = squares[target, 1] = 0
    index[at, 0], index[at, 1] = key, new_start << _LENGTH_BITS | new_length
    return new_start + (label if fill else found - start)


def _row_entries(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The positions of the entries of some rows, row after row."""
    return np.repeat(starts - (lengths.cumsum() - lengths), lengths) + np.arange(lengths.sum())


def table_rows(table: Table) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The keys, the length of each one's row, and the entries of those rows in turn."""
    keys, payloads = index_items(table.index)
    lengths = payloads & MAX_LABELS
    return keys, lengths, table.entries[_row_entries(payloads >> _LENGTH_BITS, lengths)]


def packed_table(keys: np.ndarray, lengths: np.ndarray, entries: np.ndarray) -> Table:
    """The inverse of `table_rows`: a table with no spare room, which can only be read."""
    index = build_index(keys, (lengths.cumsum() - lengths) << _LENGTH_BITS | lengths, len(keys))
    used = np.array([len(keys), len(entries)])
    # NumPy's copy, unlike the kernel's array, gets huge pages, which random reads need.
    return Table(np.array(index), entries, np.zeros((0, 2), np.float32), used)


def table_from_entries(keys: np.ndarray, labels: np.ndarray, values: np.ndarray) -> Table:
    """A packed table of (key, label, two numbers). Repeats of a key and label are added up."""
    order = np.lexsort((labels, keys))
    keys, labels = keys[order], labels[order]
    firsts = np.flatnonzero(np.diff(keys, prepend=0) | np.diff(labels, prepend=-1))
    entries = np.column_stack([labels[firsts], np.add.reduceat(values[order], firsts)])
    return packed_table(*np.unique(keys[firsts], return_counts=True), entries.astype(np.float32))


def pruned(table: Table, smallest: float, n_labels: int) -> Table:
    """A packed copy without the entries whose numbers are both smaller than this."""
    keys, lengths, entries = table_rows(table)
    rows = np.repeat(np.arange(len(keys)), lengths)
    keep = np.maximum(abs(entries[:, 1]), abs(entries[:, 2])) > smallest
    kept = np.bincount(rows[keep], minlength=len(keys))
    keep |= (3 * kept >= n_labels)[rows] & (lengths == n_labels)[rows]  # full rows read faster
    kept = np.bincount(rows[keep], minlength=len(keys))
    return packed_table(keys[kept > 0], kept[kept > 0], entries[keep])


def writable(table: Table) -> Table:
    """The table itself, or a copy of a packed one with the room that `insert` counts on."""
    if len(table.squares) == len(table.entries):
        return table
    keys, lengths, packed = table_rows(table)
    rooms = 2 ** np.ceil(np.log2(np.maximum(lengths, 2))).astype(np.int64)
    starts = rooms.cumsum() - rooms
    entries = np.zeros((rooms.sum(), 3), np.float32)
    entries[_row_entries(starts, lengths)] = packed
    index = build_index(keys, starts << _LENGTH_BITS | lengths, len(keys))
    # AdaGrad's history is not saved. Large weights have seen much, so they resume slowly.
    squares = 10 * np.abs(entries[:, 1:])
    return Table(index, entries, squares, np.array([len(keys), len(entries)]))
