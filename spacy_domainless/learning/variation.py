"""Varied copies of training queries: other values in the same slots, and no capitals."""

import random
import string
from collections import Counter
from collections.abc import Sequence

from .annotation import Gold

_POOL_SIZE = 20_000  # values remembered for each slot
_SMALL_DATA = 3000  # queries. With fewer, most values that users will say are not in the data.
_INVENTED_SHARE = 0.8  # of the rare names that are swapped in, at most


class Variation:
    """Remembers the values that it is shown. The roles of a slot share theirs."""

    def __init__(self, swap_rate: float, lower_rate: float) -> None:
        self.swap_rate, self.lower_rate = swap_rate, lower_rate
        self.reset(_SMALL_DATA)

    def reset(self, n_queries: int) -> None:
        # Tuples of strings, which the garbage collector learns to pass over.
        self.pools: dict[str, list[tuple[str, ...]]] = {}
        self._capitalised: Counter[tuple[str, str]] = Counter()  # by slot and word
        self._n_once: Counter[str] = Counter()  # by slot, the words that stand there once
        self.invented_share = _INVENTED_SHARE * max(0.0, 1 - n_queries / _SMALL_DATA)

    def remember(self, gold: Gold) -> None:
        for start, end, (slot, _) in gold.spans:
            pool = self.pools.setdefault(slot, [])
            if len(pool) < _POOL_SIZE:
                pool.append(tuple(gold.tokens[start:end]))
                for word in filter(str.istitle, pool[-1]):
                    self._capitalised[slot, word] += 1
                    self._n_once[slot] += {1: 1, 2: -1}.get(self._capitalised[slot, word], 0)
            else:
                pool[random.randrange(_POOL_SIZE)] = tuple(gold.tokens[start:end])

    def takes_new_names(self, slot: str) -> bool:
        """Whether capitalised words that are new to the slot keep coming: not so for a date."""
        return self._n_once[slot] >= 0.2 * len(self.pools.get(slot, ()))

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
