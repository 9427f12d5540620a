"""Lengths of time, which keep months and days apart from seconds because those vary in length."""

from calendar import monthrange
from datetime import UTC, date, datetime, timedelta
from fractions import Fraction
from typing import NamedTuple, TypeVar

Number = int | Fraction
Day = TypeVar("Day", bound=date)

# Each unit, as a field of Duration and how many of that it is. The longest comes first.
_UNITS = {
    "decade": ("years", 10),
    "year": ("years", 1),
    "quarter": ("months", 3),
    "month": ("months", 1),
    "fortnight": ("weeks", 2),
    "week": ("weeks", 1),
    "day": ("days", 1),
    "hour": ("seconds", 3600),
    "minute": ("seconds", 60),
    "second": ("seconds", 1),
}
# Where a fraction of a field goes.
_SMALLER = {
    "years": ("months", 12),
    "months": ("days", 30),
    "weeks": ("days", 7),
    "days": ("seconds", 86400),
}


class Duration(NamedTuple):
    """`largest` and `smallest` rank the units that were named, from 0 for the longest."""

    years: int = 0
    months: int = 0
    weeks: int = 0
    days: int = 0
    seconds: Number = 0
    largest: int = 0
    smallest: int = 0


def make_duration(count: Number, unit: str) -> Duration:
    field, size = _UNITS[unit]
    fields, rest = {}, count * size
    while field in _SMALLER:
        fields[field] = int(rest)
        rest, (field, size) = rest - int(rest), _SMALLER[field]
        rest *= size
    rank = list(_UNITS).index(unit)
    return Duration(**fields, seconds=rest, largest=rank, smallest=rank)


def add_durations(first: Duration, second: Duration) -> Duration | None:
    """The sum, if the units descend as they do in `an hour and ten minutes`."""
    if first.smallest >= second.largest:
        return None
    sums = (one + other for one, other in zip(first[:5], second[:5], strict=True))
    return Duration._make((*sums, first.largest, second.smallest))


def is_timed(length: Duration) -> bool:
    """Whether a length ends at a time of day. The hours in `two and a half weeks` are not meant."""
    return length.smallest > list(_UNITS).index("day") or not any(length[:4])


def shift_days(day: Day, length: Duration, sign: int) -> Day:
    """Move by the months and days of a length. A month after 31 January is February's last day."""
    months = 12 * (day.year + sign * length.years) + day.month - 1 + sign * length.months
    year, month = months // 12, months % 12 + 1
    moved = day.replace(year=year, month=month, day=min(day.day, monthrange(year, month)[1]))
    return moved + timedelta(days=sign * (7 * length.weeks + length.days))


def shift_time(moment: datetime, length: Duration, sign: int) -> datetime:
    """Move by a length. Days keep the time on the clock, and hours are hours that pass."""
    moved = shift_days(moment, length, sign) if any(length[:4]) else moment
    elapsed = timedelta(seconds=sign * round(length.seconds))
    if moved.tzinfo is None:
        return moved + elapsed
    return (moved.astimezone(UTC) + elapsed).astimezone(moved.tzinfo)


def format_duration(length: Duration) -> str:
    """ISO 8601, which allows weeks only alone."""
    years, months, weeks, days, seconds = length[:5]
    if weeks and not (years or months or days or seconds):
        return f"P{weeks}W"
    calendar = zip((years, months, 7 * weeks + days), "YMD", strict=True)
    clock = (seconds // 3600, seconds // 60 % 60, round(float(seconds % 60), 3))
    days_part = "".join(f"{count}{letter}" for count, letter in calendar if count)
    time_part = "".join(
        f"{str(count).removesuffix('.0')}{letter}"
        for count, letter in zip(clock, "HMS", strict=True)
        if count
    )
    return f"P{days_part}T{time_part}" if time_part else f"P{days_part or 'T0S'}"
