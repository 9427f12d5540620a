"""Resolved values in Duckling's form, which the actions of a bot that used Duckling read."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Any

from ..resolvers import Quantity, find_quantities

EXTRACTOR = "DucklingEntityExtractor"
_CURRENCY_SIGNS = {"USD": "$", "GBP": "£"}  # Duckling gives the others by their codes.
_DURATION = re.compile(
    r"P(?:(?P<year>[\d.]+)Y)?(?:(?P<month>[\d.]+)M)?(?:(?P<week>[\d.]+)W)?(?:(?P<day>[\d.]+)D)?"
    r"(?:T(?:(?P<hour>[\d.]+)H)?(?:(?P<minute>[\d.]+)M)?(?:(?P<second>[\d.]+)S)?)?"
)
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_SECONDS |= {"month": 30 * 86_400, "year": 365 * 86_400}


def find_entities(
    text: str, lang: str, quantities: Mapping[str, Quantity]
) -> Iterator[dict[str, Any]]:
    """Each quantity in a query, whatever trained slot it lies in: Rasa's extractors overlap too.

    quantities: For each of Duckling's dimensions, its resolver.
    """
    dimensions = {quantity.kind: dimension for dimension, quantity in quantities.items()}
    now = datetime.now().astimezone()
    for start, end, kind in find_quantities(text, lang, quantities.values()):
        for value in quantities[dimensions[kind]].read(text, (start, end), lang=lang, now=now)[:1]:
            place = {"start": start, "end": end, "text": text[start:end]}
            yield {"entity": dimensions[kind], **place, **value_fields(kind, value)}


def value_fields(resolver: str, value: Any) -> dict[str, Any]:
    """The `value` and `additional_info` of an entity, from the value of one of our resolvers."""
    info: dict[str, Any] = {"type": "value", "value": value}
    if resolver == "money":
        info["value"] = value["amount"]
        if value["currency"]:
            info["unit"] = _CURRENCY_SIGNS.get(value["currency"], value["currency"])
    elif resolver == "duration":
        info |= _duration(value)
    elif resolver == "datetime":
        with suppress(ValueError, OverflowError):  # The years 1 and 9999 stay as they are.
            info = _interval(value) if "/" in value else info | _time(value)
    if info["type"] == "interval":
        ends = {side: info.get(side, {}).get("value") for side in ("from", "to")}
        return {"value": ends, "additional_info": info}
    return {"value": info["value"], "additional_info": info}


def _interval(text: str) -> dict[str, Any]:
    """`..` is an open end."""
    ends = zip(("from", "to"), text.split("/"), strict=True)
    return {"type": "interval"} | {
        side: _time(end, side == "to") for side, end in ends if end != ".."
    }


def _duration(text: str) -> dict[str, Any]:
    """Duckling counts in the smallest unit that was said."""
    match = _DURATION.fullmatch(text)
    counts = {unit: float(n) for unit, n in (match.groupdict() if match else {}).items() if n}
    seconds = sum(count * _SECONDS[unit] for unit, count in counts.items())
    unit = min(counts, key=_SECONDS.__getitem__, default="second")
    count = _whole(seconds / _SECONDS[unit])
    normalized = {"value": _whole(seconds), "unit": "second"}
    return {"value": count, unit: count, "unit": unit, "normalized": normalized}


def _whole(number: float) -> int | float:
    return int(number) if number.is_integer() else number


def _time(text: str, is_end: bool = False) -> dict[str, str]:
    """The instant at which a period starts, and its grain. A range's last day ends at midnight."""
    if "T" in text:
        moment = datetime.fromisoformat(text)
        grain = "second" if moment.second else "minute" if moment.minute else "hour"
    else:
        grain = "week" if "W" in text else ("year", "month", "day")[text.count("-")]
        first = {"week": "-1", "year": "-01-01", "month": "-01", "day": ""}[grain]
        moment = datetime.combine(date.fromisoformat(text + first), datetime.min.time())
        if is_end and grain in ("day", "week"):
            moment += timedelta(seconds=_SECONDS[grain])
        elif is_end:
            moment = (moment + timedelta(days=370 if grain == "year" else 32)).replace(day=1)
    moment = moment if moment.tzinfo else moment.astimezone()
    return {"value": moment.isoformat(timespec="milliseconds"), "grain": grain}
