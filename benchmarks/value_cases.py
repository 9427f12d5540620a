"""The cases of NLU++ and Recognizers-Text, and what counts as the right value of each."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from functools import partial
from math import isclose
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

LANGUAGES = {"English": "en", "German": "de", "French": "fr", "Spanish": "es", "Portuguese": "pt"}
NLUPP_NOW = datetime(2022, 3, 15, 9)
SECONDS = {"Y": 365 * 86400, "M": 30 * 86400, "W": 7 * 86400, "D": 86400}
CLOCK_SECONDS = {"H": 3600, "M": 60, "S": 1}


class Case(NamedTuple):
    group: str
    kind: str
    lang: str
    sentence: str
    start: int
    end: int
    now: datetime
    gold: Any
    accepts: Callable[[Any], bool]

    @property
    def text(self) -> str:
        return self.sentence[self.start : self.end]


def read_cases(paths: list[Path], half: str) -> Iterator[Case]:
    for path in paths:
        rows = json.loads(path.read_text(encoding="utf-8-sig"))
        for case in nlupp_cases(rows) if "nlupp" in path.parts else spec_cases(rows, path):
            if crc32(case.sentence.encode()) % 2 == (half == "test"):
                yield case


def nlupp_cases(rows: list[dict]) -> Iterator[Case]:
    for row in rows:
        for slot, said in row.get("slots", {}).items():
            gold, kind = said.get("value"), slot.split("_")[0]
            if kind not in ("date", "time") or not isinstance(gold, dict):
                continue
            if kind == "date":
                wanted = ["{year}-{month:02}-{day:02}".format(**gold)]
            else:
                # The data writes a bare `6` as 6:00, which is no claim that it is the morning.
                is_open = not re.search(
                    r"[ap]\.?m|morn|noon|even|night|in |now", said["text"], re.I
                )
                hours = [
                    gold["hour"],
                    *[(gold["hour"] + 12) % 24] * (is_open and gold["hour"] <= 12),
                ]
                wanted = [f"T{hour:02}:{gold['minute']:02}" for hour in hours]
            place = (row["text"], *said["span"], NLUPP_NOW)
            yield Case(f"NLU++ {kind}s", "datetime", "en", *place, wanted, partial(_has, wanted))


def _has(wanted: list[str], value: str) -> bool:
    """NLU++ gives a month or a part of a day as its first day."""
    first = value.split("/")[0]
    return any(part in first + "-01" for part in wanted)


def spec_cases(rows: list[dict], path: Path) -> Iterator[Case]:
    lang = LANGUAGES[path.parent.name]
    for row in rows:
        # Cases that Microsoft's own implementation lacks are mostly unchecked translations.
        if "dotnet" in row.get("NotSupported", ""):
            continue
        now = row.get("Context", {}).get("ReferenceDateTime", "2020-01-01")[:19]
        for result in row["Results"]:
            start = row["Input"].lower().find(result["Text"].lower(), result.get("Start", 0))
            start = start if start >= 0 else row["Input"].lower().find(result["Text"].lower())
            place = (row["Input"], start, start + len(result["Text"]), datetime.fromisoformat(now))
            if start >= 0 and (judged := _judged(result, lang)):
                yield Case(f"Recognizers-Text {judged[0]}", judged[1], lang, *place, *judged[2:])


def _judged(result: dict, lang: str) -> tuple[str, str, Any, Callable[[Any], bool]] | None:
    """The row, the resolver, the gold and its test, unless the case is skipped."""
    name, resolution = result.get("TypeName", "").split(".")[-1], result.get("Resolution") or {}
    if "values" in resolution:
        return _judged_time(name, resolution["values"], lang)
    gold = resolution.get("value")
    if gold is None:
        return None
    if name in ("number", "ordinal"):
        return f"{name}s", name, gold, lambda value: isclose(value, float(gold), rel_tol=1e-9)
    if name == "currency":
        return "money", "money", resolution, partial(_is_amount, resolution)
    if name == "phonenumber":
        tail = re.sub(r"\D", "", gold)[-7:]
        return "phone numbers", "phone", gold, lambda value: value.endswith(tail)
    if name in ("email", "url"):
        return f"{name}s", name, gold, lambda value: value.lower() == gold.lower()
    return None


def _judged_time(name: str, readings: list[dict], lang: str) -> Any:
    # Recurrences, named zones, and ranges that are vague or open are skipped.
    readings = [one for one in readings if one.get("value") != "not resolved"]
    is_vague = any(one.get("Mod", "approx") != "approx" or "timezone" in one for one in readings)
    if name in ("set", "timezone") or is_vague or not readings:
        return None
    if name in ("date", "time", "datetime"):
        gold = [one["value"] for one in readings if "value" in one]
        group = "dates and times" + (", en" if lang == "en" else ", de fr es pt")
        return gold and (group, "datetime", gold, partial(_is_moment, gold))
    if lang != "en":
        return None
    if name == "duration":
        seconds = float(readings[0]["value"])
        return (
            "durations",
            name,
            seconds,
            lambda value: isclose(_seconds(value), seconds, rel_tol=0.015),
        )
    gold = [(one["start"], one["end"]) for one in readings if "start" in one and "end" in one]
    return gold and ("ranges", "datetime", gold, partial(_is_range, gold))


def _is_amount(gold: dict, value: dict) -> bool:
    is_minor = gold["unit"] in ("Cent", "Pence", "Penny")
    fits = gold.get("isoCurrency") in (None, value["currency"])
    return fits and isclose(value["amount"], float(gold["value"]) / (100 if is_minor else 1))


def _is_moment(gold: list[str], value: str) -> bool:
    return "/" not in value and any(_same(value, one) for one in gold)


def _same(value: str, gold: str) -> bool:
    """A gold time may have no date."""
    value = value.replace("T", " ")
    return value == gold or (len(gold) == 8 and value[11:] == gold)


def _is_range(gold: list[tuple[str, str]], value: str) -> bool:
    """The gold's end is the start of the last unit in some cases, and of the next in others."""
    first, last = value.split("/") if "/" in value else (value, value)
    if ".." in (first, last):
        return False
    ends = [*_bounds(last)] if "/" in value else [_bounds(last)[1]]
    if "T" in last:
        ends.append((datetime.fromisoformat(last) - timedelta(seconds=1)).isoformat())
    start = _bounds(first)[0]
    return any(_same(start, one) and _same(end, other) for one, other in gold for end in ends)


def _bounds(value: str) -> tuple[str, str]:
    """Where an ISO 8601 year, month, week or day starts, and where the next does."""
    if "T" in value:
        return value, value
    if "W" in value or len(value) == 10:
        first = date.fromisoformat(value)
        return str(first), str(first + timedelta(7 if "W" in value else 1))
    first = date.fromisoformat((value + "-01-01")[:10])
    after = first + timedelta(366 if len(value) == 4 else 31)
    return str(first), str(after.replace(day=1))


def _seconds(duration: str) -> float:
    days, _, clock = duration.partition("T")
    parts = ((days, SECONDS), (clock, CLOCK_SECONDS))
    pattern = r"([\d.]+)([A-Z])"
    return sum(float(n) * sizes[u] for text, sizes in parts for n, u in re.findall(pattern, text))
