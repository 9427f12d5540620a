"""Our own JSON Lines: reading and writing."""

import json
from collections.abc import Iterator
from typing import Any

from ..declarations import validate_declared
from ..fields import expect, get, get_list, located
from ..problems import Kind, Problems
from ..record import LabelledSpan, Record
from ..settings import validate_settings
from ..source import Source

_OPTIONAL = ("intent", "domain", "tokens", "schema", "expected", "template", "declared", "settings")
_KEYS = {"text", "spans", "missing", "id", "meta", *_OPTIONAL}


def read(source: Source) -> Iterator[Record]:
    for where, row in source.rows():
        if "spans" not in row and ("slots" in row or "error" in row):
            yield from _read_result(source, row, where)
            continue
        with located(where):
            record = Record(
                where,
                get(row, "text", str),
                [read_span(span) for span in get(row, "spans", list, ())],
                get(row, "intent", str, None),
                get(row, "domain", str, None),
            )
            for key in ("tokens", "schema", "expected"):
                if row.get(key) is not None:
                    setattr(record, key, get_list(row, key, str))
            if "template" in row:
                record.template = get(row, "template", str, None)
            if "missing" in row:
                record.missing = [_read_range(pair) for pair in get_list(row, "missing", list)]
            if row.get("declared") is not None:
                record.declared = validate_declared(row["declared"])
            if row.get("settings") is not None:
                record.settings = validate_settings(row["settings"])
        if not row.keys() <= _KEYS:
            for key in sorted(row.keys() - _KEYS):
                source.problems.add_once(Kind.UNSUPPORTED, where, f"the key {key!r} is ignored")
        yield record


def _read_result(source: Source, row: dict[str, Any], where: str) -> Iterator[Record]:
    """A line that `tag` wrote. Its scores and the query's other keys are of no use here."""
    if "slots" not in row:
        source.problems.add(Kind.UNSUPPORTED, where, "a row that `tag` failed on. Left out.")
        return
    with located(where):
        record = Record(where, get(row, "text", str), domain=get(row, "domain", str, None))
        record.intent = get(row, "response_key", str, None) or get(row, "intent", str, None)
        record.expected = get_list(row, "expected", str) or None
        for slot in get_list(row, "slots", dict):
            span = read_span({**slot, "label": get(slot, "slot", str)})
            # A resolved date holds for one day only, and must not become a synonym.
            is_listed = isinstance(span.value, str) and not slot.get("resolved")
            is_synonym = is_listed and span.value != slot.get("text")
            record.spans.append(span if is_synonym else span._replace(value=None))
    yield record


def read_span(span: Any) -> LabelledSpan:
    return LabelledSpan(
        get(span, "start", int),
        get(span, "end", int),
        get(span, "label", str),
        get(span, "role", str, None),
        span.get("value"),
    )


def choose_intent(labels: list[str], where: str, problems: Problems) -> str | None:
    """The intent of a tool that allows several labels on a text."""
    if len(labels) > 1:
        problems.add_once(Kind.UNSUPPORTED, where, "several intents on one text. Kept the first.")
    return labels[0] if labels else None


def _read_range(pair: list[Any]) -> tuple[int, int]:
    if len(pair) != 2:
        raise ValueError("each of 'missing' must be [start, end]")
    return expect(pair[0], int, "a start"), expect(pair[1], int, "an end")


def format_line(record: Record) -> str:
    spans = [
        {key: value for key, value in span._asdict().items() if value is not None}
        for span in record.spans
    ]
    row: dict[str, Any] = {"text": record.text, "spans": spans}
    if record.missing:
        row["missing"] = record.missing
    row |= {key: value for key in _OPTIONAL if (value := getattr(record, key)) is not None}
    return json.dumps(row, ensure_ascii=False) + "\n"
