"""Rasa's training data, in YAML (Rasa 2 and 3) and in the older JSON."""

from collections.abc import Iterator
from typing import Any

from ..declarations import Entry
from ..fields import expect, get, get_list
from ..markup import parse_markup, read_entity
from ..problems import Kind
from ..record import Record, shorten
from ..source import LinedStr, Source


def read_yaml(source: Source) -> Iterator[Record]:
    tables = {
        "synonym": source.declarations.synonyms,
        "lookup": source.declarations.lookups,
        "regex": source.declarations.patterns,
    }
    for document in source.yaml:
        expect(document, dict, "the top level")
        if others := [key for key in document if key not in ("nlu", "version")]:
            message = f"{shorten(', '.join(others))}: only 'nlu' holds examples"
            source.problems.add(Kind.PASSED_OVER, source.where(document), message)
        for item in get_list(document, "nlu", dict) if document.get("nlu") else ():
            with source.at(item) as where:
                kind = next((key for key in ("intent", *tables) if key in item), None)
                if kind is None:
                    raise ValueError("an item of 'nlu' needs intent, synonym, lookup or regex")
                name = get(item, kind, str).strip()
                examples = list(_read_examples(source, item))
            if kind != "intent":
                tables[kind].append(Entry(where, name, [text for _, text in examples]))
                continue
            intent = _base_intent(source, name, where)
            for line, text in examples:
                record = parse_markup(text, source.where(line), source.problems)
                record.intent = intent
                yield record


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


def _base_intent(source: Source, name: str, where: str) -> str:
    if "/" in name:
        message = "response keys. A retrieval intent such as faq/hours is read as faq."
        source.problems.add_once(Kind.UNSUPPORTED, where, message)
    return name.partition("/")[0]


def read_json(source: Source) -> Iterator[Record]:
    data = get(source.json, "rasa_nlu_data", dict)
    _read_json_declarations(source, data)
    for key in ("common_examples", "intent_examples", "entity_examples"):
        for example in get_list(data, key, dict):
            with source.at(example) as where:
                intent = _base_intent(source, get(example, "intent", str, ""), where)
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
                message = f"the lookup {name!r} names a file. Not used: list its values in place."
                source.problems.add(Kind.UNSUPPORTED, where, message)
            else:
                declarations.lookups.append(Entry(where, name, get_list(item, "elements", str)))
