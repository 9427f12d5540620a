"""The ways in which people type a query, as changes to an annotated text.

Each variant takes a text, its character spans, a random generator and a language. It returns the
varied text with the spans moved to match, or the same text if it has nothing to change.

    text, spans = VARIANTS["tail"]("fly to Oslo", [(7, 11, "city")], Random(0), "en")
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import srsly

from .records import SlotSpan

Spans = Sequence[tuple[int, int, str]]
Varied = tuple[str, list[SlotSpan]]

SHORTEST_MISTYPED = 4  # letters; a slip in a shorter word mostly makes another word


class Edit(NamedTuple):
    """Put `text` in the place of the characters from `start` to `end`."""

    start: int
    end: int
    text: str


def add_mark(text: str, spans: Spans, rng: Random, lang: str = "en") -> Varied:
    """End the text with a closing mark or an emoji, unless it ends with a mark already."""
    end = len(text.rstrip())
    if not text[:end][-1:].isalnum():
        return _apply(text, spans, [])
    mark = rng.choice(_words()[rng.choice(["marks", "emoji"])])
    return _apply(text, spans, [Edit(end, end, mark)])


def add_tail(text: str, spans: Spans, rng: Random, lang: str = "en") -> Varied:
    """End the text with a polite phrase, which goes before any closing mark."""
    tails = _words()["tails"].get(lang)
    end = max([len(text.rstrip(" \t\n.?!…")), *(span[1] for span in spans)])
    edits = [Edit(end, end, rng.choice([" ", " ", ", "]) + rng.choice(tails))] if tails else []
    return _apply(text, spans, edits)


def add_greeting(text: str, spans: Spans, rng: Random, lang: str = "en") -> Varied:
    """Start the text with a greeting."""
    greetings = _words()["greetings"].get(lang)
    if not greetings:
        return _apply(text, spans, [])
    greeting = rng.choice(greetings) + rng.choice([" ", " ", ", ", "! "])
    return _apply(text, spans, [Edit(0, 0, greeting)])


def change_capitals(text: str, spans: Spans, rng: Random, lang: str = "en") -> Varied:
    """Write the text in capitals, in small letters, or with capitals where a writer puts them."""
    word_starts = [word.start() for word in re.finditer(r"\S+", text)]
    in_values = [i for i in word_starts if any(start <= i < end for start, end, _ in spans)]
    everywhere = range(len(text))
    styles = [
        (str.upper, word_starts[:1]),
        (str.upper, sorted({*word_starts[:1], *in_values})),
        (str.upper, everywhere),
        (str.lower, everywhere),
    ]
    choices = [
        [Edit(i, i + 1, change(text[i])) for i in places if change(text[i]) != text[i]]
        for change, places in styles
    ]
    return _apply(text, spans, rng.choice([edits for edits in choices if edits] or [[]]))


def write_digits(text: str, spans: Spans, rng: Random, lang: str = "en") -> Varied:
    """Write number words below a hundred as digits: `twenty five` as 25, `six thirty` as 6:30."""
    numbers = _words()["numbers"].get(lang)
    if not numbers:
        return _apply(text, spans, [])
    word = rf"\b(?:{'|'.join(numbers)})\b(?!['’])"
    edges = sorted({0, len(text), *(edge for span in spans for edge in span[:2])})
    runs = re.compile(rf"{word}(?:[ -]{word})*", re.IGNORECASE | re.ASCII)
    edits = []
    for start, end in zip(edges, edges[1:], strict=False):
        in_value = any(span[0] <= start < span[1] for span in spans)
        for run in runs.finditer(text, start, end):
            values = [numbers[name] for name in re.split("[ -]", run[0].lower())]
            is_pronoun = values == [1] and not in_value
            following = re.split(r"\W", text[run.end() + 1 :].lower(), maxsplit=1)[0]
            in_ordinal = values[-1] >= 20 and following in _words()["ordinals"][lang]
            if not (is_pronoun or in_ordinal) and (digits := _as_digits(values)):
                edits.append(Edit(run.start(), run.end(), digits))
    return _apply(text, spans, edits)


def add_typo(text: str, spans: Spans, rng: Random, lang: str = "en") -> Varied:
    """Make one slip inside one word: drop, double or swap a letter, or hit the key beside it."""
    edges = {edge for span in spans for edge in span[:2]}
    words = [
        word
        for word in re.finditer(rf"[^\W\d_]{{{SHORTEST_MISTYPED},}}", text)
        if edges.isdisjoint(range(word.start() + 1, word.end()))
    ]
    if not words:
        return _apply(text, spans, [])
    chosen = rng.choice(words)
    word = chosen[0]
    i = rng.randrange(1, len(word))
    slips = [
        word[:i] + word[i + 1 :],
        word[:i] + word[i] + word[i:],
        word[:i] + word[i + 1 : i + 2] + word[i] + word[i + 2 :],
        word[:i] + _key_beside(word[i], rng) + word[i + 1 :],
    ]
    slip = rng.choice([slip for slip in slips if slip != word])
    return _apply(text, spans, [Edit(chosen.start(), chosen.end(), slip)])


VARIANTS: dict[str, Callable[[str, Spans, Random, str], Varied]] = {
    "mark": add_mark,
    "tail": add_tail,
    "greeting": add_greeting,
    "capitals": change_capitals,
    "digits": write_digits,
    "typo": add_typo,
}


@cache
def _words() -> dict[str, Any]:
    return srsly.read_json(Path(__file__).with_name("variant_words.json"))


def _apply(text: str, spans: Spans, edits: Sequence[Edit]) -> Varied:
    """Make edits, which are in order and cross no span's edge. Text put at an edge is outside."""

    def growth(edit: Edit) -> int:
        return len(edit.text) - (edit.end - edit.start)

    moved = [
        SlotSpan(
            start + sum(growth(edit) for edit in edits if edit.end <= start),
            end + sum(growth(edit) for edit in edits if edit.start < end),
            label,
        )
        for start, end, label in spans
    ]
    for edit in reversed(edits):
        text = text[: edit.start] + edit.text + text[edit.end :]
    return text, moved


def _as_digits(values: Sequence[int]) -> str | None:
    """Write the values of a run of number words as one number or a time of day, if they are one."""
    parts: list[int] = []
    for value in values:
        if parts and parts[-1] in range(20, 100, 10) and 0 < value < 10:
            parts[-1] += value
        else:
            parts.append(value)
    if len(parts) == 1 and parts[0] < 100:
        return str(parts[0])
    if len(parts) == 2 and 1 <= parts[0] <= 12 and 10 <= parts[1] < 60:
        return f"{parts[0]}:{parts[1]}"
    return None


def _key_beside(letter: str, rng: Random) -> str:
    for row in _words()["keyboard"]:
        if (i := row.find(letter)) >= 0:
            return rng.choice(row[max(i - 1, 0) : i] + row[i + 1 : i + 2])
    return letter
