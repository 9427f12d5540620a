"""Reading the files in `languages/`, whose notation `languages/README.md` describes."""

import re
from collections.abc import Hashable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from importlib.resources import files
from itertools import product
from typing import Any

import yaml

from .builders import BUILDERS, merge
from .chart import GIVEN, OPEN, SURE, Rule
from .words import fold, split_words

Rules = Iterator[tuple[Sequence[str], Rule]]

_FLAGS = {"sure": SURE, "given": GIVEN, "open": OPEN}
# Every value is read as a string, so that the words `on` and `no` stay words.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_file(name: str) -> dict[str, Any]:
    """The content of a file in `languages/`, or nothing if there is no such file."""
    file = files(__package__) / "languages" / f"{name}.yml"
    return yaml.load(file.read_text(encoding="utf-8"), _LOADER) if file.is_file() else {}


def listed(text: str) -> list[str]:
    return [item for item in re.split(r",\s+", text.strip()) if item]


def literal(word: str) -> str:
    """The symbol of a word, as opposed to that of a category."""
    return "'" + fold(word)


def word_rules(classes: dict[str, Any], words: re.Pattern[str]) -> Rules:
    """The rules of a file's `words`. `words` is the language's pattern of a word."""
    for category, entries in classes.items():
        for meaning, phrases in ({"": entries} if isinstance(entries, str) else entries).items():
            for phrase in listed(phrases):
                flags = SURE if phrase.endswith("!") else 0
                rule = Rule(category, None, _meaning(meaning.split()), 0, flags)
                for pattern in spellings(phrase.removesuffix("!"), words):
                    yield pattern, rule


def spellings(phrase: str, words: re.Pattern[str]) -> Iterator[list[str]]:
    """The symbols of a phrase, with and without each of its hyphens and full stops."""
    parts = [phrase] if re.fullmatch(r"\+\w+|−", phrase) else split_words(phrase, words)[0]
    is_optional = ("-", ".") if len(parts) > 1 else ()
    choices = [[literal(part), None] if part in is_optional else [literal(part)] for part in parts]
    return ([symbol for symbol in choice if symbol] for choice in product(*choices))


def phrase_rules(categories: dict[str, list[str]]) -> Rules:
    """The rules of a file's `rules`."""
    for category, lines in categories.items():
        for line in lines:
            pattern, _, action = line.partition(" -> ")
            rule = _rule(category, action.split())
            for choice in product(*map(_choices, pattern.split())):
                if symbols := [symbol for symbol in choice if symbol]:
                    yield symbols, rule


def _choices(part: str) -> list[str | None]:
    names = part.removesuffix("?").split("|")
    symbols = [literal(name[1:-1]) if name[0] == "<" else name for name in names]
    return [*symbols, None] if part.endswith("?") else [*symbols]


def _rule(category: str, action: list[str]) -> Rule:
    cost = sum(float(item[5:]) for item in action if item.startswith("cost="))
    flags = sum(_FLAGS.get(item, 0) for item in action)
    rest = [item for item in action if item not in _FLAGS and not item.startswith("cost=")]
    name = rest.pop(0) if rest and "=" not in rest[0] else "merge"
    if category == "unread":
        return Rule(category, None, name, cost, flags)
    if name == "nothing":
        return Rule(category, None, None, cost, flags)
    build = BUILDERS[name]
    if rest:
        build = partial(_with_fields, build, _meaning(rest))
    return Rule(category, build, None, cost, flags)


def _with_fields(build: Any, fields: Hashable, *values: Any) -> Hashable:
    made = build(*values) if values else frozenset()
    return None if made is None else merge(made, fields)


def _meaning(items: list[str]) -> Hashable:
    """Nothing, one number or name, or fields written as `key=value`."""
    if items and "=" in items[0]:
        return frozenset((key, _atom(value)) for key, value in (i.split("=") for i in items))
    return _atom(items[0]) if items else None


def _atom(text: str) -> Hashable:
    if re.fullmatch(r"-?\d+", text):
        return int(text)
    return Fraction(text) if re.fullmatch(r"\d+/\d+", text) else text
