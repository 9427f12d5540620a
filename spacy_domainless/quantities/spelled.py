"""Numbers in words, as text2num reads them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from text_to_num import alpha2digit, find_numbers

from .chart import SURE, Edge
from .digits import Terminal, read_integer


class _Token(NamedTuple):
    """A word, as text2num wants it."""

    word: str

    def text(self) -> str:
        return self.word

    def nt_separated(self, previous: Any) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return not self.word


def is_number_word(word: str, lang: str) -> bool:
    with suppress(ValueError):  # text2num does not know the language.
        return re.match(r"\d", alpha2digit(word, lang, 0)) is not None
    return False


def read_spelled(words: Sequence[str], lang: str) -> Iterator[Edge]:
    """The terminals of the longest numbers among some words. An empty word is part of none."""
    for found in find_numbers([_Token(word or "x") for word in words], lang, 0):
        for terminal in _terminals(found):
            yield Edge(found.start, found.end, *terminal)
        # The `second` of `a thirty second timer` is no part of the number.
        if found.is_ordinal and found.end - found.start > 1:
            for edge in read_spelled(words[found.start : found.end - 1], lang):
                yield edge._replace(start=edge.start + found.start, end=edge.end + found.start)


def _terminals(found: Any) -> Iterator[Terminal]:
    if found.is_ordinal:
        yield Terminal("spelled_ordinal", int(found.value))
    elif found.text.isdecimal():
        yield from read_integer(found.text, "spelled")
    elif re.fullmatch(r"\d+[.,]\d+", found.text):
        yield Terminal("count", Fraction(found.text.replace(",", ".")), 0, SURE)
