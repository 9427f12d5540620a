"""spaCy's pairs, `(text, {"entities": [(start, end, label)], "cats": {...}})`.

They stand in JSON, in JSON Lines, or as a list in a Python file, which is parsed and never run.
"""

import ast
import re
from collections.abc import Iterator
from typing import Any

from ..fields import DataError, expect, get, located
from ..problems import Kind, Problems
from ..record import Record
from ..source import Source
from .doccano import read_span
from .jsonl import choose_intent

# A list of pairs, perhaps assigned to a name, or the first of one pair a line.
START = re.compile(
    r"""\s*(\w+\s*=\s*)?(\[\s*)?[(\[]\s*u?("([^"\\]|\\.)*"|'([^'\\]|\\.)*')\s*,\s*\{"""
)


def is_pair(item: Any) -> bool:
    is_two = isinstance(item, list | tuple) and len(item) == 2
    return is_two and isinstance(item[0], str) and isinstance(item[1], dict)


def read(source: Source) -> Iterator[Record]:
    if source.path.suffix.lower() in (".py", ".txt") and not _is_json_lines(source):
        pairs = _read_python(source)
    elif _is_json_lines(source):
        pairs = source.json_lines()
    else:
        pairs = _read_json(source)
    for where, pair in pairs:
        yield read_pair(pair, where, source.problems)


def read_pair(pair: Any, where: str, problems: Problems) -> Record:
    with located(where):
        if not is_pair(pair):
            raise ValueError('expected a pair such as ("to Oslo", {"entities": [(3, 7, "city")]})')
        text, annotation = pair
        record = Record(where, text)
        if annotation.get("entities") is None:  # As in spaCy, only an empty list means "none".
            record.missing.append((0, len(text)))
        else:
            spans = expect(_as_list(annotation["entities"]), list, "'entities'")
            record.spans = [read_span(_as_list(span)) for span in spans]
        cats = get(annotation, "cats", dict, {})
        if not all(isinstance(score, int | float) for score in cats.values()):
            raise ValueError("'cats' must give each intent a number")
        chosen = sorted((name for name in cats if cats[name] >= 0.5), key=lambda name: -cats[name])
        record.intent = choose_intent(chosen, where, problems)
    for key in annotation.keys() - {"entities", "cats"}:
        problems.add_once(Kind.UNSUPPORTED, where, f"the key {key!r} is ignored")
    return record


def _is_json_lines(source: Source) -> bool:
    return bool(re.match(r'\s*\[ *"', source.text(1024)))


def _as_list(value: Any) -> Any:
    return list(value) if isinstance(value, tuple) else value


def _read_json(source: Source) -> Iterator[tuple[str, Any]]:
    """An array, or an object with one under "annotations", where null is a skipped text."""
    pairs = source.json if isinstance(source.json, list) else get(source.json, "annotations", list)
    for number, pair in enumerate(pairs, 1):
        if pair is not None:
            yield source.where(pair[1]) if is_pair(pair) else f"{source.path}, item {number}", pair


def _read_python(source: Source) -> Iterator[tuple[str, Any]]:
    try:
        statements = ast.parse(source.text()).body
    except (SyntaxError, MemoryError) as error:
        where = source.where(getattr(error, "lineno", None) or 1)
        raise DataError(where, f"invalid Python: {getattr(error, 'msg', 'too deep')}") from None
    values = (getattr(statement, "value", None) for statement in statements)
    lists = [value for value in values if isinstance(value, ast.List) and _holds_pairs(value)]
    if len(lists) != 1:
        raise ValueError(f"expected one list of pairs at the top level, and found {len(lists)}")
    for node in lists[0].elts:
        try:
            yield source.where(node.lineno), ast.literal_eval(node)
        except (ValueError, TypeError):
            message = "a pair must be written out, since the file is not run"
            raise DataError(source.where(node.lineno), message) from None


def _holds_pairs(node: ast.List) -> bool:
    parts: Any = getattr(node.elts[0], "elts", ()) if node.elts else ()
    return len(parts) == 2 and isinstance(parts[1], ast.Dict)
