"""Varied copies of training queries: other values, another order, and careless typing."""

import string
from collections.abc import Sequence
from random import random, randrange

from ..schema.labels import Label
from . import sizes, typed_text
from .annotation import Gold
from .typed_text import Parts, pick

_POOL_SIZE = 20_000  # values remembered for each slot, and words outside values
# The chance of each change in a query that is typed carelessly.
_TAIL, _GREETING, _MARK, _NUMBERS, _SLIP, _CAPITAL = 0.4, 0.2, 0.1, 0.5, 0.5, 0.2
_UNLISTED = 0.15  # the share of tails and greetings that are made of any words
_OUTSIDE_COST = 1.5  # if every query were typed carelessly
_LONGER_NAME = 0.3  # the share of invented names that get one more word


class Variation:
    """Remembers the values that it is shown. The roles of a slot share theirs."""

    def __init__(self, swap_rate: float, lower_rate: float, careless_rate: float, lang: str):
        """swap_rate: The share of queries whose values are swapped for others of the same slot.
        lower_rate: The share that is lower-cased.
        careless_rate: The share that gets some of the changes in `typed_text`.
        """
        self.swap_rate, self.lower_rate, self.careless_rate = swap_rate, lower_rate, careless_rate
        self.lang = lang
        self.reset(sizes.PRESET_QUERIES)

    @property
    def outside_cost(self) -> float:
        """What decoding takes from O, which the careless copies make too likely."""
        return _OUTSIDE_COST * self.careless_rate

    def reset(self, n_queries: int) -> None:
        # Tuples of strings, which the garbage collector learns to pass over.
        self.pools: dict[str, list[tuple[str, ...]]] = {}
        self.carriers: list[str] = []  # words outside values that do not lead up to one
        self.has_capitals = False
        self.invented_share = sizes.invented_share(n_queries)

    def remember(self, gold: Gold) -> None:
        parts, labels = _split(gold)
        for value, (slot, _) in zip(parts[1::2], labels, strict=True):
            _add_to_pool(self.pools.setdefault(slot, []), tuple(value))
        if not gold.missing and (words := [*filter(str.isalpha, sum(parts[::2], []))]):
            _add_to_pool(self.carriers, pick(words).lower())
        self.has_capitals = self.has_capitals or any(map(str.istitle, gold.tokens))

    def vary(self, gold: Gold, may_move: bool) -> Gold:
        """Draw a copy of a query. It may be the query itself.

        may_move: Whether its words may change their places. A tail can be added in any case.
        """
        is_swapped = may_move and gold.spans and random() < self.swap_rate
        is_careless = random() < self.careless_rate
        if (is_swapped or is_careless) and gold.tokens and not gold.missing:
            parts, labels = _split(gold)
            if is_swapped:
                parts[1::2] = map(self._other_value, parts[1::2], labels)
                if random() < self.invented_share:
                    _reorder(parts, labels)
            if is_careless:
                self._type_carelessly(parts, may_move)
            gold = _joined(parts, labels, gold.domain)
        if self.has_capitals and random() < self.lower_rate:
            gold = Gold([token.lower() for token in gold.tokens], *gold[1:])
        return gold

    def _other_value(self, own: list[str], label: Label) -> list[str]:
        pool = self.pools.get(label[0])
        value = pick(pool) if pool else tuple(own)
        if pool and random() < self.invented_share and _is_rare_name(value, pool):
            longer = value[-1:] if value[-1].istitle() and random() < _LONGER_NAME else ()
            return [*map(_invented, value + longer)]
        return list(value)

    def _type_carelessly(self, parts: Parts, may_move: bool) -> None:
        words = typed_text.typed_words(self.lang)
        if may_move and random() < _SLIP:
            typed_text.add_slip(parts)
        if may_move and random() < _NUMBERS:
            typed_text.respell_numbers(parts, words)
        if random() < _TAIL:
            typed_text.add_tail(parts, self._phrase(words.tails), words)
        if may_move and random() < _GREETING:
            typed_text.add_greeting(parts, self._phrase(words.greetings), words)
        if may_move and random() < _MARK:
            typed_text.add_mark(parts, words)
        if self.has_capitals and random() < _CAPITAL:
            first = next(part for part in parts if part)
            first[0] = first[0][:1].upper() + first[0][1:]

    def _phrase(self, listed: list[list[str]]) -> list[str]:
        """Draw a listed phrase, or one that no list would have."""
        if listed and (random() >= _UNLISTED or not self.carriers):
            return pick(listed)
        words = [pick(self.carriers) for _ in range(pick((1, 2, 3)) if self.carriers else 0)]
        return words + [_invented(pick(words))] * (random() < 0.5) if words else []


def _add_to_pool(pool: list, item: object) -> None:
    if len(pool) < _POOL_SIZE:
        pool.append(item)
    else:
        pool[randrange(_POOL_SIZE)] = item


def _split(gold: Gold) -> tuple[Parts, list[Label]]:
    """Cut a query into its parts, and list the label of each value."""
    parts: Parts = []
    done = 0
    for start, end, _ in gold.spans:
        parts += gold.tokens[done:start], gold.tokens[start:end]
        done = end
    return [*parts, gold.tokens[done:]], [label for _, _, label in gold.spans]


def _joined(parts: Parts, labels: Sequence[Label], domain: str | None) -> Gold:
    tokens, spans = parts[0], []
    for value, after, label in zip(parts[1::2], parts[2::2], labels, strict=True):
        spans.append((len(tokens), len(tokens) + len(value), label))
        tokens += value + after
    return Gold(tokens, spans, [], domain)


def _reorder(parts: Parts, labels: list[Label]) -> None:
    """Swap the last two values with the word before each: `from X to Y` becomes `to Y from X`.

    Only where a value ends the query. In languages that put such words after a value, few do.
    """
    if len(labels) > 1 and not any(map(str.isalnum, parts[-1])):
        before, first, between, second, _ = parts[-5:]
        if before and len(between) == 1:
            parts[-5:-1] = before[:-1] + between, second, before[-1:], first
            labels[-2:] = labels[-1], labels[-2]


def _is_rare_name(value: tuple[str, ...], pool: Sequence[tuple[str, ...]]) -> bool:
    """Names that occur once show where new ones will come. Inventing common nouns costs F1."""
    return any(word[:1].isupper() for word in value) and pool.count(value) == 1


def _invented(word: str) -> str:
    """Make a word of the same shape that nobody has seen, which only its context can tag."""
    alphabets = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
    return "".join(pick(next((own for own in alphabets if c in own), c)) for c in word)
