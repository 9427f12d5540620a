"""A LUIS app, exported as JSON in any schema from 2 to 7."""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from ..fields import get, get_list
from ..problems import Kind
from ..record import LabelledSpan, Piece, Record
from ..source import Source
from ..templates import Placeholder, Template

_MOST_WORDINGS = 8  # of one pattern
_GROUP = re.compile(r"\[([^\[\]()]*)\]|\(([^\[\]()]*)\)")


def read(source: Source) -> Iterator[Record | Template]:
    app = source.json
    types = _declare_types(source, app)
    containers = _declare_slots(source, app, types)
    for intent in get_list(app, "intents", dict):
        if get(intent, "name", str) != "None":
            source.declare_intent(intent["name"], source.where(intent))

    records = []
    for utterance in get_list(app, "utterances", dict):
        with source.at(utterance) as where:
            spans = list(_read_spans(get_list(utterance, "entities", dict)))
            intent = get(utterance, "intent", str, None)
            records.append(Record(where, get(utterance, "text", str), spans, intent))
    _keep_innermost(source, records, containers)
    yield from records

    for pattern in get_list(app, "patterns", dict):
        with source.at(pattern) as where:
            wordings = _wordings(get(pattern, "pattern", str))
            intent = get(pattern, "intent", str, None)
        for wording in wordings:
            yield Template(where, _parse(source, wording, types, where), intent)


def _declare_types(source: Source, app: Any) -> dict[str, str]:
    """Lists, regular expressions and prebuilt entities. RETURNS: Each one's type."""
    types = {}
    for item in get_list(app, "closedLists", dict):
        with source.at(item) as where:
            name = get(item, "name", str)
            types[name], entity = name, source.declarations.entity(name, where)
            for row in get_list(item, "subLists", dict):
                entity.values[get(row, "canonicalForm", str)] = get_list(row, "list", str)
    for item in get_list(app, "regex_entities", dict):
        with source.at(item) as where:
            name = get(item, "name", str)
            types[name], entity = name, source.declarations.entity(name, where)
            entity.patterns.append(get(item, "regexPattern", str))
    prebuilt = [get(item, "name", str) for item in get_list(app, "prebuiltEntities", dict)]
    types |= {name: f"luis/{name}" for name in (*prebuilt, *get_list(app, "bing_entities", str))}
    for item in get_list(app, "patternAnyEntities", dict):
        types[get(item, "name", str)] = "luis/patternAny"
    return types


def _declare_slots(source: Source, app: Any, types: dict[str, str]) -> set[str]:
    """Give each learnt entity its type. RETURNS: The names of those that hold other entities."""
    composites = get_list(app, "composites", dict)
    containers, used = set(), set()
    entities = [*get_list(app, "entities", dict), *composites]
    for entity in entities:  # The list grows by each entity's children.
        name, children = get(entity, "name", str), get(entity, "children", list, [])
        names = [one if isinstance(one, str) else get(one, "name", str) for one in children]
        # A composite of one list, such as From with Airport, is a slot of that type.
        kinds = names if entity in composites and len(names) == 1 and names[0] in types else []
        if children and not kinds:
            containers.add(name)
            if entity not in composites:
                entities += [child for child in children if isinstance(child, dict)]
            continue
        features = sorted(get_list(entity, "features", dict), key=lambda f: not f.get("isRequired"))
        kinds += [
            get(entity, "instanceOf", str, ""),
            *(get(f, "modelName", str, "") for f in features),
        ]
        kind = next((kind for kind in kinds if kind in types), None)
        used.add(kind)
        source.declare_slot(name, source.where(entity), types.get(kind or ""))
    # LUIS reports every match of the others, which is why its examples do not label them.
    for name, type in types.items():
        if name not in used:
            source.declare_slot(name, source.where(app), type)
            if type in source.declarations.entities:
                entity = source.declarations.entities[type]
                entity.extracted, entity.closed = True, bool(entity.values)
    return containers


def _read_spans(entities: list[Any]) -> Iterator[LabelledSpan]:
    """`endPos` is inclusive. Before roles, `Location::To` had their job."""
    for entity in entities:
        label, _, child = get(entity, "entity", str).partition("::")
        role = get(entity, "role", str, "") or child or None
        start, last = get(entity, "startPos", int), get(entity, "endPos", int)
        yield LabelledSpan(start, last + 1, label, role)
        yield from _read_spans(get_list(entity, "children", dict))


def _keep_innermost(source: Source, records: list[Record], containers: set[str]) -> None:
    """Drop the entities that group others. One with no part labelled leaves its words unknown."""

    def holds_another(span: LabelledSpan, record: Record) -> bool:
        inside = (one for one in record.spans if span.start <= one.start and one.end <= span.end)
        return any(one.label != span.label for one in inside)

    grouping: set[str] = set()
    for record in records:
        for span in record.spans:
            if span.label in containers - grouping and holds_another(span, record):
                grouping.add(span.label)
                message = f"{span.label} groups other entities. Only they are kept."
                source.problems.add(Kind.UNSUPPORTED, record.where, message)
    for record in records:
        kept = [span for span in record.spans if span.label not in grouping]
        record.missing = [
            (span.start, span.end)
            for span in record.spans
            if span.label in grouping
            and not any(span.start <= one.start < span.end for one in kept)
        ]
        record.spans = kept


def _wordings(pattern: str) -> list[str]:
    """Some of the texts that `[optional]` parts and `(one|other)` groups allow."""
    wordings = [pattern.replace("^", "")]
    while any(map(_GROUP.search, wordings)):
        wordings = [one for wording in wordings for one in _open_groups(wording)]
        wordings = list(dict.fromkeys(wordings))
        wordings = wordings[:: 1 + (len(wordings) - 1) // _MOST_WORDINGS]
    return [" ".join(wording.split()) for wording in wordings]


def _open_groups(wording: str) -> Iterator[str]:
    """Each way to replace the innermost groups by one of their choices."""
    parts = _GROUP.split(wording)
    choices = [[parts[0]]]
    for optional, group, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        choices += [group.split("|") if optional is None else [*optional.split("|"), ""], [after]]
    return map("".join, islice(product(*choices), 32 * _MOST_WORDINGS))


def _parse(
    source: Source, wording: str, types: dict[str, str], where: str
) -> list[Piece | Placeholder]:
    parts: list[Piece | Placeholder] = []
    for i, text in enumerate(re.split(r"\{([^{}]+)\}", wording)):
        if i % 2 == 0:
            parts.append(Piece(text))
            continue
        slot, role = text.split(":")[0].strip(), text.partition(":")[2].strip(": ")
        source.declare_slot(slot, where, types.get(slot, slot))
        parts.append(Placeholder(slot, types.get(slot, slot), role or None))
    return parts
