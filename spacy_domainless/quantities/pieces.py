"""The ways to annotate a date: whole, as the ends of a range, or as a day and a time."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from .builders import Fields
from .chart import Edge
from .clock import CLOCK_FIELDS
from .grammar import Grammar


class Piece(NamedTuple):
    """The fewest characters of a quantity that say something, and the pieces that it divides into.

    shape: The kind, or for a date what it names, such as `day`, `hour` or `day hour`.
    """

    start: int
    end: int
    shape: str
    parts: tuple["Piece", ...] = ()

    def moved(self, offset: int) -> "Piece":
        parts = tuple(part.moved(offset) for part in self.parts)
        return Piece(self.start + offset, self.end + offset, self.shape, parts)


@lru_cache(maxsize=2048)
def divide_date(grammar: Grammar, text: str) -> Piece:
    """The pieces of a text that is one date, time or range."""
    words, places = grammar.split(text)
    edges = [edge for edge in grammar.parse(words) if edge.category == "datetime"]
    whole = [edge for edge in edges if (edge.start, edge.end) == (0, len(words))]
    piece = whole and _piece(min(whole, key=lambda edge: edge.cost).value, edges, places)
    return piece or Piece(0, len(text), "day")


def _piece(fields: Fields, edges: Sequence[Edge], places: list[tuple[int, int]]) -> Piece | None:
    # Whether `since` or `after` belongs to a slot is for the examples to say.
    fields = frozenset(field for field in fields if field[0] != "look")
    said = dict(fields)
    if "first" in said and not (said["first"] and said["last"]):
        inner = _piece(said["first"] or said["last"], edges, places)
        if inner is not None:
            return inner
    saying = [edge for edge in edges if edge.value == fields]
    if not saying:
        return None
    edge = min(saying, key=lambda edge: (edge.end - edge.start, edge.start))
    start, end = places[edge.start][0], places[edge.end - 1][1]
    inside = [other for other in edges if edge.start <= other.start and other.end <= edge.end]
    for halves in filter(all, _divisions(fields)):
        found = sorted(filter(None, (_piece(half, inside, places) for half in halves)))
        if len(found) == 2 and found[0].end <= found[1].start:
            return Piece(start, end, _shape(said), tuple(found))
    return Piece(start, end, _shape(said))


def _divisions(fields: Fields) -> Iterator[tuple[Fields, Fields]]:
    said = dict(fields)
    if "first" in said:
        yield said["first"], said["last"]
        return
    # `[tomorrow] [7 in the morning]`, or else `[7] [tomorrow morning]`.
    for names in (CLOCK_FIELDS, CLOCK_FIELDS - {"part"}):
        clock = frozenset(field for field in fields if field[0] in names)
        yield fields - clock, clock


def _shape(said: dict) -> str:
    if "first" in said or "stretch" in said:
        return "range"
    if "now" in said or ("shift" in said and said["shift"][0].seconds):
        return "instant"
    time = ["hour"] if "hour" in said else ["part"] if "part" in said else []
    return " ".join(["day"] * bool(said.keys() - CLOCK_FIELDS) + time)
