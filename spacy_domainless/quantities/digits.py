"""What a word in digits can be: a number, a part of a date, a date or a time."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import datetime
from fractions import Fraction
from typing import Any, NamedTuple

from babel import Locale
from babel.numbers import NumberFormatError, parse_decimal

from .builders import Fields, fields
from .chart import GIVEN, OPEN, SURE
from .durations import Number

_MOST_DIGITS = 32
_GROUPED = re.compile(
    r"(?P<whole>\d{1,3}(?P<mark>[\s'’])\d{3}(?:(?P=mark)\d{3})*)(?:[.,](?P<part>\d+))?"
)
# With two kinds of mark, or in India's groups, digits read the same in every language.
_BOTH_MARKS = (
    re.compile(r"(?P<whole>\d{1,3}(?:,\d{3})+)\.(?P<part>\d+)"),
    re.compile(r"(?P<whole>\d{1,3}(?:\.\d{3})+),(?P<part>\d+)"),
    re.compile(r"(?P<whole>\d\d?(?:,\d\d)+,\d{3})(?:\.(?P<part>\d+))?"),
)
_DATE = re.compile(r"(\d{1,4})([-/.])(\d{1,4})(?:\2(\d{1,4}))?")


class Terminal(NamedTuple):
    category: str
    value: Any
    cost: float = 0
    flags: int = 0


class DateOrder(NamedTuple):
    """`cost` is that of reading day and month the other way, or None if the order is unknown."""

    day_first: bool
    cost: float | None


def read_digits(word: str, locale: Locale, order: DateOrder) -> Iterator[Terminal]:
    if len(word) > _MOST_DIGITS:
        return
    if len(word) == 1 and not word.isdecimal():  # Such as ½.
        yield Terminal("fraction", Fraction(unicodedata.numeric(word)).limit_denominator(), 0, SURE)
        return
    if not word.isascii():
        word = "".join(str(unicodedata.decimal(letter, letter)) for letter in word)
    if word.isdecimal():
        yield from read_integer(word, "digits")
        yield from _compact(word)
        return
    yield from _numbers(word, locale)
    yield from _clocks(word)
    yield from _dates(word, order)


def read_integer(figures: str, category: str) -> Iterator[Terminal]:
    """What a whole number can be. `category` is `digits` or `spelled`."""
    number, size = int(figures), len(figures)
    is_padded = size > 1 and figures[0] == "0"
    if size <= 2 or not is_padded:
        yield Terminal(category, number)
        yield Terminal("count", number, 0, GIVEN if is_padded else 0)
    else:
        yield Terminal("code", None, 0, SURE)
    yield Terminal("figures", figures)
    if size > 2:
        return
    if 1 <= number <= 31:
        yield Terminal("day", fields(day=number))
    if number <= 24:
        yield Terminal("hour", _hour(figures))
    if size == 2:
        yield Terminal("two_figures", number)
        yield Terminal("short_year", fields(short_year=number))
        if number < 60:
            yield Terminal("minute", fields(minute=number))


def _hour(figures: str) -> Fields:
    """An hour with a leading zero is on the 24-hour clock."""
    return fields(hour=int(figures), exact=1) if figures[0] == "0" else fields(hour=int(figures))


def _compact(word: str) -> Iterator[Terminal]:
    """A year, or a time or a date without marks."""
    if len(word) == 4 and 1000 <= int(word) < 2200:
        is_recent = 1900 <= int(word) < 2100
        yield Terminal(
            "year", fields(year=int(word)), 0 if is_recent else 3, 0 if is_recent else GIVEN
        )
    if len(word) in (3, 4) and int(word[:-2]) < 24 and int(word[-2:]) < 60:
        category = "four_figure_clock" if len(word) == 4 else "three_figure_clock"
        yield Terminal(category, _hour(word[:-2]) | fields(minute=int(word[-2:])))
    is_date = len(word) == 8 and word[:2] in ("19", "20")
    if is_date and (date := _date(word[6:], word[4:6], word[:4])):
        yield Terminal("full_date", date, 0, GIVEN)


def _numbers(word: str, locale: Locale) -> Iterator[Terminal]:
    if match := re.fullmatch(r"(\d+)/([1-9]\d*)", word):
        top, bottom = int(match[1]), int(match[2])
        is_usual = top < bottom and bottom in (2, 3, 4, 8, 16) and word[0] != "0"
        yield Terminal("fraction", Fraction(top, bottom), 0, SURE if is_usual else GIVEN)
    elif (number := _decimal(word, locale)) is not None:
        yield Terminal("count", number, 0, SURE)
        if word.count(" ") == 1 and " 0" not in word:
            yield Terminal("two_groups", None)
        if number < 1000 and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", word):
            yield Terminal("three_places", None)
    elif re.fullmatch(r"\d+[.,]\d\d", word):
        # With the other language's decimal mark, this is still a price.
        yield Terminal("price", Fraction(word.replace(",", ".")))


def _decimal(word: str, locale: Locale) -> Number | None:
    for pattern in (_GROUPED, *_BOTH_MARKS):
        if match := pattern.fullmatch(word):
            return Fraction(re.sub(r"\D", "", match["whole"]) + "." + (match["part"] or "0"))
    if re.fullmatch(r"\.\d+|[\d.]+[eE][+-]?\d+", word):
        return Fraction(word)
    if not re.fullmatch(r"[\d.,]+", word):
        return None
    try:
        # Strict, so that 1,5 is not read as 15 in English, nor 1.5 in German.
        return Fraction(parse_decimal(word, locale, strict=True))
    except NumberFormatError:
        return None


def _clocks(word: str) -> Iterator[Terminal]:
    match = re.fullmatch(r"(\d\d?)([:.])([0-5]\d)(?::([0-5]\d))?", word)
    if match and int(match[1]) <= 24:
        clock = _hour(match[1]) | fields(minute=int(match[3]), second=int(match[4] or 0))
        if match[2] == ".":
            yield Terminal("dotted_clock", clock)
            return
        yield Terminal("colon_clock", clock)
        if int(match[1]) > 12 or word[0] == "0":
            yield Terminal("plain_clock", clock)
    elif re.fullmatch(r"\d+:\d+", word):
        yield Terminal("broken_clock", None)
    elif "T" in word:
        try:
            yield Terminal(
                "timestamp", fields(stamp=datetime.fromisoformat(word).isoformat()), 0, SURE
            )
        except ValueError:
            return


def _dates(word: str, order: DateOrder) -> Iterator[Terminal]:
    if not (match := _DATE.fullmatch(word.replace(" ", ""))):
        return
    first, mark, second, third = match.groups()
    if third is None and 4 in (len(first), len(second)):
        year, month = (first, second) if len(first) == 4 else (second, first)
        if mark == "/" and 1 <= int(month) <= 12 and 1900 <= int(year) < 2100:
            yield Terminal("year_month", fields(year=int(year), month=int(month)), 0, SURE)
    elif len(first) == 4:
        if date := _date(third, second, first):
            yield Terminal("full_date", date, 0, SURE)
    elif third is None or len(third) in (2, 4):
        yield from _days_and_months(first, second, third, mark, order)


def _days_and_months(
    first: str, second: str, year: str | None, mark: str, order: DateOrder
) -> Iterator[Terminal]:
    usual, other = _date(first, second, year), _date(second, first, year)
    # Whoever writes a date with full stops puts the day first.
    if not (order.day_first or mark == "."):
        usual, other = other, usual
    if year is not None and len(year) == 4:
        category, flags = "full_date", SURE
    elif order.cost is None:
        return
    elif year is not None:  # With full stops, this may be a version.
        category, flags = "full_date", SURE if mark == "/" or len(first + second) == 4 else 0
    elif mark == ".":
        category, flags = "dotted_date", 0
    else:  # With a single figure, this may be a fraction.
        category, flags = "slashed_date", SURE | OPEN if len(first + second) == 4 else OPEN
    if order.cost is None and usual and other and usual != other:
        return
    if usual:
        yield Terminal(category, usual, 0, flags)
    if other:
        yield Terminal(category, other, (order.cost or 0) if usual else 0, flags)


def _date(day: str, month: str, year: str | None) -> Fields | None:
    if not (1 <= int(day) <= 31 and 1 <= int(month) <= 12 and len(day) <= 2 >= len(month)):
        return None
    years = {} if year is None else {"year" if len(year) == 4 else "short_year": int(year)}
    return fields(day=int(day), month=int(month), **years)
