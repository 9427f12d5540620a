"""Our own JSON Lines: reading and writing."""

import json
from collections.abc import Iterator
from typing import Any

from ..declarations import validate_declared
from ..fields import expect, get, get_list, located
from ..problems import Kind, Problems
from ..record import LabelledSpan, Record
from ..source import Source

_OPTIONAL = ("intent", "domain", "tokens", "schema", "expected", "declared")
_KEYS = {"text", "spans", "missing", "id", "meta", *_OPTIONAL}


def read(source: Source) -> Iterator[Record]:
    for where, row in source.rows():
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
            if "missing" in row:
                record.missing = [_read_range(pair) for pair in get_list(row, "missing", list)]
            if row.get("declared") is not None:
                record.declared = validate_declared(row["declared"])
        if not row.keys() <= _KEYS:
            for key in sorted(row.keys() - _KEYS):
                source.problems.add_once(Kind.UNSUPPORTED, where, f"the key {key!r} is ignored")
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
