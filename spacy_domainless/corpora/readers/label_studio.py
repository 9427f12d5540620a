"""Label Studio's exports: JSON, and the flat rows of JSON-MIN and CSV."""

import json
import re
from collections.abc import Iterator
from typing import Any
from unicodedata import normalize

from ...conventions import normal_form
from ..fields import expect, get, get_list, located
from ..problems import Kind
from ..record import LabelledSpan, Record, shorten
from ..source import Source
from . import table
from .jsonl import choose_intent

TASK_KEYS = ("annotations", "completions", "predictions")
ROW_KEYS = ("annotation_id", "annotator")
SPANS_IN_CELL = re.compile(r'\[\s*\{\s*"+(start|end|text|labels)"+\s*:')
CSV_SIGNS = re.compile(rf"\bannotation_id\b|{SPANS_IN_CELL.pattern}")
_INTENT_COLUMNS = (*table.COLUMNS["intent"], "choice", "sentiment")
_BOOKKEEPING = {*ROW_KEYS, "id", "created_at", "updated_at", "lead_time", "agreement", "history"}


def read(source: Source) -> Iterator[Record]:
    is_json = source.text(1024).lstrip().startswith(("[", "{"))
    latest: dict[Any, tuple[str, dict[str, Any]]] = {}
    for where, row in source.rows() if is_json else _read_csv(source):
        with located(where):
            if isinstance(row.get("data"), dict):
                yield from _read_task(source, row, where)
            elif row.get("annotation_id", True) in ("", None):
                source.problems.add(Kind.PASSED_OVER, where, "a task that nobody has annotated")
            else:  # A task has a row for each annotation, the latest first.
                key = str(row["id"]) if row.get("id") else where
                latest.setdefault(key, (where, row))
    for where, row in latest.values():
        with located(where):
            yield _read_flat(source, row, where)


def _read_task(source: Source, task: dict[str, Any], where: str) -> Iterator[Record]:
    key = next((key for key in TASK_KEYS if key in task), TASK_KEYS[0])
    if key == "predictions":  # Tasks that are yet to be imported have no other key.
        message = "the tasks have predictions and no annotations. Read as if they were right."
        source.problems.add_once(Kind.DECLARATION, where, message)
    annotations = [
        one
        for one in get_list(task, key, dict)
        if not (one.get("was_cancelled") or one.get("skipped"))
    ]
    if not annotations:
        source.problems.add(Kind.PASSED_OVER, where, "a task that nobody has annotated")
        return
    best = max(annotations, key=lambda a: (bool(a.get("ground_truth")), str(a.get("created_at"))))
    values = [get(result, "value", dict, {}) for result in get_list(best, "result", dict)]
    yield _make_record(source, _find_text(task["data"], values), values, where)


def _read_flat(source: Source, row: dict[str, Any], where: str) -> Record:
    values, plain = [], {}
    for name, cell in row.items():
        items = cell if isinstance(cell, list) else [cell]
        if items and all(isinstance(item, dict) for item in items):
            values += items if name not in _BOOKKEEPING else []
        elif isinstance(cell, str) and name not in _BOOKKEEPING:
            plain[name] = cell
    text = _find_text(plain, values)
    # A single choice is a bare string, which only its column's name tells from the task's data.
    for name, cell in plain.items():
        if cell and table.column_name(name) in _INTENT_COLUMNS:
            values.append({"choices": [cell]})
        elif cell not in ("", text):
            message = f"the column {name!r} is ignored. If it holds intents, name it 'intent'."
            source.problems.add_once(Kind.UNSUPPORTED, where, message)
    return _make_record(source, text, values, where)


def _make_record(source: Source, text: str, values: list[dict[str, Any]], where: str) -> Record:
    record, intents = Record(where, text), []
    for value in values:
        if "start" in value:  # A choice that has a place belongs to a region.
            start, end = get(value, "start", int), get(value, "end", int)
            quote = get(value, "text", str, text[start:end])
            if place := _find_quote(text, quote, start, end):
                labels = get_list(value, "labels", str)
                record.spans += [LabelledSpan(*place, label) for label in labels]
            else:
                record.missing.append((0, len(text)))
                message = f"the span '{shorten(quote)}' is not in '{shorten(text)}'. Left out."
                source.problems.add(Kind.OUTSIDE_TEXT, where, message)
        else:
            intents += get_list(value, "choices", str)
            paths = get_list(value, "taxonomy", list)
            intents += [expect(path[-1], str, "a class") for path in paths if path]
    record.intent = choose_intent(intents, where, source.problems)
    return record


def _find_quote(text: str, quote: str, start: int, end: int) -> tuple[int, int] | None:
    """A span quotes its words, which holds where an edit or a spreadsheet has shifted them."""
    quote = quote.replace("\\n", "\n")  # as the editor escapes a line break
    if normal_form(text[start:end]) == normal_form(quote):
        return start, end
    forms = (normalize(form, quote.strip()) for form in ("NFC", "NFD"))
    places = [match.span() for match in re.finditer("|".join(map(re.escape, forms)), text)]
    return min(places, key=lambda place: abs(place[0] - start), default=None)


def _find_text(data: dict[str, Any], values: Any = ()) -> str:
    """A project names its own fields. The text is the one that its spans quote."""
    strings = {key: cell for key, cell in data.items() if isinstance(cell, str)}
    quotes = [one["text"] for one in values if "start" in one and isinstance(one.get("text"), str)]
    named = [key for key in strings if table.column_name(key) in table.COLUMNS["text"]]
    quoted = [key for key in strings if quotes and all(one in strings[key] for one in quotes)]
    others = [
        key for key in strings if strings[key] and key not in (*_BOOKKEEPING, *_INTENT_COLUMNS)
    ]
    if keys := [key for key in named if key in quoted] or quoted or named or others:
        return strings[keys[0]]
    raise ValueError("the task has no text")


def _read_csv(source: Source) -> Iterator[tuple[str, dict[str, Any]]]:
    header = table.find_header(source, ROW_KEYS)
    if header is None:
        raise ValueError("no header row with a column named text or annotation_id")
    for line, cells in table.read_cells(source, header):
        row: dict[str, Any] = dict(zip(header.names, cells, strict=False))
        with source.at(line) as where:
            for name, cell in row.items():
                if SPANS_IN_CELL.match(cell) or cell.startswith(('{"choices"', '[{"taxonomy"')):
                    row[name] = json.loads(cell)
        yield where, row
