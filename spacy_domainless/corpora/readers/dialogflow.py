"""An exported Dialogflow ES agent: `intents/` and `entities/`, or single files from them."""

import re
from collections.abc import Iterator
from typing import Any

from ..fields import expect, get, get_list
from ..problems import Kind
from ..record import Piece, Record, join_pieces
from ..source import Source

# `NAME_usersays_LANG.json` and `NAME_entries_LANG.json` belong to `NAME.json`.
PART_NAME = re.compile(r"(?P<name>.+)_(?P<part>usersays|entries)_(?P<lang>[A-Za-z-]+)\.(?i:json)")


def read(source: Source) -> Iterator[Record]:
    match = PART_NAME.fullmatch(source.path.name)
    if isinstance(source.json, dict):  # Version 1 kept it all in one file.
        header = source.json
        name = get(header, "name", str, source.path.stem)
        utterances, entries = get_list(header, "userSays", dict), get_list(header, "entries", dict)
    else:
        if match and _is_other_language(source, match):
            return
        name = match["name"] if match else source.path.stem
        header_file = source.sibling(f"{name}.json")
        header = header_file.json if match and header_file.path.is_file() else {}
        name = get(header, "name", str, name)
        items = [expect(one, dict, "each item") for one in expect(source.json, list, "the file")]
        utterances, entries = ([], items) if match and match["part"] == "entries" else (items, [])
    if entries:
        _declare(source, name, header, entries)
    for utterance in utterances:
        with source.at(utterance) as where:
            if utterance.get("isTemplate"):
                message = "template phrases, which have no real values. Left out."
                source.problems.add_once(Kind.UNSUPPORTED, where, message)
                continue
            pieces = [_read_piece(source, one, where) for one in get(utterance, "data", list)]
        yield Record(where, *join_pieces(pieces), intent=name)


def _is_other_language(source: Source, match: re.Match[str]) -> bool:
    """Whether the agent also has this file in the language that is being read."""
    stem = f"{match['name']}_{match['part']}"
    if match["lang"].partition("-")[0] == source.lang:
        return False
    has_ours = any(
        path.name.startswith(f"{stem}_{source.lang}") for path in source.path.parent.iterdir()
    )
    outcome = "left out" if has_ours else f"read as {source.lang!r}"
    message = f"the agent's files in {match['lang']!r} are {outcome}. See --lang."
    source.problems.add_once(Kind.UNSUPPORTED, str(source.path), message)
    return has_ours


def _read_piece(source: Source, piece: Any, where: str) -> Piece:
    text = get(piece, "text", str)
    entity = get(piece, "meta", str, "").removeprefix("@")
    slot = get(piece, "alias", str, "") or entity
    if not slot or entity == "sys.ignore":
        return Piece(text)
    source.declarations.slots_of_entity[entity].add(slot.strip())
    if entity.startswith("sys.") and entity != "sys.any":
        source.note_built_in_type(f"@{entity}", slot, where)
    return Piece(text, slot)


def _declare(source: Source, name: str, header: dict[str, Any], entries: list[Any]) -> None:
    entity = source.declarations.entity(name, source.where(entries[0]))
    # Without expansion or fuzzy matching, Dialogflow finds only the listed values.
    entity.closed = header.get("automatedExpansion") is False and not header.get(
        "allowFuzzyExtraction"
    )
    for entry in entries:
        with source.at(entry) as where:
            value = get(entry, "value", str)
            if header.get("isRegexp"):
                entity.patterns.append(value)
            elif re.search(r"(?<!\S)@\w", value):
                entity.closed = False
                message = f"composite entries of @{name}. Its slots are learnt from the examples."
                source.problems.add_once(Kind.UNSUPPORTED, where, message)
            else:
                entity.values[value] = get_list(entry, "synonyms", str)
