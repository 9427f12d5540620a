"""The clock: which times of day the fields of a time mean."""

from datetime import timedelta
from typing import Any

HOUR, DAY = timedelta(hours=1), timedelta(days=1)
# The fields that say anything about the time of day.
CLOCK_FIELDS = {"hour", "minute", "second", "past", "to", "half", "exact", "part", "zone"}

# The hours that a part of the day stands for by itself, as in Recognizers-Text.
PART_RANGES = {
    "dawn": (4, 8),
    "morning": (8, 12),
    "noon": (11, 13),
    "afternoon": (12, 16),
    "evening": (16, 20),
    "night": (20, 24),
}
# The hours that can be said to be in it. A night runs on into the next day.
_PART_LIMITS = {
    "dawn": (0, 9),
    "morning": (0, 12),
    "noon": (10, 16),
    "afternoon": (12, 21.5),
    "evening": (15, 25),
    "night": (17, 30.5),
}


def find_times(said: dict[str, Any], waking: int) -> list[timedelta]:
    """The times since midnight that the fields allow, the likeliest first.

    waking: The first of the twelve hours that a bare hour is taken to be in.
    """
    hour = said["hour"]
    if "minute" in said and ("past" in said or "to" in said):
        return []
    minutes = said.get("minute", 0) + said.get("past", 0) - said.get("to", 0)
    rest = timedelta(minutes=minutes, seconds=said.get("second", 0))
    if "half" in said:
        is_pm = said["half"] == "pm"
        if (hour > 12 and not is_pm) or (hour in (0, 24) and is_pm):
            return []
        hours = [hour % 12 + 12 * is_pm]
    elif hour == 24:  # Midnight ends its day to most people.
        hours = [24, 0]
    elif hour > 12 or hour == 0 or ("exact" in said and "part" not in said):
        hours = [hour]
    else:
        hours = sorted((hour % 12, hour % 12 + 12), key=lambda h: not waking <= h < waking + 12)
    # A quarter to twelve at night is before midnight, on the same day.
    times = [h * HOUR + rest if h * HOUR + rest >= timedelta() else DAY + rest for h in hours]
    if "part" not in said:
        return times
    first, last = _PART_LIMITS[said["part"]]
    last += 0.5 * ("half" in said)  # `10am to 12pm on Monday morning`.
    fitting = [t for time in times for t in (time, time + DAY) if first * HOUR <= t < last * HOUR]
    # `Friday night at one` is on Saturday to most people, but not to all.
    return fitting + [time - DAY for time in fitting if time >= DAY]
