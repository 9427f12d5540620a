"""Stretches of the calendar, and how ISO 8601 writes them."""

from datetime import UTC, date, datetime, timedelta, timezone
from typing import Any, NamedTuple

from .clock import DAY


class Period(NamedTuple):
    """From `first` to `last` inclusive. They are datetimes if `unit` is "time", and else dates.

    An end that is None is open.
    """

    first: Any
    last: Any
    unit: str


def as_date(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def step_beyond(period: Period, step: int) -> date:
    """The first day or minute after a period (1), or the last before it (-1)."""
    gap = timedelta(minutes=1) if period.unit == "time" else DAY
    return period.last + gap if step > 0 else period.first - gap


def instants(moment: datetime) -> list[Period]:
    """A time on the clock is no instant when the clocks go forward, and two when they go back."""
    if moment.tzinfo is None or moment.utcoffset() == moment.replace(fold=1).utcoffset():
        return [Period(moment, moment, "time")]
    if moment.astimezone(UTC).astimezone(moment.tzinfo).time() != moment.time():
        return []
    # Python takes the two for equal, unless they have fixed offsets.
    both = [moment.replace(fold=fold) for fold in (0, 1)]
    fixed = [one.replace(tzinfo=timezone(one.utcoffset() or timedelta())) for one in both]
    return [Period(one, one, "time") for one in fixed]


def join(one: Period, other: Period) -> Period | None:
    first, last = one.first, other.last
    unit = one.unit if one.unit == other.unit else "days"
    if unit != "time":
        first, last = as_date(first), as_date(last)
    return Period(first, last, "days" if unit == "day" else unit) if first <= last else None


def open_range(period: Period, is_after: bool) -> Period:
    """Everything after a period, or before it."""
    gap = timedelta() if period.unit == "time" else DAY
    if is_after:
        return Period(period.last + gap, None, period.unit)
    return Period(None, period.first - gap, period.unit)


def format_period(period: Period) -> str:
    """ISO 8601, as precise as the text: one moment, or `start/end` with `..` for an open end."""
    first, last = (_format(end, period.unit) for end in period[:2])
    return first if first == last else f"{first}/{last}"


def _format(end: date | None, unit: str) -> str:
    if end is None:
        return ".."
    if isinstance(end, datetime):
        return end.isoformat(timespec="seconds")
    if unit == "week":
        return "{:04}-W{:02}".format(*end.isocalendar())
    size = {"year": 4, "decade": 4, "month": 7, "quarter": 7, "half_year": 7}.get(unit, 10)
    return end.isoformat()[:size]
