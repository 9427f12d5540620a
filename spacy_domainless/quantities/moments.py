"""The one evaluator of dates, times and ranges: from fields and a reference time to periods."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, timezone

from .builders import Fields
from .clock import CLOCK_FIELDS, DAY, HOUR, PART_RANGES, find_times
from .days import DAY_FIELDS, Days, Said, find_days, recurrences, unit_at
from .durations import Duration, is_timed, shift_days, shift_time
from .periods import Period, as_date, instants, join, open_range, step_beyond

_ANCHORS = {"unit", "year", "short_year", "shift", "beyond", "count", "offset", "now", "stamp"}


@dataclass(frozen=True)
class Calendar:
    """now: The reference time.
    back: Whether what recurs, such as `Friday` or `7pm`, is looked for before it.
    waking: The first of the twelve hours in which a bare hour on a named day is taken to be.
    """

    now: datetime
    back: bool
    waking: int

    def periods(self, fields: Fields) -> list[Period]:
        """What the fields can mean, the likeliest first. A conflict gives nothing."""
        try:
            return list(dict.fromkeys(self._any(dict(fields))))
        except (OverflowError, ValueError):  # Beyond the years that Python has.
            return []

    def _any(self, said: Said) -> list[Period]:
        if said.pop("look", None) == "back":
            return replace(self, back=True)._any(said)
        if "first" in said:
            return self._range(said["first"], said["last"])
        if "stretch" in said:
            return self._stretch(*said["stretch"])
        if "zone" in said:
            zone = timezone(said.pop("zone") * HOUR)
            return replace(self, now=self.now.astimezone(zone))._any(said)
        if "stamp" in said:
            stamp = datetime.fromisoformat(said["stamp"])
            return instants(stamp.replace(tzinfo=stamp.tzinfo or self.now.tzinfo))
        if "now" in said:
            return [Period(self.now, self.now, "time")] if len(said) == 1 else []
        if "shift" in said:
            return self._shifted(said, *said["shift"])
        if "beyond" in said:
            step, base = said.pop("beyond")
            edges = [step_beyond(period, step) for period in self._any(dict(base))]
            return [period for edge in edges for period in self._nearest(said, edge, step)]
        if DAY_FIELDS.isdisjoint(said):
            return self._nearest(said, self.now, -1 if self.back else 1)
        found = find_days(said, self.now.date(), self.back)
        periods = [period for days in found for period in self._on(days, said)]
        if "hour" in said and said.keys() - CLOCK_FIELDS == {"weekday"}:
            # `Friday at 5pm`, said that morning, is the same day.
            today = [p for p in periods if as_date(p.first) == self.now.date()][:1]
            return [p for p in today if not self._is_behind(p.first)] + periods
        return periods

    def _on(self, days: Days, said: Said) -> list[Period]:
        """Some days, or the times on one day that the fields name."""
        if "hour" not in said and "part" not in said:
            return [Period(*days)]
        if days.unit != "day":
            return []
        midnight = datetime.combine(days.first, time(), self.now.tzinfo)
        if "hour" not in said:
            first, last = PART_RANGES[said["part"]]
            return [Period(midnight + first * HOUR, midnight + last * HOUR, "time")]
        moments = [midnight + since for since in find_times(said, self.waking)]
        if days.first == self.now.date():
            # `Today at nine` is the one to come, and `tonight at one`, at midnight, the next.
            moments.sort(key=lambda moment: (self._is_behind(moment), moment >= midnight + DAY))
        return [period for moment in moments for period in instants(moment)]

    def _is_behind(self, moment: datetime) -> bool:
        return moment > self.now if self.back else moment < self.now.replace(second=0)

    def _nearest(self, said: Said, start: date, step: int) -> list[Period]:
        """The first time after `start` (1) or before it (-1) that fits, then its other readings."""
        if not DAY_FIELDS.isdisjoint(said):
            day = as_date(start)
            found = [self._on(days, said) for days in list(recurrences(said, day, step))[:2]]
            near = [period for periods in found for period in periods]
        else:
            days = (unit_at(as_date(start), "day", offset) for offset in (-1, 0, 1))
            near = [period for day in days for period in self._on(day, said)]
        if isinstance(start, datetime) and all(period.unit == "time" for period in near):
            start = start.replace(second=0) if step > 0 else start
            near = [p for p in near if (p.last >= start if step > 0 else p.first <= start)]
        if not DAY_FIELDS.isdisjoint(said):
            return near[:1]
        near.sort(reverse=step < 0)
        return [p for p in near if abs(p.first - near[0].first) < DAY]

    def _shifted(self, said: Said, by: Duration, sign: int, base: Fields | None) -> list[Period]:
        """`In two hours`, `three days after Easter`, or `Monday two weeks from now`."""
        found = []
        for first, last, unit in self._any(dict(base or {"now": 1})):
            is_now = base is None or "now" in dict(base)
            if first is None or first != last:
                continue
            if is_timed(by) or (unit == "time" and not is_now):
                if isinstance(first, datetime) and len(said) == 1:
                    moment = shift_time(first, by, sign)
                    found.append(Period(moment, moment, "time"))
                continue
            day = shift_days(as_date(first), by, sign)
            is_weekly = by.weeks and not by.days and ("weekday" in said or "weekdays" in said)
            frame = unit_at(day, "week" if is_weekly else "day")
            for days in find_days(said, self.now.date(), self.back, frame):
                found += self._on(days, said)
        return found

    def _stretch(self, by: Duration, origin: Fields | None) -> list[Period]:
        """`The last 3 days`, `within an hour`, or `for two weeks from Monday`."""
        said = dict(origin or ())
        if said.keys() - {"offset", "coming"}:
            starts = [period.first for period in self._any(said) if period.first == period.last]
            sign, skipped, spare = 1, 0, 1
        else:
            starts = [self.now if by.seconds else self.now.date()]
            sign, spare = -1 if said.get("offset") == -1 else 1, 0
            skipped = int(said.get("offset") == 1)  # `The next 3 days` begin tomorrow.
        found = []
        for start in starts:
            if isinstance(start, datetime):
                end = shift_time(start, by, sign)
                found.append(Period(min(start, end), max(start, end), "time"))
            elif start is not None and not by.seconds:
                ends = (start + timedelta(skipped), shift_days(start, by, sign) - timedelta(spare))
                found.append(Period(min(ends), max(ends), "days"))
        return found

    def _range(self, first: Fields | None, last: Fields | None) -> list[Period]:
        if first is None or last is None:
            return [
                open_range(period, last is None) for period in self._any(dict(first or last or ()))
            ]
        opening, closing = dict(first), dict(last)
        found = self._pairs(opening, closing)
        if "month" in opening or "day" in opening:
            # `From 3 to 20 March`, said on the 11th, is this month's.
            for period in replace(self, back=not self.back)._pairs(opening, closing)[:1]:
                if as_date(period.first) <= self.now.date() <= as_date(period.last):
                    return found if period in found else [period, *found]
        return found

    def _pairs(self, opening: Said, closing: Said) -> list[Period]:
        """The end that says more is placed first, and the other is the nearest that fits."""
        step = 1 if _detail(opening) >= _detail(closing) else -1
        placed, other = (opening, closing)[::step]
        found: list[Period] = []
        for one in self._any(dict(placed)):
            if _ANCHORS.isdisjoint(other):
                options = self._nearest(other, step_beyond(one, step), step)[:1]
            else:
                options = self._any(dict(other))
            found += filter(None, (join(*(one, two)[::step]) for two in options))
        if "hour" in other and DAY_FIELDS.isdisjoint(other):
            # `9 to 5 tomorrow` is no night shift.
            found = [p for p in found if as_date(p.first) == as_date(p.last)] or found
        if _is_fixed(other) and not _is_fixed(placed):  # `Tomorrow from 7 to 8pm`.
            found.sort(key=lambda period: period.last - period.first)
        return found


def _is_fixed(said: Said) -> bool:
    """Whether a time is known to be in one half of the day."""
    return "half" in said or "part" in said or "exact" in said or said.get("hour", 0) > 12


def _detail(said: Said) -> tuple[bool, ...]:
    is_anchored = not _ANCHORS.isdisjoint(said)
    return is_anchored, "month" in said, "day" in said, "weekday" in said, _is_fixed(said)
