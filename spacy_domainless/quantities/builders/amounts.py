"""Builders of numbers and amounts of money."""

from fractions import Fraction
from math import prod
from typing import Any

from babel.numbers import get_currency_precision

from ..durations import Number
from .registry import builder

Amount = tuple[Number, str]  # The currency's code is "" if it is unknown.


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
def reciprocal(ordinal: int) -> Number | None:
    return Fraction(1, ordinal) if ordinal > 2 else None


@builder
def past_twelve(number: int) -> int | None:
    return number if 12 < number <= 31 else None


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
