"""Texts as wordpieces: the windows that the encoder reads, and the pieces of each word."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tokenizers import Tokenizer

Bounds = Sequence[tuple[int, int]]  # where each word starts and ends, in characters

_SURROGATE = re.compile("[\ud800-\udfff]")


class Pieces(NamedTuple):
    """A text's pieces, between the markers of its start and end."""

    ids: list[int]
    words: list[tuple[int, int]]  # each word's range in `ids`, which is never empty


class Window(NamedTuple):
    """A sequence to encode, whose states `keep` are those of a text's pieces from `start` on."""

    ids: list[int]
    keep: slice
    start: int


def load_tokenizer(rules: str) -> Tokenizer:
    tokenizer = Tokenizer.from_str(rules)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.encode_special_tokens = True  # a "[SEP]" that someone types is text
    if len(tokenizer.encode("").ids) != 2:
        raise ValueError("The encoder's tokenizer must mark the start and the end of a text.")
    return tokenizer


def split_text(tokenizer: Tokenizer, text: str, bounds: Bounds = ()) -> Pieces:
    """A word has the pieces that overlap it. If the tokenizer drops it, it has the next piece."""
    encoding = tokenizer.encode(text if text.isascii() else _SURROGATE.sub("\ufffd", text))
    offsets = encoding.offsets[1:-1] if bounds else []
    starts, ends = [start for start, _ in offsets], [end for _, end in offsets]
    words = []
    for start, end in bounds:
        first = bisect_right(ends, start)
        words.append((first + 1, max(bisect_left(starts, end), first + 1) + 1))
    return Pieces(encoding.ids, words)


def windows(ids: list[int], length: int) -> Iterator[Window]:
    """Cover a text with sequences of at most `length`, which overlap by a quarter."""
    if len(ids) <= length:
        yield Window(ids, slice(0, len(ids)), 0)
        return
    start, margin = 0, length // 8
    while start < len(ids):
        # The window's markers stand in for the pieces at `first` and at `last`.
        first = max(0, min(start - margin - 1, len(ids) - length))
        last = first + length - 1
        end = len(ids) if last == len(ids) - 1 else last - margin
        sequence = [ids[0], *ids[first + 1 : last], ids[-1]]
        yield Window(sequence, slice(start - first, end - first), start)
        start = end
