"""Amounts of money: a number beside a currency's symbol, code or name (from Babel)."""

import re
from decimal import Decimal
from functools import cache
from typing import Any

from babel.numbers import get_currency_name, list_currencies
from spacy.tokens import Doc

from . import numbers
from .words import LONGEST_TEXT

# These own their unit's bare name (`dollars`) and their code in lower case.
_MAJOR = ("USD", "EUR", "GBP", "JPY", "CNY", "CHF", "INR")
_UNIT_FIRST = ("fr", "es", "it", "pt", "ca", "ro")  # dollar canadien, but Canadian dollar
_INFORMAL = {
    "en": {"buck": "USD", "bucks": "USD", "quid": "GBP"},
    "zh": {"元": "CNY", "块": "CNY", "¥": "CNY"},
}
_CENTS = re.compile(
    r"(?:(?P<whole>.+?(?:dollar|euro|buck)s?) (?:and )?)?(?P<cents>.+) cents?", re.I
)
_LONGEST_NAME = 4  # Tokens.


@cache
def _currencies(lang: str) -> dict[str, str]:
    """Each way to write a currency, in lower case but for the codes: `ALL` is one, `all` not."""
    locale = numbers.get_locale(lang)
    table = {"$": "USD", "us$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY"}
    for code in (*_MAJOR, *sorted(list_currencies() - {"XXX"})):
        table[code] = code
        symbol = locale.currency_symbols.get(code, code)
        if not symbol.isalpha():
            table.setdefault(symbol.lower(), code)
        for count in (1, 2):
            name = get_currency_name(code, count, locale).lower()
            if name != code.lower() or code in _MAJOR:
                table.setdefault(name, code)
            if code in _MAJOR:
                table.setdefault(re.split("[ -]", name)[0 if lang in _UNIT_FIRST else -1], code)
                table[code.lower()] = code
    return table | _INFORMAL.get(lang, {})


def _currency(text: str, lang: str) -> str | None:
    table, text = _currencies(lang), text.strip()
    return table.get(text) or table.get(text.lower())


def resolve(text: str, lang: str) -> dict[str, Any] | None:
    parsed = _parse(text.strip(), lang)
    return parsed and {"amount": numbers.to_json(parsed[0]), "currency": parsed[1]}


def _parse(text: str, lang: str) -> tuple[Decimal, str | None] | None:
    if len(text) > LONGEST_TEXT:
        return None
    if (amount := numbers.parse(text, lang)) is not None:
        return amount, None
    if lang == "en" and (match := _CENTS.fullmatch(text)):
        whole = _parse(match["whole"] or "0", lang)
        cents = numbers.parse(match["cents"], lang)
        return (whole[0] + cents / 100, whole[1]) if whole and cents is not None else None
    if text.startswith("-") and (positive := _parse(text[1:], lang)):
        return -positive[0], positive[1]
    for i in range(1, len(text)):
        for name, rest in ((text[:i], text[i:]), (text[i:], text[:i])):
            if currency := _currency(name, lang):
                if (amount := numbers.parse(rest, lang)) is not None:
                    return amount, currency
                # Said twice: `$40 dollars`, `$40 CAD`.
                if name == text[i:] and rest[0] in "$€£":
                    amount = numbers.parse(rest[1:], lang)
                    if amount is not None:
                        return amount, currency
    return None


def find(doc: Doc) -> list[tuple[int, int]]:
    """Numbers that have a currency beside them. A bare number is no amount."""
    lang = doc.lang_
    candidates = dict(numbers.find_candidates(doc))
    found: list[tuple[int, int]] = []
    for token in doc:
        free = found[-1][1] if found else 0
        if token.i in candidates:
            span = _with_currency(doc, token.i, candidates[token.i], free)
        elif token.is_alpha or not any(map(str.isdigit, token.text)):
            continue
        else:  # One token, such as `40usd`.
            parsed = _parse(token.text, lang)
            span = (token.i, token.i + 1) if parsed and parsed[1] else None
        if span is None or span[0] < free:
            continue
        continues = found and span[0] - free <= 1 and doc[span[1] - 1].lower_.startswith("cent")
        if continues and _parse(doc[found[-1][0] : span[1]].text, lang):
            span = (found.pop()[0], span[1])
        found.append(span)
    return found


def _with_currency(doc: Doc, start: int, end: int, free: int) -> tuple[int, int] | None:
    lang = doc.lang_
    before = doc[start - 1].text if start > free else ""
    # Only a symbol or a code stands before its number.
    has_prefix = _currency(before, lang) is not None and not (before.isalpha() and len(before) > 3)
    start -= has_prefix
    for last in range(min(len(doc), end + _LONGEST_NAME), end, -1):
        name = doc[end:last].text.lower()
        following = doc[last].lower_ if last < len(doc) else ""
        if name in ("pound", "pounds") and following == "of":
            break
        # The symbol of the next amount, as in `2 $40 tickets`.
        if doc[end].is_currency and following[:1].isdigit() and not doc[end].whitespace_:
            break
        is_unit = _currency(doc[end:last].text, lang) or name in ("cent", "cents")
        if is_unit and _parse(doc[start:last].text, lang):
            return start, last
    return (start, end) if has_prefix else None
