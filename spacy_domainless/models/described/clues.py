"""What spelling says about each word and slot. The encoder sees neither capitals nor the slots."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from .description import Description

N_WORD_CLUES = 5
# Columns of the clues for a word and a slot.
_BEGINS_EXAMPLE, _CONTINUES_EXAMPLE, _IN_EXAMPLE, _SHAPE, _NAMED, _AFTER_NAME, _BEFORE_NAME = range(
    7
)
N_PAIR_CLUES = 7

_PART = re.compile(r"[^\W_]+|\S")
_LETTERS, _DIGIT = re.compile(r"[^\W\d_]+"), re.compile(r"\d")
_LONGEST_EXAMPLE = 12  # words


def word_clues(words: Sequence[str]) -> list[tuple[bool, ...]]:
    """The capitals and digits of one query's words. Capitals mean nothing if all are capitals."""
    text = "".join(words)
    cased = not text.isupper() and not text[1:].islower()
    return [
        (cased, cased and word[0].isupper(), cased and word.isupper(), not i, _shape(word) != "")
        for i, word in enumerate(words)
    ]


class SpellingIndex:
    """The words of some slots' descriptions and examples. It does not depend on a tokenizer."""

    def __init__(self, descriptions: Sequence[Description]) -> None:
        self.n_slots = len(descriptions)
        found: defaultdict[tuple[int, str], set[int]] = defaultdict(set)
        self.prefixes: set[str] = set()
        for slot, (texts, examples) in enumerate(descriptions):
            for part in _PART.findall(" ".join(texts)):
                if len(part) > 3:
                    found[_NAMED, _stem(part)].add(slot)
            for example in examples:
                parts = example.casefold().split()
                whole = "".join(parts)
                found[_BEGINS_EXAMPLE, whole].add(slot)
                self.prefixes.add(whole[:2])
                for part in {*parts, *_PART.findall(example.casefold())}:
                    found[_IN_EXAMPLE, part].add(slot)
                    if shape := _shape(part):
                        found[_SHAPE, shape].add(slot)
        self.slots = {key: sorted(slots) for key, slots in found.items()}

    def pair_clues(self, words: Sequence[str]) -> np.ndarray:
        """RETURNS: (n_words, n_slots, N_PAIR_CLUES) for one query."""
        clues = np.zeros((len(words), self.n_slots, N_PAIR_CLUES), np.float32)
        folded, find = [word.casefold() for word in words], self.slots.get
        for i, word in enumerate(folded):
            for key in ((_IN_EXAMPLE, word), (_SHAPE, _shape(word)), (_NAMED, _stem(word))):
                if slots := find(key):
                    clues[i, slots, key[0]] = 1
            if len(word) == 1 or word[:2] in self.prefixes:
                for end in range(i + 1, min(i + _LONGEST_EXAMPLE, len(words)) + 1):
                    if slots := find((_BEGINS_EXAMPLE, "".join(folded[i:end]))):
                        clues[i, slots, _BEGINS_EXAMPLE] = 1
                        clues[i + 1 : end, slots, _CONTINUES_EXAMPLE] = 1
        clues[1:, :, _AFTER_NAME] = clues[:-1, :, _NAMED]
        clues[:-1, :, _BEFORE_NAME] = clues[1:, :, _NAMED]
        return clues


def _stem(word: str) -> str:
    return word.casefold().removesuffix("s")[:6]


def _shape(word: str) -> str:
    """Where a word has its digits, or "" if it has none."""
    if word.isalpha() or not _DIGIT.search(word):
        return ""
    return _DIGIT.sub("0", _LETTERS.sub("x", word))
