"""An exported Dialogflow ES agent: `intents/` and `entities/`, or single files from them."""

import re
from collections.abc import Iterator
from typing import Any

from ..fields import expect, get, get_list
from ..problems import Kind
from ..record import Piece, Record, join_pieces
from ..source import Source
from ..templates import Placeholder, Template, reply_template

# `NAME_usersays_LANG.json` and `NAME_entries_LANG.json` belong to `NAME.json`.
PART_NAME = re.compile(
    r"(?P<name>.+)_(?P<part>usersays|entries)_(?P<lang>[A-Za-z][A-Za-z0-9-]+)\.(?i:json)"
)
FALLBACK_INTENT = "nlu_fallback"  # for the phrases of a fallback intent, whatever its name
_REFERENCE = re.compile(r"(?<!\S)@(\w+(?:[.-]\w+)*)(?::([\w-]+))?")  # `@sys.date:day`


def locale(source: Source) -> str | None:
    match = PART_NAME.fullmatch(source.path.name)
    return match["lang"] if match else None


def agent_locale(source: Source) -> str | None:
    agent = source.sibling("agent.json", up=1)
    return get(agent.json, "language", str, None) if agent.path.is_file() else None


def read(source: Source) -> Iterator[Record | Template]:
    match = PART_NAME.fullmatch(source.path.name)
    if isinstance(source.json, dict):  # Version 1 kept it all in one file.
        header: Any = source.json
        name = get(header, "name", str, source.path.stem)
        utterances, entries = get_list(header, "userSays", dict), get_list(header, "entries", dict)
        if "responses" in header and not header.get("fallbackIntent"):
            source.declare_intent(name, source.where(header))
            yield from _read_prompted(source, header)
    else:
        name = match["name"] if match else source.path.stem
        header_file = source.sibling(f"{name}.json")
        header = header_file.json if match and header_file.path.is_file() else {}
        name = get(header, "name", str, name)
        items = [expect(one, dict, "each item") for one in expect(source.json, list, "the file")]
        utterances, entries = ([], items) if match and match["part"] == "entries" else (items, [])
    if entries:
        # Without expansion or fuzzy matching, Dialogflow finds only the listed values.
        is_exact = header.get("automatedExpansion") is False
        closed = is_exact and not header.get("allowFuzzyExtraction")
        declare_entries(source, name, entries, bool(header.get("isRegexp")), closed)
    intent = FALLBACK_INTENT if header.get("fallbackIntent") else name
    for utterance in utterances:
        with source.at(utterance) as where:
            pieces = [_read_piece(source, one, where) for one in get(utterance, "data", list)]
        text, spans = join_pieces(pieces)
        if utterance.get("isTemplate"):
            yield Template(where, _parse_template(source, text, where), intent)
        else:
            yield Record(where, text, spans, intent)


def _read_prompted(source: Source, intent: dict[str, Any]) -> Iterator[Template]:
    """The agent asks for a required parameter, so a bare value is a query too."""
    for response in get_list(intent, "responses", dict):
        for parameter in get_list(response, "parameters", dict):
            if parameter.get("required") and (type := get(parameter, "dataType", str, "")[1:]):
                slot, where = get(parameter, "name", str), source.where(parameter)
                source.declare_slot(slot, where, type)
                yield reply_template(where, slot, type)


def _read_piece(source: Source, piece: Any, where: str) -> Piece:
    text = get(piece, "text", str)
    type = get(piece, "meta", str, "").removeprefix("@")
    slot = get(piece, "alias", str, "") or type
    if not slot or type == "sys.ignore":
        return Piece(text)
    source.declare_slot(slot, where, type)
    return Piece(text, slot)


def _parse_template(source: Source, text: str, where: str) -> list[Piece | Placeholder]:
    split = _REFERENCE.split(text)
    parts: list[Piece | Placeholder] = [Piece(split[0])]
    for type, alias, after in zip(split[1::3], split[2::3], split[3::3], strict=True):
        slot = alias or type.removeprefix("sys.")
        source.declare_slot(slot, where, type)
        parts += [Placeholder(slot, type), Piece(after)]
    return parts


def declare_entries(
    source: Source, name: str, entries: list[Any], is_regexp: bool, closed: bool
) -> None:
    """Declare an entity's values, which ES and CX list alike."""
    entity = source.declarations.entity(name, str(source.path))
    entity.closed = closed and not name.startswith("sys.")
    for entry in entries:
        with source.at(entry) as where:
            value = get(entry, "value", str)
            if is_regexp:
                entity.patterns.append(value)
            elif _REFERENCE.search(value):
                entity.closed = False
                message = f"composite entries of @{name}. Its slots are learnt from the examples."
                source.problems.add_once(Kind.UNSUPPORTED, where, message)
            else:
                spellings = entity.values.setdefault(value, [])
                spellings += get_list(entry, "synonyms", str)
