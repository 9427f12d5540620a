"""Listed values and patterns, and where a query matches them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from zlib import crc32

from spacy.tokens import Doc

from ..conventions import normal_form
from ..features.words import PATTERN
from ..lattice.edits import Range
from ..models.batch import Batch

MAX_VALUE_LENGTH = 1000  # characters
MAX_MATCHES_PER_TOKEN = 10


class ValueList:
    """The spellings of one slot's values."""

    def __init__(self, listed: Iterable[str] | Mapping[str, Iterable[str]]) -> None:
        self.values = dict(zip(map(normal_form, listed), listed, strict=True))
        if isinstance(listed, Mapping):
            for value, spellings in listed.items():
                self.values.update((normal_form(spelling), value) for spelling in spellings)
        self.longest = max(map(len, self.values), default=0)
        if self.longest > MAX_VALUE_LENGTH:
            raise ValueError(
                f"A value has {self.longest:,} characters; the limit is {MAX_VALUE_LENGTH:,}."
            )


def phrases(doc: Doc, longest: int) -> Iterator[tuple[str, Range]]:
    """Each run of words of up to that many characters, in normal form, with its range of words."""
    words, gaps = [], []
    for token in doc:
        if not token.text.isspace():
            words.append(normal_form(token.text))
            gaps.append(token.whitespace_)
        elif gaps:
            gaps[-1] = " "
    for start in range(len(words)):
        phrase = ""
        for last in range(start, len(words)):
            phrase += words[last]
            if len(phrase) > longest:
                break
            yield phrase, (start, last + 1)
            phrase += gaps[last]


def find_values(doc: Doc, lists: Mapping[str, ValueList]) -> dict[str, list[Range]]:
    found: dict[str, list[Range]] = {}
    allowance = 1000 + MAX_MATCHES_PER_TOKEN * len(doc)
    for phrase, span in phrases(doc, max(listed.longest for listed in lists.values())):
        for name, listed in lists.items():
            if phrase in listed.values:
                found.setdefault(name, []).append(span)
                allowance -= 1
        if allowance < 0:
            raise ValueError(
                f"The listed values match this text over {MAX_MATCHES_PER_TOKEN} times for each "
                "token. List fewer values that overlap."
            )
    return found


class Declared:
    """What the training data and the config declare: synonyms, lookups, closed slots, patterns."""

    def __init__(self, declared: Mapping[str, Any]) -> None:
        synonyms, lookups = declared.get("synonyms", {}), declared.get("lookups", {})
        self.lists = {
            slot: ValueList({**dict.fromkeys(lookups.get(slot, ()), ()), **synonyms.get(slot, {})})
            for slot in {**lookups, **synonyms}
        }
        self.closed = list(declared.get("closed", ()))
        self.patterns = [
            (name, _compile(name, pattern))
            for name, patterns in declared.get("patterns", {}).items()
            for pattern in patterns
        ]
        self.is_empty = not (self.lists or self.closed or self.patterns)

    def find_patterns(self, doc: Doc) -> dict[str, list[Range]]:
        """The runs of whole words that each pattern matches."""
        found: dict[str, list[Range]] = {}
        if not self.patterns:
            return found
        text, words = doc.text, [token for token in doc if not token.text.isspace()]
        starts, ends = [word.idx for word in words], [word.idx + len(word) for word in words]
        for name, pattern in self.patterns:
            for match in pattern.finditer(text):
                start, end = bisect_left(starts, match.start()), bisect_right(ends, match.end())
                if start < end and text[starts[start] : ends[end - 1]] == match[0].strip():
                    found.setdefault(name, []).append((start, end))
        return found


def mark_patterns(batch: Batch, query: int, matches: Mapping[str, list[Range]]) -> None:
    """Give each matched word an attribute that says which patterns begin or go on there."""
    first, last = batch.words.offsets[query : query + 2]
    marks = batch.words.attributes[first:last, PATTERN]  # closing marks are not among them
    for name, spans in matches.items():
        mark = crc32(name.encode()) + 1
        for start, end in set(spans):
            marks[start : start + 1] += mark
            marks[start + 1 : end] += mark << 20


def _compile(name: str, pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern, re.IGNORECASE)
    except re.error as error:
        raise ValueError(f"Pattern {pattern!r} of {name!r} is not valid: {error}.") from None


def merge_declared(into: dict[str, Any], more: Mapping[str, Any]) -> None:
    """Add one set of declarations to another. Each is lists of strings, in nested mappings."""
    for key, value in more.items():
        if isinstance(value, Mapping):
            merge_declared(into.setdefault(key, {}), value)
        else:
            into[key] = list(dict.fromkeys([*into.get(key, ()), *value]))
