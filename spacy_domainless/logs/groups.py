"""Groups of similar queries, among those that fit no intent. Each may be an intent to add."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from .reading import LoggedQuery
from .vectors import nearest_neighbours, spelling_vectors, words_of

SMALLEST = 3  # distinct queries in a group
LEAST_COSINE = 0.22  # of a member to the other members, on average
_NEIGHBOURS = 10
_ROUNDS = 3


class Group(NamedTuple):
    """words: Those that most set the group apart. queries: The most typical first."""

    words: list[str]
    queries: list[LoggedQuery]

    @property
    def times(self) -> int:
        return sum(query.times for query in self.queries)


def find_groups(queries: Sequence[LoggedQuery], stop_words: Collection[str]) -> list[Group]:
    """Grow a group from each query that has close neighbours. The most asked come first."""
    vectors = spelling_vectors([query.text for query in queries])
    near, cosines = nearest_neighbours(vectors, _NEIGHBOURS)
    is_close = cosines >= LEAST_COSINE
    is_free = np.ones(len(queries), dtype=bool)
    uses = _count_words(queries)
    groups = []
    for seed in np.argsort(-(cosines * is_close).sum(axis=1), kind="stable"):
        members = near[seed][is_close[seed] & is_free[near[seed]]]
        if is_free[seed] and len(members := _grow(members, vectors, is_free)) >= SMALLEST:
            is_free[members] = False
            found = [queries[i] for i in members]
            groups.append(Group(_typical_words(found, uses, stop_words), found))
    return sorted(groups, key=lambda group: -group.times)


def _grow(members: np.ndarray, vectors: np.ndarray, is_free: np.ndarray) -> np.ndarray:
    """Replace the members with the free rows that are close to them, the closest first."""
    for _ in range(_ROUNDS):
        if len(members) < SMALLEST:
            break
        totals = vectors @ vectors[members].sum(axis=0)
        means = totals / len(members)
        means[members] = (totals[members] - 1) / (len(members) - 1)  # not counting itself
        members = np.flatnonzero(is_free & (means >= LEAST_COSINE))
        members = members[np.argsort(-means[members], kind="stable")]
    return members


def _count_words(queries: Sequence[LoggedQuery]) -> Counter[str]:
    return Counter(word for query in queries for word in dict.fromkeys(words_of(query.text)))


def _typical_words(
    queries: Sequence[LoggedQuery], uses: Counter[str], stop_words: Collection[str]
) -> list[str]:
    """The words that many of these queries have, and few others."""
    counts = _count_words(queries)
    shared = [word for word, count in counts.items() if count > 1 and "0" not in word]
    words = [word for word in shared if word not in stop_words] or shared
    return sorted(words, key=lambda word: -(counts[word] ** 2) / uses[word])[:3]
