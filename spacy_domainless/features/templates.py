"""The features of one query.

A feature is a row of key, first word and end word: it holds for that range of words. So "this word
stands somewhere to the left" is looked up once, not once for each word that it reaches.
"""

import numpy as np

from ..kernels.index import locate, mix
from ..kernels.jit import inlined, kernel
from ..kernels.table import Table, row_of
from .clusters import PATH_BITS
from .lexicon import MAX_PHRASE, span_end, word_counts
from .words import (
    CASE,
    LOWER,
    PATTERN,
    PREFIX3,
    PREFIX5,
    SHAPE,
    SUFFIX2,
    SUFFIX3,
    SUFFIX4,
)

_REACH = 12  # of "somewhere to the left" and "to the right"
_EDGE = 1  # any attribute, beyond either end of the query
_MAX_VALUE_FEATURES = 12  # for each word, on average
_MAX_PER_WORD = 36 + _MAX_VALUE_FEATURES
# How training has seen a word. A carrier is mostly outside slots; one more is nearly always so.
_UNKNOWN, _VALUE, _MIXED, _CARRIER = range(1, 5)

# The templates. Their numbers are part of the saved keys.
_BIAS, _FIRST_LOCAL = 0, 1
_WORD_TO_THE_LEFT, _WORD_TO_THE_RIGHT = 30, 31
_CLUSTER, _CLUSTER_BEFORE, _CLUSTER_AFTER = 32, 33, 34
_WHOLE_VALUE, _VALUE_START, _VALUE_MIDDLE, _VALUE_END = range(40, 44)
_OPENER, _CLOSER, _OPENER_AND_CLOSER, _KINDS, _KIND_AFTER_WORD, _KIND_BEFORE_WORD = range(50, 56)
_QUERY_BIGRAM, _FIRST_QUERY_ATTRIBUTE = 1, 2


@inlined
def _at(attributes: np.ndarray, t: int, column: int) -> int:
    return attributes[t, column] if 0 <= t < len(attributes) else _EDGE


@inlined
def _put(features: np.ndarray, count: int, template: int, part: int, first: int, end: int) -> int:
    if part == 0 or first >= end:
        return count
    features[count, 0], features[count, 1], features[count, 2] = (
        mix(template << 1, part),
        first,
        end,
    )
    return count + 1


@inlined
def _pair(left: int, right: int) -> int:
    return mix(left, right << 1)


@kernel
def tagger_features(
    attributes: np.ndarray,
    lexicon: Table,
    clusters: np.ndarray,
    gold_tags: np.ndarray,
    slots: np.ndarray,
    with_context: bool,
) -> np.ndarray:
    """N-grams up to 3, affixes, shapes, patterns, clusters and known values.

    gold_tags: In training, the query's tags as `record_queries` takes them; else empty. The query's
        own values are then left out of the lexicon, which would otherwise be right every time.
    with_context: Also give the features that the paper does not have.
    """
    n = len(attributes)
    out = np.empty((n * _MAX_PER_WORD + 1, 3), np.int64)
    m = _put(out, 0, _BIAS, 1, 0, n)
    for t in range(n):
        word = attributes[t, LOWER]
        before, after = _at(attributes, t - 1, LOWER), _at(attributes, t + 1, LOWER)
        far_before, far_after = _at(attributes, t - 2, LOWER), _at(attributes, t + 2, LOWER)
        shapes = _pair(_at(attributes, t - 1, SHAPE), attributes[t, SHAPE])
        cases = _pair(_at(attributes, t - 1, CASE), _at(attributes, t + 1, CASE))
        parts = (
            word,
            before,
            after,
            far_before,
            far_after,
            _pair(before, word),
            _pair(word, after),
            _pair(far_before, before),
            _pair(after, far_after),
            _pair(_pair(before, word), after),
            attributes[t, PREFIX3],
            attributes[t, PREFIX5],
            attributes[t, SUFFIX2],
            attributes[t, SUFFIX3],
            attributes[t, SHAPE],
            _pair(shapes, _at(attributes, t + 1, SHAPE)),
            attributes[t, CASE],
            _pair(cases, attributes[t, CASE]) if attributes[t, CASE] else 0,
            attributes[t, PATTERN],
        )
        for template in range(len(parts)):
            m = _put(out, m, _FIRST_LOCAL + template, parts[template], t, t + 1)
        path = clusters[locate(clusters, word), 1]
        if path:
            for bits in (4, 6, 10, PATH_BITS):
                m = _put(out, m, _CLUSTER, path >> (PATH_BITS - bits), t, t + 1)
            m = _put(out, m, _CLUSTER_BEFORE, path, t + 1, min(n, t + 2))
            m = _put(out, m, _CLUSTER_AFTER, path, max(0, t - 1), t)
    counts = word_counts(lexicon, attributes)
    if with_context:
        m = _put_context(out, m, attributes, counts, gold_tags)
    return out[: _put_values(out, m, attributes, counts, lexicon, gold_tags, slots)]


@kernel
def _put_context(
    out: np.ndarray, m: int, attributes: np.ndarray, counts: np.ndarray, gold_tags: np.ndarray
) -> int:
    """Distant words; how familiar each word is; and the carrier words around a run of others, as
    `add` and `to` stand around a title of any length.
    """
    n = len(attributes)
    kinds = np.zeros(n + 1, np.int64)
    for t in range(n):
        own = gold_tags[t] if len(gold_tags) else -1
        outside, inside = counts[t, 0] - (own == 0), counts[t, 1] - (own > 0)
        if outside >= 3 and outside > inside:
            kinds[t] = _CARRIER + (outside > 4 * inside)
        else:
            kinds[t] = _MIXED if outside >= 1 else _VALUE if inside >= 1 else _UNKNOWN
    left, right = -1, 0
    for t in range(n):
        word, kind = attributes[t, LOWER], kinds[t]
        m = _put(out, m, _WORD_TO_THE_LEFT, word, t + 1, min(n, t + 1 + _REACH))
        m = _put(out, m, _WORD_TO_THE_RIGHT, word, max(0, t - _REACH), t)
        while right <= t or (right < n and kinds[right] < _CARRIER):
            right += 1
        opener, closer = _at(attributes, left, LOWER), _at(attributes, right, LOWER)
        m = _put(out, m, _OPENER, _pair(opener, min(t - left, 2)), t, t + 1)
        m = _put(out, m, _CLOSER, _pair(closer, min(right - t, 2)), t, t + 1)
        m = _put(out, m, _OPENER_AND_CLOSER, _pair(opener, closer), t, t + 1)
        m = _put(out, m, _KINDS, _pair(_pair(kind << 1, kinds[t - 1]), kinds[t + 1]), t, t + 1)
        m = _put(out, m, _KIND_AFTER_WORD, _pair(_at(attributes, t - 1, LOWER), kind), t, t + 1)
        m = _put(out, m, _KIND_BEFORE_WORD, _pair(_at(attributes, t + 1, LOWER), kind), t, t + 1)
        left = t if kind >= _CARRIER else left
    return m


@kernel
def _put_values(
    out: np.ndarray,
    m: int,
    attributes: np.ndarray,
    counts: np.ndarray,
    lexicon: Table,
    gold_tags: np.ndarray,
    slots: np.ndarray,
) -> int:
    """Mark the first, inner and last words of each phrase that training had as a value."""
    n = len(attributes)
    index, entries = lexicon.index, lexicon.entries
    for start in range(n):
        own_label = own_end = 0
        if len(gold_tags) and gold_tags[start] > 0 and gold_tags[start] % 2:
            own_label = 1 + slots[gold_tags[start] // 2]
            own_end = span_end(gold_tags, start, n)
        key = attributes[start, LOWER]
        for end in range(start + 1, min(n, start + MAX_PHRASE) + 1):
            if counts[end - 1, 1] == 0:  # a word that was in no value
                break
            if end > start + 1:
                key = _pair(key, attributes[end - 1, LOWER])
            first, last = row_of(index, key)
            for entry in range(first, last):
                label = int(entries[entry, 0])
                count = entries[entry, 1] - (label == own_label and end == own_end)
                if label == 0 or count < 1 or m + 3 > len(out):
                    continue
                if end == start + 1:
                    m = _put(out, m, _WHOLE_VALUE, label, start, end)
                else:
                    m = _put(out, m, _VALUE_START, label, start, start + 1)
                    m = _put(out, m, _VALUE_MIDDLE, label, start + 1, end - 1)
                    m = _put(out, m, _VALUE_END, label, end - 1, end)
    return m


@kernel
def query_features(attributes: np.ndarray) -> np.ndarray:
    """Word and character n-grams of the query as a whole, which counts as one position."""
    n = len(attributes)
    out = np.empty((8 * n + 2, 3), np.int64)
    m = _put(out, 0, _BIAS, 1, 0, 1)
    for t in range(n + 1):
        m = _put(
            out,
            m,
            _QUERY_BIGRAM,
            _pair(_at(attributes, t - 1, LOWER), _at(attributes, t, LOWER)),
            0,
            1,
        )
    for t in range(n):
        for column in (LOWER, PREFIX3, PREFIX5, SUFFIX4):
            m = _put(out, m, _FIRST_QUERY_ATTRIBUTE + column, attributes[t, column], 0, 1)
    return out[:m]
