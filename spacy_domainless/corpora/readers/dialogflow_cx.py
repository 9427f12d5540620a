"""A Dialogflow CX agent, exported as a JSON package.

intents/NAME/NAME.json                  intents/NAME/trainingPhrases/LANGUAGE.json
entityTypes/NAME/NAME.json              entityTypes/NAME/entities/LANGUAGE.json
flows/NAME/pages/PAGE.json
"""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from ..fields import get, get_list
from ..record import Piece, Record, join_pieces
from ..source import Source
from ..templates import Template, reply_template
from .dialogflow import FALLBACK_INTENT, declare_entries

FOLDERS = ("trainingPhrases", "entities", "excludedPhrases")  # whose files are by language


def locale(source: Source) -> str | None:
    return source.path.stem if source.folder_name() in FOLDERS else None


def agent_locale(source: Source) -> str | None:
    agent = source.sibling("agent.json", up=3)
    return get(agent.json, "defaultLanguageCode", str, None) if agent.path.is_file() else None


def read(source: Source) -> Iterator[Record | Template]:
    content = source.json
    if "trainingPhrases" in content:
        yield from _read_phrases(source, *_read_header(source))
    elif "entities" in content:
        name, header = _read_header(source)
        is_open = header.get("autoExpansionMode") == "AUTO_EXPANSION_MODE_DEFAULT"
        declare_entries(
            source,
            name,
            get_list(content, "entities", dict),
            is_regexp=header.get("kind") == "KIND_REGEXP",
            closed=not (is_open or header.get("enableFuzzyExtraction")),
        )
    elif "form" in content:
        for parameter in get_list(content["form"], "parameters", dict):
            with source.at(parameter) as where:
                slot, type = get(parameter, "displayName", str), _type_name(parameter)
            source.declare_slot(slot, where, type)
            yield reply_template(where, slot, type)
    elif source.folder_name(up=1) == "intents" and not content.get("isFallback"):
        name = get(content, "displayName", str, unquote(source.path.stem))
        source.declare_intent(name, source.where(content))


def _read_header(source: Source) -> tuple[str, dict[str, Any]]:
    """The name and the settings of the intent or entity type that a file belongs to."""
    if source.folder_name() not in FOLDERS:  # One object, as the API gives it.
        return get(source.json, "displayName", str, source.path.stem), source.json
    folder = source.folder_name(up=1)
    file = source.sibling(f"{folder}.json", up=1)
    header = file.json if file.path.is_file() else {}
    return get(header, "displayName", str, unquote(folder)), header


def _read_phrases(source: Source, intent: str, header: dict[str, Any]) -> Iterator[Record]:
    for parameter in get_list(header, "parameters", dict):
        source.declare_slot(get(parameter, "id", str), str(source.path), _type_name(parameter))
    for phrase in get_list(source.json, "trainingPhrases", dict):
        with source.at(phrase) as where:
            pieces = [
                Piece(get(part, "text", str, ""), get(part, "parameterId", str, "") or None)
                for part in get_list(phrase, "parts", dict)
            ]
        name = FALLBACK_INTENT if header.get("isFallback") else intent
        yield Record(where, *join_pieces(pieces), intent=name)


def _type_name(parameter: dict[str, Any]) -> str:
    """`@size` in an export, and `projects/.../entityTypes/sys.date` from the API."""
    return get(parameter, "entityType", str, "sys.any").removeprefix("@").rpartition("/")[2]
