"""A batch of queries as flat arrays of hashed word attributes."""

import unicodedata
from codecs import utf_32_le_encode
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..kernels.index import mix
from ..kernels.jit import kernel
from .marks import mark_kind

# Columns of `Words.attributes`. 0 means that a word lacks the attribute. Only CASE depends on
# letter case, and it is 0 for lower case, so a model trained on lower case ignores capitals.
# POSITION is the word's index among the tokens of its query. Saved keys depend on these numbers.
LOWER, SHAPE, CASE, POSITION, PREFIX3, PREFIX5, SUFFIX2, SUFFIX3, SUFFIX4, PATTERN = range(10)
N_ATTRIBUTES = 10

_OTHER, _LETTER, _CAPITAL, _DIGIT, _SPACE = range(5)


class Words(NamedTuple):
    """The words of a batch: its tokens, less white space and the closing marks that are skipped."""

    attributes: np.ndarray  # (n_words, N_ATTRIBUTES)
    offsets: np.ndarray  # (n_queries + 1,): where each query's words start

    @property
    def positions(self) -> np.ndarray:
        """Each word's index among the tokens of its query."""
        return self.attributes[:, POSITION]


def encode_words(queries: Sequence[Sequence[str]], skipped_marks: int = 0) -> Words:
    """Hash the tokens of some queries.

    skipped_marks (int): The kinds of closing mark to leave out: see `marks`.
    """
    return Words(*hash_words(*spell_tokens(queries), skipped_marks))


def spell_tokens(queries: Sequence[Sequence[str]]) -> tuple[bytes, int, np.ndarray]:
    """Give the first three arguments of `hash_words`."""
    lengths = [*map(len, queries)]
    text = "\0".join(chain.from_iterable(queries))
    if text and text.count("\0") >= sum(lengths):
        text = "\0".join(token.replace("\0", "\1") for token in chain.from_iterable(queries))
    text = unicodedata.normalize("NFC", text)
    codes, _ = utf_32_le_encode(f"{text}\0{text.casefold()}\0", "surrogatepass")
    return codes, len(text) + 1, np.array(lengths, np.int64)


def _character_kinds() -> np.ndarray:
    characters = np.arange(0x10000, dtype=np.uint32).view("U1")
    kinds = np.full(0x10000, _OTHER, np.uint8)
    kinds[np.strings.isalpha(characters)] = _LETTER
    kinds[np.strings.isupper(characters)] = _CAPITAL
    kinds[np.strings.isdecimal(characters)] = _DIGIT
    kinds[np.strings.isspace(characters)] = _SPACE
    return kinds


_KINDS = _character_kinds()


@kernel
def hash_words(
    text: bytes, folded_at: int, lengths: np.ndarray, skipped_marks: int
) -> tuple[np.ndarray, np.ndarray]:
    """Compute the parts of `Words`. Nothing is cached, so memory stays flat.

    text: The tokens in UTF-32, as written and then case-folded, each followed by a 0.
    folded_at: Where the folded ones start.
    lengths: The number of tokens in each query.
    """
    codes = np.frombuffer(text, np.uint32)
    n_tokens = 0
    for length in lengths:
        n_tokens += length
    attributes = np.zeros((n_tokens, N_ATTRIBUTES), np.int64)
    offsets = np.zeros(len(lengths) + 1, np.int64)
    at = word = 0
    for query in range(len(lengths)):
        shouted, last_word = True, -1
        for position in range(lengths[query]):
            shape, previous, run, letters, capitals, blank = SHAPE, -1, 0, 0, 0, True
            is_skipped = mark_kind(codes, at) & skipped_marks != 0
            titled = _KINDS[min(codes[at], 0xFFFF)] == _CAPITAL
            while codes[at]:
                kind = _KINDS[min(codes[at], 0xFFFF)]
                blank &= kind == _SPACE
                capitals += kind == _CAPITAL
                letters += kind in (_LETTER, _CAPITAL)
                symbol = 48 if kind == _DIGIT else 120 if kind in (_LETTER, _CAPITAL) else codes[at]
                run = run + 1 if symbol == previous else 0
                if run < (5 if kind == _DIGIT else 3):
                    shape = mix(shape, symbol, False)
                previous = symbol
                at += 1
            lower, prefix3, prefix5, start = LOWER, 0, 0, folded_at
            while codes[folded_at]:
                # The choice of mix is arbitrary, and is fixed by the saved format.
                lower = mix(lower, codes[folded_at] << 1, folded_at - start >= 3)
                folded_at += 1
                prefix3 = lower if folded_at - start <= 3 else prefix3
                prefix5 = lower if folded_at - start <= 5 else prefix5
            if not blank:
                attributes[word, LOWER], attributes[word, SHAPE] = lower, shape
                attributes[word, PREFIX3], attributes[word, PREFIX5] = prefix3, prefix5
                suffix = SUFFIX2
                for back in range(1, 5):
                    if back <= folded_at - start:
                        suffix = mix(suffix, codes[folded_at - back] << 1, False)
                    if back > 1:
                        attributes[word, SUFFIX2 + back - 2] = suffix
                if capitals:
                    style = titled + 2 * (capitals > 1) + 4 * (word == offsets[query])
                    attributes[word, CASE] = mix(CASE, style << 1, False)
                shouted &= capitals == letters or is_skipped
                attributes[word, POSITION] = position
                last_word = last_word if is_skipped else word
                word += 1
            at += 1
            folded_at += 1
        if last_word >= 0:  # a query of nothing but marks keeps them
            attributes[last_word + 1 : word] = 0
            word = last_word + 1
        offsets[query + 1] = word
        if shouted:
            attributes[offsets[query] : word, CASE] = 0
    return attributes[:word], offsets
