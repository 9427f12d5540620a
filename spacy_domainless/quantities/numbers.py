"""Numbers, in digits as the language writes them (Babel) or in words (text2num)."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError
from babel.numbers import NumberFormatError, parse_decimal
from spacy.tokens import Doc

from . import times
from .words import LONGEST_TEXT, spell_in_digits

_MOST_TOKENS = 14
_DIGITS = re.compile(r"(?P<digits>[-+]?[\d.,'’\u00a0\u202f]*\d)(?:(?P<k>k)| (?P<scale>\w+))?")
_MINUS = re.compile(r"(?:minus|moins|menos|meno|min) ")
_JOINERS = {"-", "and", "point", "und", "komma", "et", "virgule", "y", "coma", "e", "vírgula"}
# text2num reads these as numbers, but they give no quantity.
_VAGUE = {"en": {"o", "nought", "hundreds", "thousands", "millions", "billions"}}
_DETERMINERS = {
    *("the", "this", "that", "which", "what", "a", "an", "any", "no", "each", "every", "some"),
    *("another", "other", "same", "next", "last", "first", "my", "your", "his", "her", "our"),
}


@cache
def get_locale(lang: str) -> Locale:
    try:
        return Locale.parse(lang)
    except (UnknownLocaleError, ValueError):  # Such as spaCy's xx.
        return Locale("en")


def resolve(text: str, lang: str) -> int | float | None:
    number = parse(text, lang)
    return None if number is None else to_json(number)


def to_json(number: Decimal) -> int | float:
    return int(number) if number == number.to_integral_value() else float(number)


def parse(text: str, lang: str) -> Decimal | None:
    text = " ".join(filter(None, text.strip().lower().replace("−", "-").split(" ")))
    if len(text) > LONGEST_TEXT or text in _VAGUE.get(lang, ()):
        return None
    if minus := _MINUS.match(text):
        number = parse(text[minus.end() :], lang)
        return None if number is None else -number
    if lang == "en":
        text = re.sub(r"^a (?=hundred|thousand|million|billion)", "one ", text)
    match = _DIGITS.fullmatch(text) or _DIGITS.fullmatch(spell_in_digits(text, lang))
    if match is None:
        return None
    scale = "1000" if match["k"] else "1"
    if match["scale"]:
        scale = spell_in_digits(match["scale"], lang)
        if not (match["scale"].isalpha() and re.fullmatch("100+", scale)):
            return None
    try:
        # Strict, so that 1,5 is not read as 15 in English, nor 1.5 in German.
        return parse_decimal(match["digits"], get_locale(lang), strict=True) * int(scale)
    except NumberFormatError:
        return None


def find(doc: Doc) -> list[tuple[int, int]]:
    """Numbers that stand alone: no part of a code or a time, and not the pronoun `one`."""
    found = [
        (start, end)
        for start, end in find_candidates(doc)
        if not (_is_joined(doc, start, end) or _is_pronoun(doc, start, end))
    ]
    if not found or doc.lang_ != "en":
        return found
    in_times = {i for start, end in times.find(doc) for i in range(start, end)}
    return [(start, end) for start, end in found if start not in in_times]


def find_candidates(doc: Doc) -> Iterator[tuple[int, int]]:
    """The longest runs of tokens that read as one number, from left to right."""
    lang, words = doc.lang_, [token.lower_ for token in doc]
    resume = 0
    for start, word in enumerate(words):
        if start < resume or not _is_number_word(word, lang):
            continue
        ends = []
        for i in range(start, min(len(words), start + _MOST_TOKENS)):
            if _is_number_word(words[i], lang):
                ends.append(i + 1)
            elif words[i] not in _JOINERS and not (words[i] in ".," and lang == "zh"):
                break
        for end in reversed(ends):
            if parse(doc[start:end].text, lang) is not None:
                takes_previous = start > resume and words[start - 1] in ("a", "minus")
                if takes_previous and parse(doc[start - 1 : end].text, lang) is not None:
                    start -= 1
                yield start, (resume := end)
                break


@lru_cache(maxsize=50_000)
def _is_number_word(word: str, lang: str) -> bool:
    return parse(word, lang) is not None


def _is_joined(doc: Doc, start: int, end: int) -> bool:
    """Whether the number is a piece of something like `2026-04-01` or `covid-19`."""
    links = ("-", "/", ":", "_")
    before = start > 1 and doc[start - 1].text in links and not doc[start - 2].whitespace_
    after = end + 1 < len(doc) and doc[end].text in links and not doc[end].whitespace_
    return (before and not doc[start - 1].whitespace_) or (after and not doc[end - 1].whitespace_)


def _is_pronoun(doc: Doc, start: int, end: int) -> bool:
    """The word for 1 is more often a pronoun or an article: `the blue one`, `ein Taxi`."""
    word = doc[start]
    if end - start > 1 or not word.is_alpha or parse(word.text, doc.lang_) != 1:
        return False
    if len(doc) <= 2 and all(token.is_punct for token in doc if token.i != start):
        return False
    if doc.lang_ != "en":
        return True
    following = doc[end] if end < len(doc) else None
    if start and doc[start - 1].lower_ in ("for", "just", "only", "number"):
        return following is not None and following.lower_ == "of"
    if following is None or following.is_stop or not following.is_alpha:
        return True
    stop_words = [token.lower_ for token in doc[max(0, start - 4) : start] if token.is_stop]
    return bool(stop_words) and stop_words[-1] in _DETERMINERS
