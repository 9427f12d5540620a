"""The queries of a log that are most worth annotating."""

import heapq
from collections.abc import Iterable
from math import log as logarithm
from typing import NamedTuple

from ..results import Result
from .picking import doubt, pick_unlike
from .reading import LoggedQuery
from .vectors import spelling_vectors

MOST_SUGGESTED = 10_000
SHORTLIST = 25  # queries for each one that is picked
LONGEST_SHORTLIST = 20_000
MOST_GROUPED = 5000


class Suggestion(NamedTuple):
    query: LoggedQuery
    result: Result
    doubt: float

    @property
    def worth(self) -> float:
        """Repeats count, but so little that a common query must still be in some doubt."""
        return self.doubt * (1 + logarithm(self.query.times))


class Suggestions(NamedTuple):
    """out_of_scope: The most frequent of the `n_out_of_scope` queries that got no intent."""

    picked: list[Suggestion]
    out_of_scope: list[LoggedQuery]
    n_parsed: int
    n_out_of_scope: int


def suggest(parsed: Iterable[tuple[LoggedQuery, Result]], count: int) -> Suggestions:
    """Pick queries that are in doubt, frequent and unlike each other, the best first.

    parsed: Distinct queries with their results, the most frequent first. Only a shortlist is kept.
    """
    if not 1 <= count <= MOST_SUGGESTED:
        raise ValueError(f"The count must be from 1 to {MOST_SUGGESTED:,}, not {count}.")
    size = min(SHORTLIST * count, LONGEST_SHORTLIST)
    heap: list[tuple[float, int, Suggestion]] = []
    outside: list[LoggedQuery] = []
    n_parsed = n_outside = 0
    for query, result in parsed:
        n_parsed += 1
        if not any(map(str.isalnum, query.text)):
            continue
        one = Suggestion(query, result, doubt(result))
        keep = heapq.heappush if len(heap) < size else heapq.heappushpop
        keep(heap, (one.worth, -n_parsed, one))
        if result.intent is None and result.intent_score is not None:
            n_outside += 1
            if len(outside) < MOST_GROUPED:
                outside.append(query)
    shortlist = [one for _, _, one in sorted(heap, reverse=True)]
    vectors = spelling_vectors([one.query.text for one in shortlist])
    picked = pick_unlike([one.worth for one in shortlist], vectors, count)
    return Suggestions([shortlist[i] for i in picked], outside, n_parsed, n_outside)
