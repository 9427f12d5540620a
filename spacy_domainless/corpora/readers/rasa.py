"""Rasa's training data, in YAML (Rasa 2 and 3) and in the older JSON."""

from collections.abc import Iterator
from pathlib import PureWindowsPath
from typing import Any

from ..declarations import Entry
from ..fields import expect, get, get_list
from ..lined import LinedStr
from ..markup import parse_markup, read_entity
from ..problems import Kind
from ..rasa_yaml import METADATA_KEY, UNLABELLED
from ..record import Record, shorten
from ..source import Source
from . import rasa_project


def declared_tables(source: Source) -> dict[str, list[Entry]]:
    """Where each kind of item but the intents goes."""
    declarations = source.declarations
    return {
        "synonym": declarations.synonyms,
        "lookup": declarations.lookups,
        "regex": declarations.patterns,
    }


def read_yaml(source: Source) -> Iterator[Record]:
    for document in source.yaml:
        rasa_project.read_settings(source, expect(document, dict, "the top level"))
        items = document.get("nlu")
        if isinstance(items, dict) and "url" in items:  # endpoints.yml
            items = None
        if items:
            for item in get_list(document, "nlu", dict):
                yield from _read_item(source, item)
        elif document.keys().isdisjoint(rasa_project.KEYS):
            message = f"{shorten(', '.join(document))}: only 'nlu' holds examples"
            source.problems.add(Kind.PASSED_OVER, source.where(document), message)


def _read_item(source: Source, item: Any) -> Iterator[Record]:
    tables = declared_tables(source)
    with source.at(item) as where:
        kind = next((key for key in ("intent", *tables) if key in item), None)
        if kind is None:
            raise ValueError("an item of 'nlu' needs intent, synonym, lookup or regex")
        name = get(item, kind, str).strip()
        examples = list(_read_examples(source, item)) if item.get("examples") else []
    if not examples:
        source.problems.add(Kind.NO_EXAMPLES, where, f"the {kind} {name!r} has none. Left out.")
    elif kind != "intent":
        tables[kind].append(Entry(where, name, [text for _, text in examples]))
    else:
        for line, text in examples:
            record = parse_markup(text, source.where(line), source.problems)
            record.intent = None if name == UNLABELLED else name
            with source.at(item):
                _read_metadata(record, item.get("metadata"))
            yield record


def _read_metadata(record: Record, metadata: Any) -> None:
    """What `convert` keeps in an item's metadata, since Rasa has no place for it."""
    if not isinstance(metadata, dict) or METADATA_KEY not in metadata:
        return
    fields = get(metadata, METADATA_KEY, dict)
    record.domain = get(fields, "domain", str, None)
    for key in ("schema", "expected"):
        if key in fields:
            setattr(record, key, list(map(str, get_list(fields, key, str))))
    record.missing += [(int(str(a)), int(str(b))) for a, b in get_list(fields, "missing", list)]
    if closed := get_list(fields, "closed", str):
        record.declared = {"closed": list(map(str, closed))}


def _read_examples(source: Source, item: dict[str, Any]) -> Iterator[tuple[int, str]]:
    examples = item.get("examples")
    if isinstance(examples, list):
        for example in examples:
            listed = example if isinstance(example, LinedStr) else get(example, "text", str)
            yield listed.line, listed.strip()
        return
    block: LinedStr = get(item, "examples", str)
    if block.is_folded:
        raise ValueError("'examples: >' joins the examples into one line. Write 'examples: |'.")
    for line, text in enumerate(map(str.strip, block.split("\n")), block.line):
        if text.startswith("-"):
            yield line, text[1:].strip()
        elif text and not text.startswith("#"):
            message = f"'{shorten(text)}' does not start with '- '. Left out, as in Rasa."
            source.problems.add(Kind.UNREAD, source.where(line), message)


def read_json(source: Source) -> Iterator[Record]:
    data = get(source.json, "rasa_nlu_data", dict)
    _read_json_declarations(source, data)
    for key in ("common_examples", "intent_examples", "entity_examples"):
        for example in get_list(data, key, dict):
            with source.at(example) as where:
                intent = get(example, "intent", str, None)
                record = Record(where, get(example, "text", str), intent=intent)
                for entity in get_list(example, "entities", dict):
                    start, end = get(entity, "start", int), get(entity, "end", int)
                    span = read_entity(entity, start, end, where, source.problems)
                    # This format gives every span a value, which mostly repeats its text.
                    is_repeat = str(span.value).strip() == record.text[start:end].strip()
                    record.spans.append(span._replace(value=None) if is_repeat else span)
            yield record


def _read_json_declarations(source: Source, data: dict[str, Any]) -> None:
    declarations = source.declarations
    for item in get_list(data, "entity_synonyms", dict):
        with source.at(item) as where:
            entry = Entry(where, get(item, "value", str), get_list(item, "synonyms", str))
            declarations.synonyms.append(entry)
    for item in get_list(data, "regex_features", dict):
        with source.at(item) as where:
            entry = Entry(where, get(item, "name", str), [get(item, "pattern", str)])
            declarations.patterns.append(entry)
    for item in get_list(data, "lookup_tables", dict):
        with source.at(item) as where:
            name = get(item, "name", str)
            if isinstance(item.get("elements"), str):
                values = read_lookup_file(source, item["elements"], where)
            else:
                values = get_list(item, "elements", str)
            declarations.lookups.append(Entry(where, name, values))


def lookup_files(source: Source) -> list[Source]:
    """The files that the lookups of a JSON file name."""
    tables = get_list(get(source.json, "rasa_nlu_data", dict), "lookup_tables", dict)
    names = (table["elements"] for table in tables if isinstance(table.get("elements"), str))
    return [file for name in names if (file := find_lookup_file(source, name))]


def find_lookup_file(source: Source, name: str) -> Source | None:
    """A lookup's file, by its path from here or from the project's folder, but never outside."""
    path = PureWindowsPath(name.strip())  # which takes either slash
    if path.anchor or not path.parts or any(part.startswith(".") for part in path.parts):
        return None
    ups = [0, *(up + 1 for up in (0, 1) if source.folder_name(up) == "data")]
    files = (source.sibling(path.as_posix(), up) for up in ups)
    return next((file for file in files if file.path.is_file()), None)


def read_lookup_file(source: Source, name: str, where: str) -> list[str]:
    if file := find_lookup_file(source, name):
        return [line.strip() for _, line in file.lines() if line.strip()]
    message = f"the lookup's file '{shorten(name)}' is not in the project. Left out."
    source.problems.add(Kind.UNREAD, where, message)
    return []
