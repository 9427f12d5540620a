"""Varied copies for a frozen encoder. Each query has a few, so each is encoded only once."""

import random
from collections.abc import Callable

from .annotation import Gold

_N_COPIES = 2000  # of all the queries together
_MOST_COPIES = 12  # of one query
_FEWEST_COPIES = 0.25  # of one query, on average
_MOST_QUERIES = 50_000  # that have copies


class FixedCopies:
    def __init__(self, n_queries: int) -> None:
        self.mean = min(max(_N_COPIES / max(n_queries, 1), _FEWEST_COPIES), _MOST_COPIES)
        self.copies: dict[tuple, list[Gold | None]] = {}

    def choose(self, gold: Gold, vary: Callable[[Gold], Gold]) -> Gold:
        """Give the query or one of its copies, which is made when it is first chosen."""
        key = (*gold.tokens, *gold.spans, *gold.missing, gold.domain)
        if key not in self.copies and len(self.copies) < _MOST_QUERIES:
            self.copies[key] = [None] * int(self.mean + random.random())
        copies = self.copies.get(key, [])
        i = random.randrange(len(copies) + 1)
        if i == len(copies):
            return gold
        copy = copies[i] = copies[i] or vary(gold)
        return copy
