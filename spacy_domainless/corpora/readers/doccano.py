"""doccano's JSON Lines: sequence labelling, text classification, and both together."""

from collections.abc import Iterator
from typing import Any

from ..fields import expect, get, get_list, located
from ..problems import Kind, Problems
from ..record import LabelledSpan, Record, shorten
from ..source import Source
from .jsonl import choose_intent

KEYS = ("label", "labels", "entities", "cats")


def read(source: Source) -> Iterator[Record]:
    for where, row in source.rows():
        with located(where):
            text = get(row, "data" if "data" in row and "text" not in row else "text", str)
            record = Record(where, text)
            intents = [get(row, "intent", str)] if row.get("intent") else []
            for key in KEYS:
                items = [row[key]] if isinstance(row.get(key), str) else get(row, key, list, ())
                intents += [item for item in items if isinstance(item, str)]
                record.spans += [read_span(item) for item in items if not isinstance(item, str)]
            record.intent = choose_intent(intents, where, source.problems)
            if row.get("spans"):
                raise ValueError("'spans' is not doccano's key: this file mixes two formats")
            if get_list(row, "relations", dict):
                source.problems.add_once(Kind.UNSUPPORTED, where, "relations. They are ignored.")
        yield record


def drop_unannotated_copies(records: list[Record], problems: Problems) -> Iterator[Record]:
    """An export has every text once for each member, who may never have opened it."""
    with_spans = {record.text for record in records if record.spans}
    has_intents = any(record.intent for record in records)
    taken = set(with_spans)
    for record in records:
        if record.spans or record.intent:
            if not record.spans and record.text in with_spans:
                record.missing.append((0, len(record.text)))
            yield record
        elif has_intents or record.text in taken:
            problems.add(Kind.PASSED_OVER, record.where, "a text that this member left unannotated")
        else:
            taken.add(record.text)
            yield record


def read_span(item: Any) -> LabelledSpan:
    if isinstance(item, dict):
        start, end = get(item, "start_offset", int), get(item, "end_offset", int)
        return LabelledSpan(start, end, get(item, "label", str))
    if not isinstance(item, list) or len(item) != 3:
        raise ValueError(f"a span must be [start, end, label], not {shorten(repr(item))}")
    start, end, label = item
    return LabelledSpan(
        expect(start, int, "a start"), expect(end, int, "an end"), expect(label, str, "a label")
    )
