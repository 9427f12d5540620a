"""The one record type that every reader yields."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class LabelledSpan(NamedTuple):
    """An annotated span. Offsets count code points, and `end` is exclusive."""

    start: int
    end: int
    label: str
    role: str | None = None
    value: Any = None


class Piece(NamedTuple):
    """A stretch of text, which is a slot if it has a label."""

    text: str
    label: str | None = None


@dataclass(slots=True)
class Record:
    """One annotated query.

    where (str): Its file and line, for messages.
    tokens (list[str] | None): Fixes the tokenization.
    missing (list[tuple[int, int]]): Character ranges whose labels are unknown.
    schema (list[str] | None): The slots that the data declares for this query's domain.
    expected (list[str] | None): The slots that the bot had just asked for.
    template (str | None): The template that gave this query. Its queries are held out together.
    declared (dict | None): Synonyms, lookups, closed slots and patterns of the whole corpus.
    settings (dict | None): What the corpus says of training and serving. See `settings.py`.
    """

    where: str
    text: str
    spans: list[LabelledSpan] = field(default_factory=list)
    intent: str | None = None
    domain: str | None = None
    tokens: list[str] | None = None
    missing: list[tuple[int, int]] = field(default_factory=list)
    schema: list[str] | None = None
    expected: list[str] | None = None
    template: str | None = None
    declared: dict[str, Any] | None = None
    settings: dict[str, Any] | None = None

    def quote(self, span: LabelledSpan) -> str:
        """A span as messages show it."""
        return f"[{shorten(self.text[span.start : span.end])}]({span.label})"


def join_pieces(pieces: Iterable[Piece]) -> tuple[str, list[LabelledSpan]]:
    """The text that the pieces spell, and its slots."""
    parts, spans, start = [], [], 0
    for text, label in pieces:
        if label is not None:
            spans.append(LabelledSpan(start, start + len(text), label))
        parts.append(text)
        start += len(text)
    return "".join(parts), spans


def shorten(text: str, width: int = 60) -> str:
    """A user's text, fit for one line of a terminal."""
    shown = text if len(text) <= width else text[: width - 1] + "…"
    return shown if shown.isprintable() else repr(shown)[1:-1]
