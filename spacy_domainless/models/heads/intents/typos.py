"""Taking an unknown word for the known word that is one slip of the finger away.

An index maps each known word, with any one letter but the first left out, back to that word. So
finding a slip takes a look-up for each letter, however many words are known.
"""

import numpy as np

from ....kernels.index import locate, mix
from ....kernels.jit import inlined
from ....kernels.table import row_of

WORD = 1 << 40  # the seed of a word's key. Seeds must differ in bits that no letter has.
_SHORTEST = 4  # letters of a word that a slip can stand for: shorter ones have too many neighbours
_SHORTEST_WITH_WRONG_LETTER = 6
_LONGEST = 30


@inlined
def _key_without(letters: np.ndarray, start: int, end: int, left_out: int) -> int:
    key = WORD
    for i in range(start, end):
        key = key if i == left_out else mix(key, letters[i] << 1)
    return key


@inlined
def _claim(slips: np.ndarray, key: int, word: int) -> None:
    row = locate(slips, key)
    if not slips[row, 0]:
        slips[row, 0], slips[row, 1] = key, word


@inlined
def add_slips(slips: np.ndarray, letters: np.ndarray, start: int, end: int, word: int) -> None:
    """Index a word, which takes two keys for each letter. An earlier word keeps its keys."""
    for i in range(start + 1, end if _SHORTEST <= end - start <= _LONGEST else 0):
        key = _key_without(letters, start, end, i)
        _claim(slips, key, word)
        _claim(slips, mix(key, -2 * np.int64(letters[i])), word)


@inlined
def meant_word(
    known: np.ndarray, slips: np.ndarray, letters: np.ndarray, start: int, end: int, word: int
) -> int:
    """Give the key of the known word that some letters stand for, or else their own key, `word`.

    known: The index of a table with a row for each known word.
    """
    if row_of(known, word)[1] or not _SHORTEST - 1 <= end - start <= _LONGEST:
        return word
    meant = slips[locate(slips, word), 1]
    if meant:  # a letter is missing
        return meant
    for i in range(start + 1, end):
        key = _key_without(letters, start, end, i)
        may_be_extra = end - start > _SHORTEST or letters[i] == letters[i - 1]
        if may_be_extra and row_of(known, key)[1]:
            return key
        if end - start < _SHORTEST_WITH_WRONG_LETTER:  # it may be out of place, but not wrong
            key = mix(key, -2 * np.int64(letters[i]))
        meant = slips[locate(slips, key), 1]
        if meant:
            return meant
    return word
