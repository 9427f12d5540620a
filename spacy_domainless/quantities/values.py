"""The values of a quantity, as JSON. The likeliest comes first, and no value means no answer."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from .builders import Fields
from .chart import MOST_WORDS, Edge
from .clock import CLOCK_FIELDS
from .days import DAY_FIELDS
from .durations import Number, format_duration
from .finder import find_matches
from .grammar import Grammar
from .moments import Calendar
from .periods import Period, format_period

_LONGEST_TEXT = 200  # Characters. Nothing longer is one quantity.
_LARGEST = 2**63  # A Doc cannot save a larger integer.
_MARKS = frozenset('.,;:!?()[]"“”«»¿¡…\n')
# A reading that costs this much more than the cheapest is no alternative to it.
_MARGIN = 0.99


def read_text(grammar: Grammar, kind: str, text: str, now: datetime, past: bool) -> list[Any]:
    """The values of a text that is one quantity from its first word to its last."""
    return _values(grammar, kind, _whole_edges(grammar, kind, text), now, past)


def read_span(
    grammar: Grammar, kind: str, text: str, start: int, end: int, now: datetime, past: bool
) -> list[Any]:
    """The values of the characters from `start` to `end`, as the words around them bear on it.

    A span inside a longer quantity takes its meaning from that: the `January` of `since January`
    is past, and the `5pm` of `tomorrow at 5pm` is tomorrow's.
    """
    matches = find_matches(grammar, text, (kind,))
    match = next((one for one in matches if one.start <= start and end <= one.end), None)
    if match and match.kind == kind and (kind != "datetime" or match[:2] == (start, end)):
        return _values(grammar, kind, match.edges, now, past)
    own = _whole_edges(grammar, kind, text[start:end])
    said = dict(_likely(own)[0]) if own and kind == "datetime" else {}
    if match is not None and match.kind == "unread":
        # The `7am` of `every Monday at 7am` is still a time of day.
        is_clock = "hour" in said and DAY_FIELDS.isdisjoint(said)
        if not (is_clock and any(edge.value == "repeated" for edge in match.edges)):
            return []
    elif match is not None and match.kind == kind:
        calendar, is_late = _calendar(grammar, now, past), start - match.start > match.end - end
        wholes = _likely(match.edges)
        piece = own or [Edge(0, 1, kind, frozenset())] * text[start:end].isdecimal()
        parts = [part for whole in wholes for part in _parts(calendar, whole, piece, is_late)]
        return _distinct(map(format_period, parts))
    return _values(grammar, kind, own, now, past)


def _whole_edges(grammar: Grammar, kind: str, text: str) -> list[Edge]:
    """The readings that take every word, but for punctuation at either end."""
    words = grammar.split(text)[0] if len(text) <= _LONGEST_TEXT else []
    inner = [i for i, word in enumerate(words) if word not in _MARKS]
    if not inner or len(words) > MOST_WORDS:
        return []
    whole = [e for e in grammar.parse(words) if e.start <= inner[0] and e.end > inner[-1]]
    if any(edge.category == "unread" and edge.cost < 0 for edge in whole):
        return []
    own = [edge for edge in whole if edge.category == kind]
    # The full stop of the German `10.10.` makes it a date.
    return [edge for edge in own if edge.end == max(edge.end for edge in own)]


def _likely(edges: Sequence[Edge]) -> list[Any]:
    """What the cheapest edges say. If that is impossible, a far-fetched reading is no remedy."""
    ranked = sorted(edges, key=lambda edge: edge.cost)
    return _distinct(edge.value for edge in ranked if edge.cost < ranked[0].cost + _MARGIN)


def _values(
    grammar: Grammar, kind: str, edges: Sequence[Edge], now: datetime, past: bool
) -> list[Any]:
    if kind == "datetime":
        calendar = _calendar(grammar, now, past)
        periods = [period for fields in _likely(edges) for period in calendar.periods(fields)]
        return _distinct(map(format_period, periods))
    if kind == "duration":
        return _distinct(map(format_duration, _likely(edges)))
    if kind == "money":
        amounts = [amount for amount in _likely(edges) if abs(amount[0]) < _LARGEST]
        return [{"amount": _to_json(n), "currency": code or None} for n, code in amounts]
    return [_to_json(number) for number in _likely(edges) if abs(number) < _LARGEST]


def _calendar(grammar: Grammar, now: datetime, past: bool) -> Calendar:
    return Calendar(now.replace(microsecond=0), past, int(grammar.setting("waking")[0]))


def _parts(calendar: Calendar, whole: Fields, own: Sequence[Edge], is_late: bool) -> list[Period]:
    """What a piece of a longer date stands for: one end of a range, or the day of a time.

    own: The readings of the piece by itself. A piece without any stands for the whole.
    is_late: Whether the piece is nearer the end of the whole than its start.
    """
    said = dict(_likely(own)[0]) if own else {}
    is_end = own and "first" not in said and "first" in dict(whole)
    ends = [dict(whole)["first"], dict(whole)["last"]] if is_end else []
    if None in ends:  # The `Friday` of `after Friday` is still Friday.
        whole, ends = ends[0] or ends[1], []
    is_day = not DAY_FIELDS.isdisjoint(said) and CLOCK_FIELDS.isdisjoint(said)
    if is_day and "first" not in dict(whole):
        whole = frozenset(field for field in whole if field[0] not in CLOCK_FIELDS)
    periods = calendar.periods(whole)
    if ends:
        fits = [any(edge.value and edge.value <= end for edge in own) for end in ends]
        is_late = is_late if fits[0] == fits[1] else fits[1]
        edges = [(period.last if is_late else period.first, period.unit) for period in periods]
        periods = [Period(edge, edge, unit) for edge, unit in edges]
    if is_day:
        days = (p.first.date() for p in periods if isinstance(p.first, datetime))
        return [Period(day, day, "day") for day in days] or periods
    return periods


def _distinct(values: Iterable[Any]) -> list[Any]:
    return list(dict.fromkeys(values))


def _to_json(number: Number) -> int | float:
    return int(number) if number % 1 == 0 else float(number)
