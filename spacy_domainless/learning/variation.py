"""Varied copies of training queries: other values in the same slots, and no capitals."""

import random
import string
from collections.abc import Sequence

from . import sizes
from .annotation import Gold

_POOL_SIZE = 20_000  # values remembered for each slot


class Variation:
    """Remembers the values that it is shown. The roles of a slot share theirs."""

    def __init__(self, swap_rate: float, lower_rate: float) -> None:
        self.swap_rate, self.lower_rate = swap_rate, lower_rate
        self.reset(sizes.PRESET_QUERIES)

    def reset(self, n_queries: int) -> None:
        # Tuples of strings, which the garbage collector learns to pass over.
        self.pools: dict[str, list[tuple[str, ...]]] = {}
        self.invented_share = sizes.invented_share(n_queries)

    def remember(self, gold: Gold) -> None:
        for start, end, (slot, _) in gold.spans:
            pool = self.pools.setdefault(slot, [])
            if len(pool) < _POOL_SIZE:
                pool.append(tuple(gold.tokens[start:end]))
            else:
                pool[random.randrange(_POOL_SIZE)] = tuple(gold.tokens[start:end])

    def vary(self, gold: Gold, may_move: bool) -> Gold:
        if may_move and gold.spans and not gold.missing and random.random() < self.swap_rate:
            gold = self._swapped(gold)
        if random.random() < self.lower_rate:
            gold = Gold([token.lower() for token in gold.tokens], *gold[1:])
        return gold

    def _swapped(self, gold: Gold) -> Gold:
        tokens: list[str] = []
        spans, done = [], 0
        for start, end, label in gold.spans:
            pool = self.pools.get(label[0]) or [tuple(gold.tokens[start:end])]
            value = pool[int(random.random() * len(pool))]
            if (
                self.invented_share
                and _is_rare_name(value, pool)
                and random.random() < self.invented_share
            ):
                value = tuple(map(_invented, value))
            tokens += gold.tokens[done:start]
            spans.append((len(tokens), len(tokens) + len(value), label))
            tokens += value
            done = end
        return Gold(tokens + gold.tokens[done:], spans, [], gold.domain)


def _is_rare_name(value: tuple[str, ...], pool: Sequence[tuple[str, ...]]) -> bool:
    """Names that occur once show where new ones will come. Inventing common nouns costs F1."""
    return any(word[:1].isupper() for word in value) and pool.count(value) == 1


def _invented(word: str) -> str:
    """A word of the same shape that nobody has seen, from which only the context can be learned."""
    alphabets = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
    return "".join(
        random.choice(next((own for own in alphabets if letter in own), letter)) for letter in word
    )
