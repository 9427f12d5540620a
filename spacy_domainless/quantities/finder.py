"""Choosing the quantities of a text among the grammar's matches."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from spacy.util import get_lang_class

from .chart import GIVEN, OPEN, SURE, Edge
from .clock import CLOCK_FIELDS
from .cover import best_cover
from .grammar import KINDS, Grammar
from .words import UNSPACED, fold

_LONGEST_CACHED = 300  # Characters.
# What makes a match a piece of a code, such as `AB-1234`, `v1.2` or `bob2@example.com`.
_JOINED_BEFORE = re.compile(rf"(?:[^\W{UNSPACED}]|\w[-/_@^=]|\d[.,:])\Z")
_JOINED_AFTER = re.compile(rf"[^\W{UNSPACED}]|[-/_@=]\w|\^|[.,:]\d")


class Match(NamedTuple):
    """A quantity from `start` to `end` in characters, and the edges that read it as `kind`."""

    start: int
    end: int
    kind: str
    edges: tuple[Edge, ...]


def find_matches(grammar: Grammar, text: str, kinds: Collection[str]) -> Sequence[Match]:
    """The whole quantities of a text, of every kind, in order and without overlap.

    kinds: The kinds that are wanted. They win where the same words have several, and the one
        number in an amount or a duration is a match too if the whole is not wanted.
    """
    find = _find_cached if len(text) <= _LONGEST_CACHED else _find
    return find(grammar, text, frozenset(kinds))


def _find(grammar: Grammar, text: str, kinds: frozenset[str]) -> Sequence[Match]:
    words, places = grammar.split(text)
    matches: list[Match] = []
    for offset, edges in grammar.runs(words):
        matches += _Run(grammar, text, words, places, offset, kinds).matches(edges)
    for i in range(1, len(matches)):
        matches[i] = _share_day(grammar, text, matches[i], matches[i - 1])
    for i in reversed(range(len(matches) - 1)):
        matches[i] = _share_day(grammar, text, matches[i], matches[i + 1])
    return matches


def _share_day(grammar: Grammar, text: str, own: Match, other: Match) -> Match:
    """In `at 5pm or 7pm on Friday`, give a time without a day that of the time beside it."""
    if own.kind != "datetime" or other.kind != "datetime":
        return own
    gap = text[min(own.end, other.end) : max(own.start, other.start)]
    said = dict(min(other.edges, key=lambda edge: edge.cost).value)
    if "hour" not in said or not all(fold(w) in _folded(grammar, "lists") for w in gap.split()):
        return own
    day = frozenset(field for field in said.items() if field[0] not in CLOCK_FIELDS)
    mine = {key: value for edge in own.edges for key, value in edge.value}
    if not mine.keys() <= CLOCK_FIELDS:
        return own
    if own.start < other.start and mine.keys().isdisjoint(("half", "part")):  # `5 or 6 am`.
        is_before = mine.get("hour", 24) <= said["hour"] < 12
        day |= {(key, said[key]) for key in ("half", "part") if key in said and is_before}
    return own._replace(edges=tuple(edge._replace(value=edge.value | day) for edge in own.edges))


# The ruler, the tagger's evidence and the resolvers all ask about the same query.
_find_cached = lru_cache(maxsize=2048)(_find)


class _Run(NamedTuple):
    """A run of known words, which begins at `offset` among the text's words."""

    grammar: Grammar
    text: str
    words: list[str]
    places: list[tuple[int, int]]
    offset: int
    kinds: frozenset[str]

    def matches(self, edges: Sequence[Edge]) -> Iterator[Match]:
        spans: dict[tuple[int, int], list[Edge]] = defaultdict(list)
        for edge in edges:
            if not edge.flags & GIVEN and self._can_stand(edge):
                spans[edge.start, edge.end].append(edge)
        kinds = {span: self._kind(found) for span, found in spans.items()}
        merits = {span: self._merit(kinds[span], found) for span, found in spans.items()}
        chosen = [(*span, kinds[span]) for span in best_cover(merits)]
        number_ends = {end for _, end, kind in chosen if kind == "number"}
        number_starts = {start for start, _, kind in chosen if kind == "number"}
        for start, end, kind in chosen:
            if kind == "number" and (start in number_ends or end in number_starts):
                kind = "unread"  # One of a row, as in a phone number.
            elif kind in ("money", "duration") and kind not in self.kinds:
                start, end, kind = self._only_number(spans, start, end) or (start, end, kind)
            readings = tuple(edge for edge in spans[start, end] if edge.category == kind)
            first, last = self.offset + start + self._n_leading(kind, start, end), self.offset + end
            yield Match(self.places[first][0], self.places[last - 1][1], kind, readings)

    def _can_stand(self, edge: Edge) -> bool:
        """Whether the words around an edge let it be a quantity."""
        first, after = self.offset + edge.start, self.offset + edge.end
        if not edge.flags & SURE and not self._is_all(first, after):
            if edge.category != "number" or not self.grammar.is_number(self.words[first]):
                return False
            if edge.value == 1 and self.words[first].isalpha() and self._is_pronoun(first):
                return False
        if edge.flags & OPEN and self._is_content(after):
            return False
        is_counted = self.grammar.is_number(self.words[after - 1])
        if (
            is_counted
            and after < len(self.words)
            and fold(self.words[after]) in self.grammar.scales
        ):
            return False
        start, end = self.places[first][0], self.places[after - 1][1]
        if start and self.text[start - 1] != " ":
            if _JOINED_BEFORE.search(self.text, max(0, start - 2), start):
                return False
            is_priced = unicodedata.category(self.text[start - 1]) == "Sc"
            if is_priced and edge.category not in ("money", "number"):
                return False
        if _JOINED_AFTER.match(self.text, end):
            is_measured = edge.category == "number" and self._is_in("measures", after)
            return is_measured and not _JOINED_AFTER.match(self.text, self.places[after][1])
        return True

    def _is_all(self, first: int, after: int) -> bool:
        """Whether the text has nothing else but punctuation."""
        if len(self.words) - (after - first) > 3:
            return False
        return not any(word[-1].isalnum() for word in (*self.words[:first], *self.words[after:]))

    def _kind(self, edges: list[Edge]) -> str:
        """The kind that some words are taken for. A negative cost makes `unread` overrule."""
        if any(edge.category == "unread" and edge.cost < 0 for edge in edges):
            return "unread"
        found = {edge.category for edge in edges}
        return min(found & self.kinds or found, key=KINDS.index)

    def _merit(self, kind: str, edges: list[Edge]) -> float:
        """The words that a span accounts for. Of covers that tie, the best has the fewest bare
        numbers, then the fewest spans, then the cheapest, then the longest.
        """
        start, end = edges[0].start, edges[0].end
        n_words: float = (
            end - start - self.words[self.offset + start : self.offset + end].count(",")
        )
        # A word such as `at` must not make a part of a date outweigh the whole.
        n_words -= 0.8 * self._n_cues("datetime" if kind == "unread" else kind, start, end)
        cost = min(edge.cost for edge in edges if edge.category == kind)
        return n_words - 0.3 * (kind == "number") - 0.1 - cost / 100 + n_words**2 / 1e7

    def _only_number(
        self, spans: dict[tuple[int, int], list[Edge]], start: int, end: int
    ) -> tuple[int, int, str] | None:
        """The 3 of `3 nights`, but no number of `1 hour 30 minutes`, nor the 1.5 of `$1.5M`."""
        if "number" not in self.kinds:
            return None
        inside = [(a, b) for a in range(start, end) for b in range(a, end + 1) if (a, b) in spans]
        numbers = [span for span in inside if self._kind(spans[span]) == "number"]
        numbers = best_cover({span: self._merit("number", spans[span]) for span in numbers})
        if len(numbers) != 1:
            return None
        count = next(edge.value for edge in spans[numbers[0]] if edge.category == "number")
        for whole in spans[start, end]:
            if whole.category == "money" and whole.value[0] != count:
                return None
            if whole.category == "duration" and end - numbers[0][1] > 2:
                return None
        return *numbers[0], "number"

    def _n_cues(self, kind: str, start: int, end: int) -> int:
        """How many of a span's first words are such as `at`, which show that a quantity follows."""
        first, count = self.offset + start, 0
        while start + count + 1 < end and self._is_in(f"before_{kind}", first + count):
            count += 1
        return count

    def _n_leading(self, kind: str, start: int, end: int) -> int:
        """How many of those words the span can do without."""
        if not (count := self._n_cues(kind, start, end)):
            return 0
        words = self.words[self.offset + start : self.offset + end]
        # The `in` of `in 5 minutes` is part of it.
        edges = [e for e in self.grammar.parse(words) if e.end == len(words) and e.category == kind]
        meanings = {edge.value for edge in edges if edge.start == 0}
        return max(e.start for e in edges if e.start <= count and e.value in meanings)

    def _is_in(self, setting: str, i: int) -> bool:
        words = _folded(self.grammar, setting)
        return 0 <= i < len(self.words) and fold(self.words[i]).lstrip("+") in words

    def _is_content(self, i: int) -> bool:
        """Whether a word may be what the number before it counts."""
        if i == len(self.words) or not self.words[i][-1].isalnum():
            return i < len(self.words) and self.words[i] == "%"
        if self.grammar.is_number(self.words[i]):
            return True
        return not (fold(self.words[i]) in _stop_words(self.grammar) or self._is_in("closers", i))

    def _is_pronoun(self, i: int) -> bool:
        """The word for 1 is more often a pronoun or an article: `the blue one`, `ein Taxi`."""
        if not self.grammar.setting("determiners"):
            return True
        if self._is_in("before_one", i - 1):
            return self._is_in("after_pronoun", i + 1)
        if not self._is_content(i + 1):
            return True
        before = [k for k in range(max(0, i - 4), i) if not self._is_content(k)]
        return bool(before) and self._is_in("determiners", before[-1])


@cache
def _folded(grammar: Grammar, setting: str) -> frozenset[str]:
    return frozenset(map(fold, grammar.setting(setting)))


@cache
def _stop_words(grammar: Grammar) -> frozenset[str]:
    return frozenset(map(fold, get_lang_class(grammar.lang).Defaults.stop_words))
