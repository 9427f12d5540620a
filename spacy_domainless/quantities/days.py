"""The calendar: which days the fields of a date mean."""

from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

Said = dict[str, Any]

_MONTHS = {"month": 1, "quarter": 3, "half_year": 6, "year": 12, "decade": 120}
_YEARLY = {"half_year", "quarter", "month", "week", "easter"}
# The fields that say anything about the day.
DAY_FIELDS = _YEARLY | {"year", "short_year", "decade", "day", "weekday", "weekdays", "nth", "unit"}
_THURSDAY = 3  # A week belongs to the month and the year of its Thursday.
_MOST_CYCLES = 9  # Enough to reach any 29 February.
_YEARS_AHEAD = 20  # How far ahead a year of two figures can lie.


class Days(NamedTuple):
    """From `first` to `last` inclusive. `unit` is "days" if they are no unit of the calendar."""

    first: date
    last: date
    unit: str


def unit_at(day: date, unit: str, offset: int = 0) -> Days:
    """The day, week, month or longer unit that holds a day, or the one `offset` units on."""
    if unit == "day":
        return Days(day + timedelta(offset), day + timedelta(offset), unit)
    if unit == "week":
        monday = day + timedelta(7 * offset - day.weekday())
        return Days(monday, monday + timedelta(6), unit)
    size = _MONTHS[unit]
    first = ((12 * day.year + day.month - 1) // size + offset) * size
    year, month = (first + size - 1) // 12, (first + size - 1) % 12 + 1
    last = date(year, month, monthrange(year, month)[1])
    return Days(date(first // 12, first % 12 + 1, 1), last, unit)


def find_days(said: Said, today: date, back: bool, frame: Days | None = None) -> list[Days]:
    """The days that the fields mean, the likeliest first. A conflict gives none.

    back: Whether a date that recurs, such as `Friday`, is looked for before today.
    frame: Days within which they lie, from a phrase such as `in two weeks`.
    """
    if "unit" in said:
        if frame is not None or said["unit"] not in ("day", "week", *_MONTHS):
            return []
        frame = unit_at(today, said["unit"], said.get("offset", 0))
    if "short_year" in said:
        latest = today.year + (0 if back else _YEARS_AHEAD)
        said = said | {"year": latest - (latest - said["short_year"]) % 100}
    if frame is None and "year" in said:
        frame = unit_at(date(said["year"], 1, 1), "decade" if "decade" in said else "year")
    if frame is not None:
        found = _narrow(frame, said)
        return (
            [found]
            if found and said.get("year") in (None, found.first.year, found.last.year)
            else []
        )
    if _cycle(said) == "week":
        return _choose_weekday(said, today, back)
    return _choose_date(said, today, back)


def recurrences(said: Said, day: date, step: int) -> Iterator[Days]:
    """The days that fit the fields, from those at `day` forwards (1) or backwards (-1)."""
    for i in range(_MOST_CYCLES):
        found = _narrow(unit_at(day, _cycle(said), step * i), said)
        if found and (found.last >= day if step > 0 else found.first <= day):
            yield found


def _cycle(said: Said) -> str:
    """The unit in each of which the date occurs once."""
    if not _YEARLY.isdisjoint(said):
        return "year"
    if "day" in said or "nth" in said:
        return "month"
    return "week" if "weekday" in said or "weekdays" in said else "day"


def _choose_weekday(said: Said, today: date, back: bool) -> list[Days]:
    """`Friday`, `next Friday` or `last weekend`, on which speakers disagree."""
    offset = said.get("offset")
    weeks = {i: _narrow(unit_at(today, "week", i), said) for i in range(-2, 3)}
    days = {i: found for i, found in weeks.items() if found}
    if not days:
        return []
    before = days[0] if days[0].last < today else days[-1]
    after = days[0] if days[0].first > today else days[1]
    is_now = days[0].first <= today <= days[0].last
    nearest = before if back else after
    if count := said.get("count"):  # `Two Fridays from now`.
        first, step = (after.first, 1) if count > 0 else (before.first, -1)
        return [unit_at(first, "day", 7 * (count - step))]
    if "coming" in said:
        return [after]
    if offset is None and "weekday" in said:
        return [nearest, days[0]] if is_now else [nearest]
    if not offset:
        return [days[0]] if is_now else [nearest, days[0]] if offset == 0 else [nearest]
    if offset == -1:
        return [before, days[-1]]
    return [days[1], after] if offset == 1 else [days[offset]]


def _choose_date(said: Said, today: date, back: bool) -> list[Days]:
    offset = said.get("offset")
    has_check = "weekday" in said and "day" in said
    dated = {key: said[key] for key in said if key != "weekday"} if has_check else said
    earlier, later = recurrences(dated, today, -1), recurrences(dated, today, 1)
    if offset and not has_check:
        passed = (d for d in earlier if d.last < today)
        found = list(passed if offset < 0 else (d for d in later if d.first > today))
        return found[abs(offset) - 1 : abs(offset)]
    usual, other = (earlier, later) if back or offset == -1 else (later, earlier)
    if (first := next(usual, None)) is None:
        return []
    if offset is None and not has_check:
        return [first]
    opposite = next(other, first)
    is_nearer = abs(opposite.first - today) < abs(first.first - today)
    if not has_check:  # `This September` is the nearer one.
        return [opposite, first] if is_nearer else [first]
    # A weekday that does not fit is likelier a slip than a sign of a distant date.
    tried = [first, *[opposite] * is_nearer, *[next(usual, first)] * (_cycle(said) == "month")]
    return [days for days in tried if days.first.weekday() == said["weekday"]][:1]


def _narrow(frame: Days, said: Said) -> Days | None:
    """The part of some days that the fields pick, from the coarsest field to the finest."""
    found: Days | None = frame
    for name, pick in _PICKERS.items():
        if found is not None and name in said:
            found = pick(found, said[name], said)
    return found


def _months(unit: str) -> Callable[[Days, int, Said], Days | None]:
    def pick(frame: Days, number: int, said: Said) -> Days | None:
        month = (number - 1) * _MONTHS[unit] + 1
        for year in (frame.first.year, frame.last.year):
            days = unit_at(date(year, month, 1), unit)
            if days.first <= frame.last and frame.first <= days.last:
                # `Tomorrow, 12 March` stays tomorrow.
                is_within = frame.first <= days.first and days.last <= frame.last
                return days if is_within else frame if frame.unit in ("day", "week") else None
        return None

    return pick


def _week(frame: Days, number: int, said: Said) -> Days | None:
    return _nth(frame, number, {"counted": "week"}) if frame.unit == "year" else None


def _easter(frame: Days, offset: int, said: Said) -> Days | None:
    """The day at an offset from Western Easter, by Gauss's method as Lichtenberg amended it."""
    year, century = frame.first.year, frame.first.year // 100
    moon = (19 * (year % 19) + 15 + (3 * century + 3) // 4 - (8 * century + 13) // 25) % 30
    full_moon = date(year, 3, 21) + timedelta(moon - (moon + year % 19 // 11) // 29)
    day = full_moon + timedelta(7 - full_moon.isoweekday() % 7 + offset)
    return unit_at(day, "day") if frame.first <= day <= frame.last else None


def _nth(frame: Days, number: int, said: Said) -> Days | None:
    """`The first Tuesday`, `the third week` or, with -1, `the last day` of some days."""
    unit = said.get("counted", "day")
    edge, steps = (frame.first, number - 1) if number > 0 else (frame.last, 0)
    if unit in ("week", "weekend") or "weekday" in said:
        weekday = {"week": _THURSDAY, "weekend": 5}.get(unit) or said["weekday"]
        sign = 1 if number > 0 else -1
        day = edge + timedelta(sign * (sign * (weekday - edge.weekday()) % 7) + 7 * steps)
    else:
        day = unit_at(edge, unit, steps).first
    # A week's first and last days differ by country and by trade.
    if frame.unit not in _MONTHS or number == 0 or not frame.first <= day <= frame.last:
        return None
    return Days(day, day + timedelta(1), "days") if unit == "weekend" else unit_at(day, unit)


def _day(frame: Days, number: int, said: Said) -> Days | None:
    if frame.unit not in ("month", "week", "day"):
        return None
    for edge in (frame.first, frame.last):
        if number <= monthrange(edge.year, edge.month)[1]:
            day = edge.replace(day=number)
            if frame.first <= day <= frame.last and said.get("month", day.month) == day.month:
                return unit_at(day, "day")
    return None


def _weekday(frame: Days, number: int, said: Said) -> Days | None:
    day = frame.first + timedelta((number - frame.first.weekday()) % 7)
    return (
        unit_at(day, "day") if frame.unit in ("week", "days", "day") and day <= frame.last else None
    )


def _weekdays(frame: Days, name: str, said: Said) -> Days | None:
    """The weekend or the working days of a week."""
    if frame.unit != "week":
        return None
    first, last = (5, 6) if name == "weekend" else (0, 4)
    return Days(frame.first + timedelta(first), frame.first + timedelta(last), "days")


def _around(frame: Days, unit: str, said: Said) -> Days | None:
    """`The week of 10 April`."""
    return unit_at(frame.first, unit) if frame.unit == "day" else None


_PICKERS: dict[str, Callable[[Days, Any, Said], Days | None]] = {
    "half_year": _months("half_year"),
    "quarter": _months("quarter"),
    "month": _months("month"),
    "week": _week,
    "easter": _easter,
    "nth": _nth,
    "day": _day,
    "weekdays": _weekdays,
    "weekday": _weekday,
    "days_on": lambda frame, offset, said: unit_at(frame.first, "day", offset),
    "around": _around,
}
