"""The judge of replies: a small network that says what each word of a reply does.

It knows no slot. It is trained once, by `scripts/judge`, and its weights ship beside this file.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

WEIGHTS = Path(__file__).with_name("reply_judge.npz")

# What a word can do. The first five are the kinds of value that it can offer.
ROLES = ("name", "thing", "time", "number", "code", "topic", "carrier", "talk", "refused")
NAME, THING, TIME, NUMBER, CODE = range(5)
TOPIC = 5  # in a sentence about something else: `my printer is broken`
CARRIER = 6  # around a value: `make it`, `please`
TALK = 7  # in a reply about the dialogue itself: `hold on`, `why`, `get me a person`
REFUSED = 8  # in a value that is turned down: `not Paris`

N_GRAMS = 4096  # rows for the hashed character n-grams of unknown words
N_SHAPES = 36
DILATIONS = (1, 1, 2, 4)  # how far each layer looks to either side
_EVERYDAY = 2000  # words of a language, which are listed from the commonest down
_LONGEST_WORD = 24  # characters that are read
_DIGIT, _RUN = re.compile(r"\d"), re.compile(r"(.)\1+")


class Verdict(NamedTuple):
    roles: np.ndarray  # (n_words, len(ROLES)): probabilities
    begins: np.ndarray  # (n_words,): the probability that a word, if in a value, is its first


class Word(NamedTuple):
    row: int  # in the table of known words; 0 if it is not there
    grams: list[int]  # empty for a known word that is spelt rightly
    shape: int


class Judge:
    """Reads replies in one language. English words are understood in any."""

    def __init__(self, weights: Mapping[str, np.ndarray], lang: str) -> None:
        langs = [own for own in dict.fromkeys(["en", lang]) if f"words.{own}" in weights]
        lists = [weights[f"words.{own}"].tobytes().decode().split() for own in langs]
        self.rows = {word: row for row, word in enumerate(chain.from_iterable(lists), 1)}
        self.everyday = frozenset(lists[-1][:_EVERYDAY] if lang in langs else ())
        tables = [weights[f"vectors.{own}"] for own in langs]
        self.vectors = np.concatenate([np.zeros_like(tables[0][:1]), *tables])
        names = ("embed", "grams", "shapes", "layers", "biases", "output", "output_bias")
        embed, grams, self.shapes, self.layers, self.biases, self.output, self.output_bias = (
            weights[name].astype(np.float32) for name in names
        )
        width = self.vectors.shape[1]
        self.embed, self.grams = embed[:width], grams @ embed[width:]

    def __call__(self, texts: Sequence[str]) -> Verdict:
        """Judge a reply of at least one word."""
        words, n = read_words(texts, self.rows), len(texts)
        states = self.vectors.take([word.row for word in words], axis=0) @ self.embed
        states += self.shapes.take([word.shape for word in words], axis=0)
        for t, word in enumerate(words):
            if word.grams:
                states[t] += self.grams.take(word.grams, axis=0).sum(axis=0) / len(word.grams)
        # Each layer reads a word, its two neighbours and the maximum over the whole reply.
        for layer, bias, reach in zip(self.layers, self.biases, DILATIONS, strict=True):
            inputs = np.zeros((n, 4, states.shape[1]), np.float32)
            inputs[:, 0], inputs[:, 3] = states, states.max(axis=0)
            inputs[reach:, 1], inputs[:-reach, 2] = states[:-reach], states[reach:]
            states += np.maximum(inputs.reshape(n, -1) @ layer + bias, 0)
        odds = np.exp((states @ self.output + self.output_bias).clip(-30, 30), dtype=np.float64)
        roles, begins = odds[:, :-1], odds[:, -1]
        return Verdict(roles / roles.sum(axis=1, keepdims=True), begins / (1 + begins))


@cache
def load_judge(lang: str) -> Judge:
    with np.load(WEIGHTS) as weights:
        return Judge(weights, lang)


def spelling_of(text: str) -> str:
    """The form in which the judge looks a word up."""
    return _DIGIT.sub("0", text[:_LONGEST_WORD].casefold()).replace("’", "'").replace("ё", "е")


def read_words(texts: Sequence[str], rows: Mapping[str, int]) -> list[Word]:
    """The network's input. `rows` has the known words."""
    words, is_shouted = [], "".join(texts).isupper()
    for t, text in enumerate(texts):
        spelling = spelling_of(text)
        row, grams, how_known = rows.get(spelling, 0), [], 0
        if not row:
            row = next((rows[other] for other in _respellings(spelling) if other in rows), 0)
            grams, how_known = _grams(spelling), 1 if row else 2
        case = 0 if is_shouted else 3 if text[1:] != text[1:].lower() else int(text[0].isupper())
        case += case == 1 and t > 0  # a capital that the start of the reply does not explain
        letters = 0 if spelling.isalpha() else 1 if "0" in spelling else 2
        words.append(Word(row, grams, 12 * how_known + 3 * case + letters))
    return words


def _respellings(spelling: str) -> Iterator[str]:
    """What a word may be if it is drawn out, or has two letters swapped."""
    if len(spelling) > 3 and spelling.isalpha():
        yield _RUN.sub(r"\1\1", spelling)
        yield _RUN.sub(lambda run: run[0] if len(run[0]) == 2 else run[1], spelling)
        for i in range(1, len(spelling) - 1):
            yield spelling[:i] + spelling[i + 1] + spelling[i] + spelling[i + 2 :]


def _grams(spelling: str) -> list[int]:
    padded = f"<{spelling}>"
    grams = (padded[i : i + size] for size in (2, 3) for i in range(len(padded) - size + 1))
    return [crc32(gram.encode(errors="replace")) % N_GRAMS for gram in grams]
