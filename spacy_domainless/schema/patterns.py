"""Regular expressions for slots, and where a query matches them."""

import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any
from zlib import crc32

from spacy.tokens import Doc

from ..features.words import PATTERN
from ..lattice.edits import Range
from ..models.batch import Batch

# The CPU seconds that one pattern may spend on one text, and more for each character.
TIME_LIMIT, TIME_PER_CHARACTER = 0.1, 2e-6


class Patterns:
    """Named patterns. Letter case counts, unless a pattern begins with `(?i)`."""

    def __init__(self, patterns: Mapping[str, Sequence[str]]) -> None:
        self.written = {name: own for name, own in patterns.items() if own}
        self._exact = {name: _compile(name, own, "") for name, own in self.written.items()}
        self._in_any_case: dict[str, list] = {}

    def __bool__(self) -> bool:
        return bool(self.written)

    def find(self, doc: Doc) -> dict[str, list[Range]]:
        """Find the runs of whole words that each name's patterns match."""
        return _find(doc, self._exact) if self._exact else {}

    def find_in_any_case(self, doc: Doc, name: str) -> list[Range]:
        if name not in self._in_any_case:
            self._in_any_case[name] = _compile(name, self.written.get(name, ()), "(?i)")
        return _find(doc, {name: self._in_any_case[name]}).get(name, [])


def _compile(name: str, patterns: Iterable[str], flags: str) -> list:
    import regex  # unlike `re`, it can be given a time limit

    compiled = []
    for pattern in patterns:
        try:
            compiled.append(regex.compile(flags + pattern))
        except regex.error as error:
            raise ValueError(f"Pattern {pattern!r} of {name!r} is not valid: {error}.") from None
    return compiled


def _find(doc: Doc, patterns: Mapping[str, Sequence[Any]]) -> dict[str, list[Range]]:
    text = doc.text
    found: dict[str, list[Range]] = {}
    matches = [(name, m) for name, own in patterns.items() for m in _matches(name, own, text)]
    words = [token for token in doc if not token.text.isspace()] if matches else []
    starts, ends = [word.idx for word in words], [word.idx + len(word) for word in words]
    for name, match in matches:
        start, end = bisect_left(starts, match.start()), bisect_right(ends, match.end())
        if start < end and text[starts[start] : ends[end - 1]] == match[0].strip():
            found.setdefault(name, []).append((start, end))
    return found


def _matches(name: str, patterns: Sequence[Any], text: str) -> Iterator[Any]:
    for pattern in patterns:
        try:
            yield from pattern.finditer(text, timeout=TIME_LIMIT + TIME_PER_CHARACTER * len(text))
        except TimeoutError:
            warnings.warn(
                f"Pattern {pattern.pattern!r} of {name!r} took too long on a text, and gave no "
                "further match in it. Write it without a repeat inside a repeat.",
                stacklevel=2,
            )


def mark_patterns(batch: Batch, query: int, matches: Mapping[str, list[Range]]) -> None:
    """Give each matched word an attribute that says which patterns begin or go on there."""
    first, last = batch.words.offsets[query : query + 2]
    marks = batch.words.attributes[first:last, PATTERN]  # closing marks are not among them
    for name, spans in matches.items():
        mark = crc32(name.encode()) + 1
        for start, end in set(spans):
            marks[start : start + 1] += mark
            marks[start + 1 : end] += mark << 20
