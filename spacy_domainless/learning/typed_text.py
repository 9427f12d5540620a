"""Training queries as people would type them: with greetings, tails, marks, digits and slips.

Each change edits a query's `Parts` in place. What is added is outside any slot, which teaches the
tagger that a word beside a value need not belong to it.
"""

import random
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import srsly

from ..features.marks import kind_of_mark

# A query in runs of tokens: what stands before the first value, that value, what follows, and so
# on. The runs outside values, at even places, may be empty.
Parts = list[list[str]]

_SHORTEST_MISTYPED = 4  # letters; a slip in a shorter word mostly makes another word
_HALVES_OF_THE_DAY = ("am", "pm")


class TypedWords(NamedTuple):
    tails: list[list[str]]
    greetings: list[list[str]]
    digits: dict[str, str]  # of each number word
    number_words: dict[str, str]  # the inverse
    marks: list[str]


@cache
def typed_words(lang: str) -> TypedWords:
    """Load the word lists of a language. One that has none gets empty lists."""
    every: dict[str, Any] = srsly.read_json(Path(__file__).with_name("typed_words.json"))
    own = every.get(lang, {})
    tails, greetings = (
        [_tokens(phrase) for phrase in own.get(kind, "").split("|") if phrase]
        for kind in ("tails", "greetings")
    )
    numbers = own.get("numbers", "").split()
    digits = dict(zip(numbers[::2], numbers[1::2], strict=True))
    return TypedWords(tails, greetings, digits, {v: k for k, v in digits.items()}, every["marks"])


def _tokens(phrase: str) -> list[str]:
    """Split a phrase as spaCy would. Only the English lists have contractions."""
    for ending in ("n't", "'s", "'d", "'re"):
        phrase = phrase.replace(ending, f" {ending}")
    return phrase.split()


def pick(items: Any) -> Any:
    """Choose as `random.choice` does, in a third of its time."""
    return items[int(random.random() * len(items))]


def add_tail(parts: Parts, tail: list[str], words: TypedWords) -> None:
    last = parts[-1]
    while last and kind_of_mark(last[-1]):
        last.pop()
    last += [pick(words.marks), *tail] if random.random() < 0.35 else tail


def add_greeting(parts: Parts, greeting: list[str], words: TypedWords) -> None:
    parts[0][:0] = [*greeting, pick(words.marks)] if random.random() < 0.4 else greeting


def add_mark(parts: Parts, words: TypedWords) -> None:
    """Put a mark somewhere outside the values."""
    outside = pick(parts[::2])
    outside.insert(int(random.random() * (len(outside) + 1)), pick(words.marks))


def add_slip(parts: Parts) -> None:
    """Drop, add, replace or swap a letter of one word."""
    places = [
        (part, i)
        for part in parts
        for i, word in enumerate(part)
        if len(word) >= _SHORTEST_MISTYPED and word.isalpha()
    ]
    if places:
        part, i = pick(places)
        word = part[i]
        at = 1 + int(random.random() * (len(word) - 1))
        letter = pick(pick(pick(places)[0]).lower())  # of the query's own alphabet
        middles = (
            word[at + 1 : at + 2],
            word[at] + word[at : at + 2],
            letter + word[at + 1 : at + 2],
        )
        swapped = word[at + 1 : at + 2] + word[at]
        part[i] = word[:at] + pick((*middles, swapped)) + word[at + 2 :]


def respell_numbers(parts: Parts, words: TypedWords) -> None:
    """Write number words as digits, as typists do, and digits as words, as transcribers do."""
    for part in parts:
        if any(word.lower() in words.digits for word in part):
            part[:] = _in_digits(part, words.digits)
        elif random.random() < 0.5:
            part[:] = [words.number_words.get(word, word) for word in part]


def _in_digits(part: list[str], digits: dict[str, str]) -> list[str]:
    written: list[str] = []
    for word in part:
        new, last = digits.get(word.lower()), written[-1] if written else ""
        if new is None:
            is_joined = word in _HALVES_OF_THE_DAY and last[-1:].isdigit() and random.random() < 0.3
            written.append(written.pop() + word if is_joined else word)
        elif (
            len(last) > 1 and last[-2] in "23456789" and last[-1] == "0" and not new[1:2].isdigit()
        ):
            written[-1] = last[:-1] + new  # twenty five
        elif last.isdigit() and len(last) < 3 and new.isdigit() and len(new) == 2:
            written[-1] = f"{last}:{new}"  # six thirty
        else:
            written.append(new)
    return written
