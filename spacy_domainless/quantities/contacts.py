"""Email addresses, web addresses and phone numbers."""

import re
from collections.abc import Iterator
from functools import cache

import phonenumbers

from .notation import listed, read_file
from .words import UNSPACED

_ALNUM = rf"[^\W_{UNSPACED}]"
_WORD = rf"[^\W{UNSPACED}]"
# Every repeat is bounded or possessive, so that the time is linear in the text.
_HOST = rf"(?:{_ALNUM}(?:{_ALNUM}|-){{0,62}}+\.){{1,8}}(?P<ending>[a-z]{{2,24}})(?!{_WORD}|-\w|@)"
_LOCAL = rf"{_WORD}(?:{_WORD}|[%+'-]|\.(?![.@])){{0,63}}+"
_EMAIL = re.compile(rf"(?<!{_WORD})(?<![@%+-])(?<!\w[.'])(?P<local>{_LOCAL})@{_HOST}", re.I)
_MACHINE = r"(?:localhost|\d{1,3}(?:\.\d{1,3}){3})(?!\w|\.\w)"
_URL = re.compile(
    rf"(?<!{_WORD})(?<![@/-])(?<!\w\.)(?P<scheme>(?:https?|ftp)://)?"
    rf"(?:{_HOST}|(?(scheme){_MACHINE}|(?!)))(?!\.\w)(?::\d{{1,5}})?(?:[/?#][^\s<>\"]*)?",
    re.I,
)
_PHONE = re.compile(
    rf"(?<!{_WORD})(?<![+$€£#])(?<!\w[-/])(?<!\d[ .:,])"
    r"(?:\+ ?|\(\+?)?\d(?:(?:[ \u00a0]?[-–()][-./() ]{0,2}|[./ \u00a0]| / )?\d)*+"
    rf"(?!{_WORD}|[-/:@]\w|[.,]\d|\ ?[%$€£])"
)
# Digits that are something else: a date, a grouped or decimal number, years, or an IP address.
_NOT_A_PHONE = re.compile(
    r"\d{4}([-./])\d\d?\1\d\d?(?: \d+)?|\d\d?([-./])\d\d?\2\d{2,4}(?: \d+)?|\d+\.\d+"
    r"|[1-9]\d{0,2}(?:[ .]\d{3})*[ .]000|[1-9]\d?(?:[ .]\d{3})+|(?:19|20)\d\d ?[-/] ?(?:19|20)\d\d"
    r"|\d{1,3}(?:\.\d{1,3}){3}|\d*00 ?- ?\d*00|\d{5}-\d{4}|\d{3}-\d\d-\d{4}"
)
_TWO_DIGITS = re.compile(r"\d\W?\d")
_CLOSERS = {")": "(", "]": "[", "}": "{"}


def find_contacts(kind: str, text: str, region: str | None) -> Iterator[tuple[int, int]]:
    """The character ranges of a text's addresses or phone numbers."""
    if kind == "email" and "@" in text:
        yield from (match.span() for match in _EMAIL.finditer(text))
    elif kind == "url" and ("." in text or "://" in text):
        for match in _URL.finditer(text):
            is_marked = match["scheme"] or match[0].lower().startswith("www.")
            if is_marked or match["ending"].lower() in _endings():
                yield match.start(), match.start() + len(_trim_url(match[0]))
    elif kind == "phone" and _TWO_DIGITS.search(text):
        for match in _PHONE.finditer(text):
            if _looks_like_phone(match[0], region):
                yield match.span()


def read_contact(kind: str, text: str, region: str | None) -> str | None:
    """The value of a text that is one address or phone number."""
    text = text.strip().strip("<>").rstrip(".,;!?")
    if kind == "email":
        match = _EMAIL.fullmatch(text.removeprefix("mailto:"))
        # Only the host is known to ignore case.
        return match and match["local"] + match[0][len(match["local"]) :].lower()
    if kind == "url":
        return text if _URL.fullmatch(text) else None
    return _read_phone(text, region) if _PHONE.fullmatch(text) else None


def _read_phone(text: str, region: str | None) -> str | None:
    """E.164 if the country is known, and otherwise the digits."""
    digits = phonenumbers.normalize_digits_only(text)
    if not 7 <= len(digits) <= 17:
        return None
    if "+" not in text and region is None:
        is_international = digits.startswith("00") and _read_phone("+" + digits[2:], None)
        return is_international or (digits if len(digits) <= 15 else None)
    try:
        number = phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        return None
    # A number that can be dialled only locally lacks its area code.
    if (
        phonenumbers.is_possible_number_with_reason(number)
        != phonenumbers.ValidationResult.IS_POSSIBLE
    ):
        return None
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def _looks_like_phone(text: str, region: str | None) -> bool:
    if len(text) < 7 or _NOT_A_PHONE.fullmatch(text) or _read_phone(text, region) is None:
        return False
    if "+" in text:
        return True
    n_digits = sum(map(str.isdecimal, text))
    # Other lengths are likelier the number of an order, an account or a card.
    if text.isdecimal():
        return 9 <= n_digits <= 15 if text[0] == "0" else 10 <= n_digits <= 11
    return n_digits <= 15


def _trim_url(url: str) -> str:
    """The address without the punctuation of the sentence around it."""
    spare = {closer: url.count(closer) - url.count(opener) for closer, opener in _CLOSERS.items()}
    end = len(url)
    while (last := url[end - 1]) in ".,;:!?'" or spare.get(last, 0) > 0:
        spare[last] = spare.get(last, 0) - 1
        end -= 1
    return url[:end]


@cache
def _endings() -> frozenset[str]:
    return frozenset(listed(read_file("addresses")["endings"]))
