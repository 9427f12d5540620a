"""The terms of a query: its distinct words and pairs of words, and each word's character n-grams.

Careless typing should change few of them. So case, punctuation, the digits of a number and a
letter that is held down make no difference.
"""

import unicodedata
from codecs import utf_32_le_encode
from collections.abc import Iterable, Sequence

import numpy as np

from ....kernels.index import locate, mix
from ....kernels.jit import inlined, kernel
from .typos import WORD, meant_word

# Texts in UTF-32, each followed by a line break.
Spelling = bytes

_PAIR, _GRAM = 2 << 40, 3 << 40  # the seeds of keys
_SPACE, _LINE_BREAK, _ZERO = map(ord, " \n0")
_TYPICAL_GRAMS = 11  # in a word
_OTHER, _LETTER, _DIGIT, _PUNCTUATION, _BLANK = range(5)


def _character_kinds() -> np.ndarray:
    characters = np.arange(0x10000, dtype=np.uint32).view("U1")
    kinds = np.full(0x10000, _OTHER, np.uint8)
    kinds[:128] = kinds[ord("’")] = _PUNCTUATION
    kinds[np.strings.isalnum(characters)] = _LETTER
    kinds[np.strings.isdecimal(characters)] = _DIGIT
    kinds[np.strings.isspace(characters)] = _BLANK
    return kinds


_KINDS = _character_kinds()


def join_tokens(tokens: Iterable[str]) -> str:
    """Give a query as the classifier reads it: one line, with a space between tokens."""
    return unicodedata.normalize("NFC", " ".join(tokens)).casefold().replace("\n", " ")


def spell(texts: Sequence[str]) -> Spelling:
    """Encode texts from `join_tokens` for the kernels."""
    return utf_32_le_encode("\n".join([*texts, ""]), "surrogatepass")[0]


@inlined
def _kind(code: int) -> int:
    return _KINDS[min(code, 0xFFFF)]


@inlined
def _copy_words(codes: np.ndarray, at: int, letters: np.ndarray, keeps_marks: bool) -> int:
    """Write a line's words with a space on either side of each. RETURNS: Their length."""
    letters[0], n = _SPACE, 1
    while codes[at] != _LINE_BREAK:
        start, run, is_word = n, 0, keeps_marks
        while _kind(codes[at]) != _BLANK:
            code, kind = codes[at], _kind(codes[at])
            at += 1
            if kind == _PUNCTUATION and not keeps_marks:
                continue
            is_word |= kind in (_LETTER, _DIGIT)
            if kind == _DIGIT and (_kind(codes[at]) == _DIGIT or _kind(letters[n - 1]) == _DIGIT):
                code = _ZERO
            run = run + 1 if code == letters[n - 1] else 0
            letters[n] = code
            n += run < (4 if kind == _DIGIT else 2)
        letters[n] = _SPACE
        n = n + 1 if is_word and n > start else start
        at += codes[at] != _LINE_BREAK
    return n


@inlined
def _put(terms: np.ndarray, n: int, seen: np.ndarray, key: int, start: int, end: int) -> int:
    row = locate(seen, key)
    if seen[row, 0]:
        return n
    seen[row, 0] = key
    terms[n, 0], terms[n, 1], terms[n, 2] = key, start, end
    return n + 1


@kernel
def read_terms(
    codes: np.ndarray, at: int, known: np.ndarray, slips: np.ndarray
) -> tuple[np.ndarray, np.ndarray, int]:
    """Read the line that starts at a position. Marks count as words only if it has no others.

    known, slips: See `meant_word`. With an empty index for both, words are taken as written.
    RETURNS: A row for each term: its key, and the range of the letters that a word and its two
        spaces take, which is empty for a pair. Then those letters, and where the next line starts.
    """
    end = at
    while codes[end] != _LINE_BREAK:
        end += 1
    letters = np.empty(end - at + 3, np.uint32)
    length = _copy_words(codes, at, letters, False)
    if length == 1:
        length = _copy_words(codes, at, letters, True)
    n_words, room = 0, 16
    for i in range(1, length):
        n_words += letters[i] == _SPACE
    while room < 4 * n_words + 2:
        room *= 2
    terms, seen = np.empty((2 * n_words + 1, 3), np.int64), np.zeros((room, 1), np.int64)
    n, start, previous, word = 0, 0, _PAIR, WORD
    for i in range(1, length):
        if letters[i] != _SPACE:
            word = mix(word, letters[i] << 1)
            continue
        word = meant_word(known, slips, letters, start + 1, i, word)
        n = _put(terms, n, seen, word, start, i + 1)
        n = _put(terms, n, seen, mix(mix(_PAIR, previous), word), 0, 0)
        start, previous, word = i, word, WORD
    if n_words:
        n = _put(terms, n, seen, mix(mix(_PAIR, previous), _PAIR), 0, 0)
    return terms[:n], letters, end + 1


@inlined
def count_grams(start: int, end: int) -> int:
    """Count the 3-grams and 4-grams in a word's range of letters."""
    return 2 * (end - start) - 5


@inlined
def gram_key(letters: np.ndarray, start: int, gram: int) -> int:
    """Give the key of one of a word's n-grams, which are numbered from 0."""
    key, first = _GRAM, start + (gram >> 1)
    for i in range(first, first + 3 + (gram & 1)):
        key = mix(key, letters[i] << 1)
    return key


@inlined
def gram_scale(n_grams: int) -> float:
    """Give the weight of each n-gram of a word, so that a long word counts only a little more."""
    return 1 / np.sqrt(np.sqrt(n_grams * _TYPICAL_GRAMS))
