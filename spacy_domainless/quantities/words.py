"""Cutting a text into the words that the grammar reads. spaCy's tokens play no part."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

MINUS = "−"
# Scripts that put no space between words, so that each character is one.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER = rf"[^\W\d_½¼¾⅐-⅞{UNSPACED}]"
_LETTERS = rf"{_LETTER}++(?:[\u0300-\u036f]++{_LETTER}*+)*+"  # Accents may be separate characters.
_CLOCK = r"\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?"
_NUMERALS = (
    rf"\d{{4}}-\d\d?-\d\d?(?:T{_CLOCK})?(?!\d)",
    r"\d{1,4} / \d\d? / \d{1,4}(?!\d)|\d{4} - \d\d - \d\d(?![\d:])",
    r"\d\d?-\d\d?-(?:\d{4}|\d\d)(?![\d:])",
    r"\d+(?:\.\d+)?[eE][+-]?\d\d?\b",
    r"[1-9]\d{0,2}(?:[ \u00a0\u202f]\d{3}){1,5}(?!\d)(?:[.,]\d+)?",
    # The comma of `March 3,2026` is no part of a number.
    r"(?:(?<![\w.])\.)?\d+(?:(?:[.:/'’]|,(?!(?:19|20)\d\d\b))\d+)*",
)


def word_pattern(endings: Sequence[str] = ()) -> re.Pattern[str]:
    """A pattern that matches each word. Apostrophes count as white space, and line breaks as words.

    endings: Words that are cut off the end of a compound, as `abend` is off `Freitagabend`.
    """
    stem = rf"{_LETTER}{{3,12}}?(?=(?i:{'|'.join(endings)})\b)|" if endings else ""
    return re.compile(
        rf"(?P<suffix>(?<=\d){_LETTERS})|{stem}{_LETTERS}\$?|{'|'.join(_NUMERALS)}"
        r"|(?P<minus>(?<![\w).])-(?=[\d$€£]|\.\d))|[^\s'’`´]|\n"
    )


def split_words(text: str, pattern: re.Pattern[str]) -> tuple[list[str], list[tuple[int, int]]]:
    """The words of a text, and their character ranges.

    Letters that are attached to a digit begin with a plus: `5k` is `5` and `+k`. A dash that
    can be a sign is `MINUS`. `A$` is one word, so that it differs from `a $`.
    """
    found = list(pattern.finditer(text))
    words = [m[0] if not m.lastgroup else MINUS if m["minus"] else "+" + m[0] for m in found]
    return words, list(map(re.Match.span, found))


@lru_cache(maxsize=20_000)
def fold(word: str) -> str:
    """A word in lower case and without accents, which people often leave out."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFD", word.casefold())
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
