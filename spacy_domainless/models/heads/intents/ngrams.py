"""Queries as normalised TF-IDF vectors, and a linear model on them as a `Table` to look up.

The features are the character n-grams of words, and pairs of words. A row of the table holds the
square of a feature's value as label 0, and its value times each intent's weight after that. Each
known word has a row too, which is the sum of its n-grams'.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....kernels.index import home, locate, with_room
from ....kernels.jit import inlined, kernel, prefetch
from ....kernels.table import Table, packed_table, row_of, table_from_entries, table_rows
from .terms import Spelling, count_grams, gram_key, gram_scale, read_terms, spell
from .typos import add_slips

_PAIR_SCALE = 0.35
_IDF_POWER = 0.6
_UNKNOWN = 2.0  # times the value of the rarest feature: what training never saw speaks against all


class Features(NamedTuple):
    """A sparse matrix with a row of about unit length for each query."""

    offsets: np.ndarray  # (n_queries + 1,): where each query's cells start
    columns: np.ndarray  # (n_cells,)
    values: np.ndarray  # (n_cells,)
    keys: np.ndarray  # (n_columns,)
    idf: np.ndarray  # (n_columns,)


def unknown_idf(n_queries: int) -> float:
    """Give the value of a feature that none of so many training queries has."""
    return float(_UNKNOWN * _idf(np.zeros(1), n_queries)[0])


def _idf(counts: np.ndarray, n_queries: int) -> np.ndarray:
    return (np.log((1 + n_queries) / (1 + counts)) + 1) ** _IDF_POWER


def make_features(texts: Sequence[str]) -> Features:
    """Vectorize the training queries."""
    n_queries = len(texts)
    offsets, columns, scales, keys, counts = _number_features(spell(texts), n_queries)
    idf = _idf(counts, n_queries).astype(np.float32)
    values, rows = scales * idf[columns], np.repeat(np.arange(n_queries), np.diff(offsets))
    # A feature that two words share has two cells, as it has in the rows of those words.
    lengths = np.sqrt(np.bincount(rows, values**2, n_queries)).astype(np.float32)
    return Features(offsets, columns, values / lengths[rows], keys, idf)


@kernel
def _number_features(spelling: Spelling, n_queries: int) -> tuple[np.ndarray, ...]:
    """RETURNS: Offsets, columns and scales; then each column's key, and its number of queries."""
    codes = np.frombuffer(spelling, np.uint32)
    most = 3 * len(codes)
    offsets, columns = np.zeros(n_queries + 1, np.int64), np.empty(most, np.uint32)
    scales, found = np.empty(most, np.float32), np.empty((most, 3), np.int64)
    index, nothing = np.zeros((16, 2), np.int64), np.zeros((16, 2), np.int64)
    at = n_cells = n_columns = 0
    for query in range(n_queries):
        terms, letters, at = read_terms(codes, at, nothing, nothing)
        index = with_room(index, n_columns + 3 * len(letters))
        for term in range(len(terms)):
            start, end = terms[term, 1], terms[term, 2]
            n_grams = count_grams(start, end) if end else 1
            for gram in range(n_grams):
                key = gram_key(letters, start, gram) if end else terms[term, 0]
                row = locate(index, key)
                if not index[row, 0]:
                    index[row, 0], index[row, 1] = key, n_columns
                    found[n_columns, 0], found[n_columns, 1], found[n_columns, 2] = key, 0, -1
                    n_columns += 1
                column = index[row, 1]
                found[column, 1] += found[column, 2] != query
                found[column, 2] = query
                columns[n_cells] = column
                scales[n_cells] = gram_scale(n_grams) if end else _PAIR_SCALE
                n_cells += 1
        offsets[query + 1] = n_cells
    return offsets, columns[:n_cells], scales[:n_cells], found[:n_columns, 0], found[:n_columns, 1]


Entries = tuple[np.ndarray, np.ndarray, np.ndarray]  # keys, labels and numbers


def _negligible(n_queries: int) -> float:
    """Give the size of entry that the table leaves out. More data makes larger weights."""
    return float(np.interp(n_queries, (3000, 10_000), (0.015, 0.07)))


def weight_entries(features: Features, weights: np.ndarray, first_intent: int) -> Entries:
    """List the table's entries for weights of shape (n_columns, some of the intents)."""
    weights = weights * features.idf[:, None]
    columns, intents = np.nonzero(abs(weights) > _negligible(len(features.offsets) - 1))
    return features.keys[columns], 1 + first_intent + intents, weights[columns, intents]


def make_table(
    features: Features, entries: list[Entries], texts: Sequence[str], n_intents: int
) -> Table:
    """Pack the weights, and add a row for each word of the training queries."""
    entries = [(features.keys, np.zeros(len(features.keys), int), features.idf**2), *entries]
    grams, words = _pack(entries), known_words(texts)
    keys, rows = np.zeros(len(words), np.int64), np.zeros((len(words), 1 + n_intents), np.float32)
    _sum_words(keys, rows, spell(words), grams.index, grams.entries, unknown_idf(len(texts)))
    keys, firsts = np.unique(keys, return_index=True)
    rows = rows[firsts]
    places, labels = np.nonzero(abs(rows) > _negligible(len(texts)))
    sums = _pack([(keys[places], labels, rows[places, labels])])
    return packed_table(*map(np.concatenate, zip(table_rows(grams), table_rows(sums), strict=True)))


def make_slips(texts: Sequence[str]) -> np.ndarray:
    """Index the words of the training queries for `meant_word`."""
    return _index_slips(spell(known_words(texts)))


def known_words(texts: Sequence[str]) -> list[str]:
    """List the distinct words, the most frequent first."""
    return [word for word, _ in Counter(" ".join(texts).split()).most_common()]


@kernel
def _index_slips(spelling: Spelling) -> np.ndarray:
    codes, at, nothing = np.frombuffer(spelling, np.uint32), 0, np.zeros((16, 2), np.int64)
    slips = with_room(nothing.copy(), 2 * len(codes))
    while at < len(codes):
        terms, letters, at = read_terms(codes, at, nothing, nothing)
        if len(terms):
            add_slips(slips, letters, terms[0, 1] + 1, terms[0, 2] - 1, terms[0, 0])
    return slips


@kernel
def word_keys(spelling: Spelling, known: np.ndarray, slips: np.ndarray) -> list[int]:
    """Give the key that the word on each line is read as, or 0 for a blank line."""
    codes, at = np.frombuffer(spelling, np.uint32), 0
    keys = []
    while at < len(codes):
        terms, _, at = read_terms(codes, at, known, slips)
        keys.append(terms[0, 0] if len(terms) else 0)
    return keys


def _pack(entries: list[Entries]) -> Table:
    keys, labels, numbers = map(np.concatenate, zip(*entries, strict=True))
    return table_from_entries(keys, labels, np.column_stack([numbers, np.zeros_like(numbers)]))


@kernel
def _sum_words(
    keys: np.ndarray,
    rows: np.ndarray,
    spelling: Spelling,
    index: np.ndarray,
    entries: np.ndarray,
    unknown: float,
) -> None:
    """Fill in the key and the row of the word on each line."""
    codes, at, nothing = np.frombuffer(spelling, np.uint32), 0, np.zeros((16, 2), np.int64)
    for word in range(len(keys)):
        terms, letters, at = read_terms(codes, at, nothing, nothing)
        if len(terms):
            keys[word] = terms[0, 0]
            _add_grams(rows[word], index, entries, letters, terms[0, 1], terms[0, 2], unknown)


@inlined
def _add_row(
    sums: np.ndarray, index: np.ndarray, entries: np.ndarray, key: int, scale: float
) -> bool:
    """RETURNS: Whether the key is known."""
    start, end = row_of(index, key)
    if start < end:
        sums[0] += scale * scale * entries[start, 1]
    for entry in range(np.uint64(start + 1), np.uint64(end)):
        sums[np.uint32(entries[entry, 0])] += np.float32(scale) * entries[entry, 1]
    return start < end


@inlined
def _add_grams(
    sums: np.ndarray,
    index: np.ndarray,
    entries: np.ndarray,
    letters: np.ndarray,
    start: int,
    end: int,
    unknown: float,
) -> None:
    scale = gram_scale(count_grams(start, end))
    for gram in range(count_grams(start, end)):
        if not _add_row(sums, index, entries, gram_key(letters, start, gram), scale):
            sums[0] += (scale * unknown) ** 2


@kernel
def ngram_scores(
    spelling: Spelling,
    index: np.ndarray,
    entries: np.ndarray,
    slips: np.ndarray,
    unknown: float,
    n_queries: int,
    n_intents: int,
) -> np.ndarray:
    """Score every intent for each query, from a table's arrays, `make_slips` and `unknown_idf`."""
    codes = np.frombuffer(spelling, np.uint32)
    scores, sums = np.empty((n_queries, n_intents), np.float32), np.empty(1 + n_intents, np.float32)
    at = 0
    for query in range(n_queries):
        terms, letters, at = read_terms(codes, at, index, slips)
        for term in range(len(terms)):
            prefetch(index, home(index, terms[term, 0]))
        for term in range(len(terms)):
            prefetch(entries, row_of(index, terms[term, 0])[0])
        sums[:] = 0
        for term in range(len(terms)):
            key, start, end = terms[term, 0], terms[term, 1], terms[term, 2]
            if _add_row(sums, index, entries, key, 1.0 if end else _PAIR_SCALE):
                continue
            if end:
                _add_grams(sums, index, entries, letters, start, end, unknown)
            else:
                sums[0] += (_PAIR_SCALE * unknown) ** 2
        scale = np.float32(1 / np.sqrt(sums[0]) if sums[0] > 0 else 0)
        for intent in range(n_intents):
            scores[query, intent] = scale * sums[1 + intent]
    return scores
