"""What training has shown of each word and phrase, kept in a `Table`.

Label 0 stands for "outside any slot" and label `1 + s` for slot `s`. A phrase's first number counts
the distinct queries in which it was a whole value (or, under label 0, a word outside), and a word's
second number counts the times that it was part of a value.
"""

import numpy as np

from ..kernels.index import mix
from ..kernels.jit import inlined, kernel
from ..kernels.table import Table, insert, reserve, row_of
from .words import LOWER

MAX_PHRASE = 12
_QUERY = -2  # starts the keys that remember which queries are counted already


@inlined
def phrase_key(attributes: np.ndarray, start: int, end: int) -> int:
    key = attributes[start, LOWER]
    for t in range(start + 1, end):
        key = mix(key, attributes[t, LOWER] << 1)
    return key


@kernel
def _count(lexicon: Table, key: int, label: int, part: int) -> Table:
    # A huge label count keeps rows from being filled up with labels that they never had.
    start, end = row_of(lexicon.index, key)
    lexicon = reserve(lexicon, 1, 2 * (end - start) + 2)
    lexicon.entries[insert(lexicon, key, label, 1 << 30), part] += 1
    return lexicon


@kernel
def record_queries(
    lexicon: Table, attributes: np.ndarray, offsets: np.ndarray, tags: np.ndarray, slots: np.ndarray
) -> tuple[Table, np.ndarray]:
    """Count the queries that are new to the lexicon, and say which those were.

    tags: For each word, 0 outside, `1 + 2 * label` to begin, one more to continue, -1 if unknown.
    slots: The slot of each label. The roles of one slot share its entries.
    """
    is_new = np.zeros(len(offsets) - 1, np.bool_)
    for query in range(len(is_new)):
        first, last = offsets[query], offsets[query + 1]
        key = _QUERY
        for t in range(first, last):
            key = mix(mix(key, attributes[t, LOWER] << 1), tags[t] << 1)
        start, end = row_of(lexicon.index, key)
        if first == last or start < end:
            continue
        is_new[query] = True
        lexicon = _count(lexicon, key, 0, 2)
        for t in range(first, last):
            if tags[t] == 0:
                lexicon = _count(lexicon, attributes[t, LOWER], 0, 1)
            elif tags[t] > 0:
                label = 1 + slots[(tags[t] - 1) // 2]
                lexicon = _count(lexicon, attributes[t, LOWER], label, 2)
                if tags[t] % 2:
                    key = phrase_key(attributes, t, span_end(tags, t, last))
                    lexicon = _count(lexicon, key, label, 1)
    return lexicon, is_new


@inlined
def span_end(tags: np.ndarray, start: int, limit: int) -> int:
    """Where the span that begins at `start` ends."""
    end = start + 1
    while end < limit and tags[end] == tags[start] + 1:
        end += 1
    return end


@kernel
def value_counts(lexicon: Table, attributes: np.ndarray, n_slots: int) -> np.ndarray:
    """How often these words together were a value of each slot."""
    counts = np.zeros(n_slots)
    start, end = row_of(lexicon.index, phrase_key(attributes, 0, len(attributes)))
    for entry in range(start, end):
        if lexicon.entries[entry, 0] > 0:
            counts[int(lexicon.entries[entry, 0]) - 1] = lexicon.entries[entry, 1]
    return counts


@kernel
def word_counts(lexicon: Table, attributes: np.ndarray) -> np.ndarray:
    """For each word, how often it was outside any slot and how often inside one."""
    counts = np.zeros((len(attributes), 2))
    for t in range(len(attributes)):
        start, end = row_of(lexicon.index, attributes[t, LOWER])
        for entry in range(start, end):
            if lexicon.entries[entry, 0] == 0:
                counts[t, 0] = lexicon.entries[entry, 1]
            else:
                counts[t, 1] += lexicon.entries[entry, 2]
    return counts
