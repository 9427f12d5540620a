"""Builders of durations, and of the fields of dates, times and ranges."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from ..durations import Duration, Number, add_durations, make_duration
from .registry import BUILDERS, Fields, builder, fields, merge

builder(add_durations)


@builder
def length(*parts: Any) -> Duration | None:
    """A unit and the sum of the numbers around it. `An hour and a half` has 1 before it."""
    unit = next(dict(part)["unit"] for part in parts if isinstance(part, frozenset))
    counts = [part for part in parts if not isinstance(part, frozenset)]
    return make_duration(sum(counts) + isinstance(parts[0], frozenset), unit)


@builder
def clock_length(*parts: Any) -> Duration:
    """`2 hours 30`, `an hour and ten` or `1:30 hours`."""
    said = {key: value for part in parts if isinstance(part, frozenset) for key, value in part}
    hours = said.get("hour", 1) if isinstance(parts[0], frozenset) else parts[0]
    minutes = said["minute"] + Fraction(said.get("second", 0), 60)
    return make_duration(hours + minutes / 60, "hour")


def _field(name: str, lowest: int, highest: int) -> Callable[..., Fields | None]:
    """A builder that puts its one number in a field, and merges that with the other parts."""

    def build(*parts: Any) -> Fields | None:
        number = next(part for part in parts if not isinstance(part, frozenset))
        if number % 1 or not lowest <= number <= highest:
            return None
        others = (part for part in parts if isinstance(part, frozenset))
        return merge(frozenset([(name, int(number))]), *others)

    return build


BUILDERS.update(
    as_year=_field("year", 1500, 2199),
    as_half_year=_field("half_year", 1, 2),
    as_quarter=_field("quarter", 1, 4),
    as_month=_field("month", 1, 12),
    as_week=_field("week", 1, 53),
    as_day=_field("day", 1, 31),
    as_nth=_field("nth", -1, 366),
    as_minute=_field("minute", 0, 59),
    minutes_past=_field("past", 1, 59),
    minutes_to=_field("to", 1, 30),
)


@builder
def year_in_halves(century: int, rest: int) -> Fields | None:
    """`nineteen ninety six`."""
    return fields(year=100 * century + rest) if century in (19, 20) and rest < 100 else None


@builder
def attach(*parts: Fields) -> Fields | None:
    """The merged parts of a moment, unless they put an hour in a month: `February 20 to 22`."""
    merged = merge(*parts)
    said = dict(merged or ()).keys()
    return None if {"month", "hour"} <= said and not {"day", "nth"} & said else merged


@builder
def later(by: Duration, base: Fields | None = None) -> Fields:
    """A length of time after now, or after another moment."""
    return fields(shift=(by, 1, base))


@builder
def earlier(by: Duration, base: Fields | None = None) -> Fields:
    return fields(shift=(by, -1, base))


@builder
def first_after(weekday: Fields, base: Fields) -> Fields:
    """`the Tuesday after Easter`."""
    return weekday | fields(beyond=(1, base))


@builder
def last_before(weekday: Fields, base: Fields) -> Fields:
    return weekday | fields(beyond=(-1, base))


@builder
def weekdays_on(count: Number, weekday: Fields) -> Fields | None:
    return weekday | fields(count=count) if count in range(1, 100) else None


@builder
def weekdays_back(count: Number, weekday: Fields) -> Fields | None:
    return weekday | fields(count=-count) if count in range(1, 100) else None


@builder
def week_after(base: Fields) -> Fields:
    """`a week on Friday`."""
    return later(make_duration(1, "week"), base)


@builder
def stretch(first: Any, second: Any = None) -> Fields | None:
    """A length of time that runs from a moment, or from now in the direction of `offset`."""
    by, other = (first, second) if isinstance(first, Duration) else (second, first)
    return fields(stretch=(by, other))


@builder
def stretch_of(*parts: Any) -> Fields | None:
    """`the 3 next weeks` or `in the past month`."""
    *count, which, unit = parts
    return stretch(which, length(*count, unit))


@builder
def between(*parts: Fields) -> Fields | None:
    """A range. Of three parts, the first says more about the second: `Friday from 2 to 4`."""
    first, last = merge(*parts[:-1]), parts[-1]
    if first is None:
        return None
    one, other = dict(first), dict(last)
    if ("hour" in one) != ("hour" in other):
        hourless = other if "hour" in one else one
        if "now" not in hourless and not ("part" in other and "hour" in one):
            return None
    return fields(first=first, last=last)


@builder
def rest_of(unit: Fields) -> Fields:
    return fields(first=fields(unit="day", offset=0), last=unit)


@builder
def few_hours(hour: int, last: Fields) -> Fields | None:
    """`5 to 7pm`, which is likelier a range than five minutes to seven."""
    is_near = 0 < dict(last).get("hour", 0) - hour <= 4
    return between(fields(hour=hour), last) if is_near else None


@builder
def onwards(first: Fields) -> Fields:
    return fields(first=first, last=None)


@builder
def up_to(last: Fields) -> Fields:
    return fields(first=None, last=last)


@builder
def on_day(day: Fields, open_range: Fields) -> Fields | None:
    """`tomorrow before 4pm`, in either order."""
    if "first" in dict(day):
        day, open_range = open_range, day
    ends = {name: end and merge(day, end) for name, end in open_range}
    has_hour = any("hour" in dict(end) for _, end in open_range if end)
    return fields(**ends) if has_hour and any(ends.values()) else None
