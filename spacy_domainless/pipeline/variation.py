"""Varied copies of training queries: other values in the same slots, and no capitals."""

import random
from collections.abc import Sequence

from .gold import Gold

_POOL_SIZE = 20_000  # values remembered for each slot


class Variation:
    """Remembers the values that it is shown. The roles of a slot share theirs."""

    def __init__(self, swap_rate: float, lower_rate: float) -> None:
        self.swap_rate, self.lower_rate = swap_rate, lower_rate
        self.pools: dict[str, list[list[str]]] = {}

    def remember(self, gold: Gold) -> None:
        for start, end, (slot, _) in gold.spans:
            pool = self.pools.setdefault(slot, [])
            if len(pool) < _POOL_SIZE:
                pool.append(gold.tokens[start:end])
            else:
                pool[random.randrange(_POOL_SIZE)] = gold.tokens[start:end]

    def vary(self, gold: Gold, may_swap: bool) -> Gold:
        if may_swap and gold.spans and not gold.missing and random.random() < self.swap_rate:
            gold = self._swapped(gold)
        if random.random() < self.lower_rate:
            gold = Gold([token.lower() for token in gold.tokens], *gold[1:])
        return gold

    def _swapped(self, gold: Gold) -> Gold:
        tokens: list[str] = []
        spans, done = [], 0
        for start, end, label in gold.spans:
            pool: Sequence[list[str]] = self.pools.get(label[0]) or [gold.tokens[start:end]]
            value = pool[int(random.random() * len(pool))]
            tokens += gold.tokens[done:start]
            spans.append((len(tokens), len(tokens) + len(value), label))
            tokens += value
            done = end
        return Gold(tokens + gold.tokens[done:], spans, [], gold.domain)
