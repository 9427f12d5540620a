"""An Alexa skill's interaction model, whose samples are templates: `fly to {city}`."""

import re
from collections.abc import Iterator
from typing import Any

from ..builtin_types import builtin_intent_samples
from ..fields import expect, get, get_list
from ..problems import Kind
from ..record import Piece, shorten
from ..source import Source
from ..templates import Placeholder, Template

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def locale(source: Source) -> str | None:
    """A model's file is named after its locale, such as `de-DE.json`."""
    match = re.search(r"(?<![A-Za-z])[a-z]{2}[-_][A-Z]{2}$", source.path.stem)
    return match[0] if match else None


def read(source: Source) -> Iterator[Template]:
    model = get(source.json, "interactionModel", dict, source.json)
    model = get(model, "languageModel", dict)
    for type in get_list(model, "types", dict):
        with source.at(type) as where:
            entity = source.declarations.entity(get(type, "name", str), where)
            for value in get(type, "values", list, ()):
                name = {"value": value} if isinstance(value, str) else get(value, "name", dict)
                spellings = entity.values.setdefault(get(name, "value", str), [])
                spellings += get_list(name, "synonyms", str)
    for intent in get_list(model, "intents", dict):
        with source.at(intent) as where:
            templates = list(_read_intent(source, intent, where))
        yield from templates


def _read_intent(source: Source, intent: dict[str, Any], where: str) -> Iterator[Template]:
    name, slots = get(intent, "name", str), get_list(intent, "slots", dict)
    if name != "AMAZON.FallbackIntent":
        source.declare_intent(name, where)
    types = {get(slot, "name", str): get(slot, "type", str, "") or slot["name"] for slot in slots}
    for slot, type in types.items():
        source.declare_slot(slot, where, type)
    samples = [*get_list(intent, "samples", str), *builtin_intent_samples(name, source.lang)]
    for sample in samples:
        if parts := _parse(source, sample, types, where):
            yield Template(where, parts, name)
    for slot in slots:  # A slot's own samples are answers to its prompt.
        for sample in get(slot, "samples", list, ()):
            if parts := _parse(source, expect(sample, str, "a sample"), types, where):
                yield Template(source.where(slot), parts, expected=[slot["name"]])


def _parse(
    source: Source, sample: str, types: dict[str, str], where: str
) -> list[Piece | Placeholder] | None:
    """`{slot}` is a placeholder, and the older `{words|slot}` is a slot with its text."""
    parts: list[Piece | Placeholder] = []
    for i, text in enumerate(_PLACEHOLDER.split(sample.strip())):
        words, _, slot = map(str.strip, text.rpartition("|"))
        if i % 2 == 0:
            parts.append(Piece(text))
        elif slot not in types:
            message = f"'{shorten(sample)}' has {{{shorten(slot)}}}, no slot of its intent"
            source.problems.add(Kind.UNREAD, where, f"{message}. Left out.")
            return None
        else:
            parts.append(Piece(words, slot) if words else Placeholder(slot, types[slot]))
    return parts
