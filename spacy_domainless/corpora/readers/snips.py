"""Snips NLU datasets, in JSON and YAML. A slot takes the value list of its entity."""

import re
from collections.abc import Iterator
from typing import Any

from ..fields import expect, get, get_list
from ..lined import LinedDict
from ..record import Piece, Record, join_pieces
from ..source import Source
from ..templates import Placeholder, Template

_SLOT = re.compile(r"\[([^\[\]:]+)(?::([^\[\]]+))?\](?:\(([^\[)]*)\))?")


def read_json(source: Source) -> Iterator[Record]:
    data = expect(source.json, dict, "the top level")
    if "intents" in data:
        entities, intents = get(data, "entities", dict, {}), get(data, "intents", dict)
        for name in entities:
            item = get(entities, name, dict)
            with source.at(item):
                rows = [
                    [get(row, "value", str), *get_list(row, "synonyms", str)]
                    for row in get_list(item, "data", dict)
                ]
                _declare(source, name, item, rows)
        utterances = {name: get_list(intents[name], "utterances", dict) for name in intents}
    else:  # The layout of Snips' benchmark: utterances directly under their intent.
        utterances = {name: get_list(data, name, dict) for name in data}
    for intent, items in utterances.items():
        for item in items:
            with source.at(item) as where:
                pieces = []
                for piece in get(item, "data", list):
                    entity = get(piece, "entity", str, None)
                    slot = get(piece, "slot_name", str, entity)
                    if slot and entity:
                        source.declare_slot(slot, where, entity)
                    pieces.append(Piece(get(piece, "text", str), slot))
            yield Record(where, *join_pieces(pieces), intent=intent)


def read_yaml(source: Source) -> Iterator[Template]:
    intents = []
    for document in source.yaml:
        with source.at(expect(document, dict, "each document")):
            kind, name = get(document, "type", str), get(document, "name", str)
            if not name.strip():
                raise ValueError("'name' is empty")
            if kind == "intent":
                intents.append((name, document))
            elif kind == "entity":
                rows = [
                    [
                        expect(one, str, "a value")
                        for one in (row if isinstance(row, list) else [row])
                    ]
                    for row in (get(document, "values", list) if document.get("values") else ())
                ]
                _declare(source, name, document, rows)
            else:
                raise ValueError(f"'type' must be intent or entity, not {kind!r}")
    for name, document in intents:
        with source.at(document):
            slots = get_list(document, "slots", dict) if document.get("slots") else []
            entity_of = {get(slot, "name", str): get(slot, "entity", str) for slot in slots}
            for slot, entity in entity_of.items():
                source.declare_slot(slot, source.where(document), entity)
            source.declare_intent(name, source.where(document))
            utterances = get(document, "utterances", list)
            for utterance in utterances:
                expect(utterance, str, "each utterance (quote one that starts with '[')")
        for utterance in utterances:
            where = source.where(utterance)
            yield Template(where, _parse(source, utterance.strip(), entity_of, where), name)


def _parse(
    source: Source, utterance: str, entity_of: dict[str, str], where: str
) -> list[Piece | Placeholder]:
    """`[slot](text)` or `[slot:entity](text)`. Without its text, a slot is a placeholder."""
    split = _SLOT.split(utterance)
    parts: list[Piece | Placeholder] = [Piece(split[0])]
    for i in range(1, len(split), 4):
        slot, entity, text, after = split[i : i + 4]
        entity = entity or entity_of.get(slot, slot)
        source.declare_slot(slot, where, entity)
        parts += [Placeholder(slot, entity) if text is None else Piece(text, slot), Piece(after)]
    return parts


def _declare(source: Source, name: str, item: LinedDict, rows: list[list[str]]) -> None:
    entity = source.declarations.entity(name, source.where(item))
    entity.closed = _is_off(item.get("automatically_extensible"))
    for value, *spellings in filter(None, rows):
        entity.values[value] = [] if _is_off(item.get("use_synonyms")) else spellings


def _is_off(setting: Any) -> bool:
    return str(setting).lower() in ("false", "no", "off")
