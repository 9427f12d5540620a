"""The functions that rules name to combine their parts' values. None refuses the combination.

A number is an int or a Fraction. An amount is a number and a currency's code, which is "" if it
is unknown. What a text says of a date or time is `Fields`, to which only `moments` gives a value.
"""

from collections.abc import Callable
from fractions import Fraction
from math import prod
from typing import Any

from babel.numbers import get_currency_precision

from .durations import Duration, Number, add_durations, make_duration

Fields = frozenset[tuple[str, Any]]
Amount = tuple[Number, str]

BUILDERS: dict[str, Callable[..., Any]] = {"add_durations": add_durations}


def builder(function: Callable[..., Any]) -> Callable[..., Any]:
    BUILDERS[function.__name__] = function
    return function


def fields(**values: Any) -> Fields:
    return frozenset(values.items())


@builder
def merge(first: Any, *others: Fields) -> Any:
    """One value as it is, or the fields of several, unless any field is given twice."""
    if not others:
        return first
    merged = first.union(*others)
    return merged if len(dict(merged)) == len(first) + sum(map(len, others)) else None


# Numbers


@builder
def negate(number: Number) -> Number | None:
    return -number if number > 0 else None


@builder
def multiply(first: Number, second: Number) -> Number:
    return first * second


@builder
def divide(first: Number, second: Number) -> Number | None:
    return Fraction(first) / second if second else None


@builder
def add(whole: Number, fraction: Number) -> Number | None:
    return whole + fraction if whole % 1 == 0 and fraction < 1 else None


@builder
def scale_up(count: Number, scale: int, rest: Number | None = None) -> Number | None:
    """`two thousand and five`. The half of `two million and a half` is half a million."""
    if not 0 < count < max(scale, 100) or (rest is not None and not 0 < rest < scale):
        return None
    if rest is not None and rest < 1 and scale >= 1000:
        rest *= scale
    return count * scale + (rest or 0)


@builder
def scale_one(scale: int, rest: Number | None = None) -> Number | None:
    return scale_up(1, scale, rest)


@builder
def begin_decimal(*parts: Any) -> str | None:
    """The text of a decimal number, from its whole part, if any, and its first figures."""
    whole = parts[0] if len(parts) > 1 else 0
    return f"{whole}.{parts[-1]}" if whole % 1 == 0 else None


@builder
def extend_decimal(text: str, figures: str) -> str:
    return text + figures


@builder
def read_decimal(text: str) -> Number:
    return Fraction(text)


@builder
def proper(fraction: Number) -> Number | None:
    return fraction if fraction < 1 else None


@builder
def round_minutes(number: Number) -> Number | None:
    """The minutes that people name without saying `minutes`, as in `ten to six`."""
    return number if number in (5, 10, 15, 20, 25) else None


@builder
def whole(number: Number) -> Number | None:
    return number if number % 1 == 0 and number > 0 else None


@builder
def ordinal_after(round_number: Number, ordinal: int) -> Number | None:
    """`a hundred and first`."""
    fits = round_number % 100 == 0 and round_number < 10_000 and ordinal < 100
    return round_number + ordinal if fits else None


# Money


@builder
def amount(*parts: Any) -> Amount:
    """A currency, if any, and the product of the numbers around it: `$1.5M`, `a dollar`."""
    currency = next((part for part in parts if isinstance(part, str)), "")
    return prod(part for part in parts if not isinstance(part, str)), currency


@builder
def name_currency(said: Amount, currency: str) -> Amount | None:
    """`$40 CAD`. Only the sign of a dollar can stand for another currency than its own."""
    is_dollar = said[1].endswith("D") and (currency.endswith("D") or currency in ("", "MXN"))
    return (said[0], currency) if currency == said[1] or is_dollar else None


@builder
def negate_amount(said: Amount) -> Amount | None:
    return (-said[0], said[1]) if said[0] > 0 else None


@builder
def minor_amount(count: Number, currency: str = "") -> Amount:
    return Fraction(count) / 100, currency


@builder
def add_minor(major: Amount, count: Number, currency: str = "") -> Amount | None:
    """`ten pounds fifty`, in a currency that has hundredths."""
    fits = currency in ("", major[1]) and get_currency_precision(major[1]) == 2
    if not (fits and major[0] % 1 == 0 and count % 1 == 0 and 0 < count < 100):
        return None
    return major[0] + Fraction(count) / 100, major[1]


@builder
def add_to_amount(said: Amount, fraction: Number) -> Amount | None:
    return (said[0] + fraction, said[1]) if said[0] % 1 == 0 and said[0] < 100 else None


# Durations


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


# Dates and times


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
