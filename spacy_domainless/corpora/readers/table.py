"""CSV and TSV with a header, and slots inline: `fly to [Oslo](city)`."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..fields import DataError
from ..markup import parse_markup
from ..problems import Kind
from ..record import Record, shorten
from ..source import Source

# Each column's names, the preferred one first.
COLUMNS = {
    "text": ("text", "utterance", "query", "sentence", "phrase", "example", "question", "message"),
    "intent": ("intent", "intent_name", "label", "category", "class"),
    "domain": ("domain",),
}
_HEADER_LINES = 20
_FENCE = "```"  # closes a table that was copied from a chat or a Markdown page


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]
    columns: dict[str, int]


def column_name(cell: str) -> str:
    return "_".join(cell.lower().split())


def find_header(source: Source, other_names: tuple[str, ...] = ()) -> Header | None:
    """Of the first lines that name a text column, and the separators, those that fit best.

    other_names: Column names that also mark a header.
    """
    headers = []
    for number, line in islice(source.lines(), _HEADER_LINES):
        # A header of one column shows no separator. Commas are then text, so tab comes first.
        for delimiter in "\t,;|":
            rows = csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True)
            names = list(map(column_name, next(rows, [])))
            columns = {
                column: names.index(name)
                for column, aliases in COLUMNS.items()
                for name in reversed(aliases)
                if name in names
            }
            if "text" in columns or not set(other_names).isdisjoint(names):
                headers.append(Header(number, delimiter, names, columns))
    if not headers:
        return None
    # A title such as "Example" is alone on its line. The header is then the next that names more.
    first_line = [header for header in headers if header.line == headers[0].line]
    best = max(first_line, key=lambda header: len(header.columns))
    if sum(map(bool, best.names)) > 1:
        return best
    return max(
        (header for header in headers if header.line <= best.line + 3 or len(header.columns) > 1),
        key=lambda header: (len(header.columns), "example" not in header.names),
    )


def read(source: Source) -> Iterator[Record]:
    header = find_header(source)
    if header is None:
        raise ValueError(
            f"no header row with a column named {', '.join(COLUMNS['text'])}. "
            "Add a first row such as: text,intent"
        )
    if "semantic_parse" in header.names:
        raise ValueError("TOP parses need TOPv2's own layout: its three columns, separated by tabs")
    for i, name in enumerate(header.names):
        if name and i not in header.columns.values():
            message = f"the column {name!r} is ignored"
            if "intent" not in header.columns:
                message += ". If it holds intents, name it 'intent'."
            source.problems.add_once(Kind.UNSUPPORTED, source.where(header.line), message)
    for line, cells in read_cells(source, header):
        row = {column: cells[i].strip() for column, i in header.columns.items() if i < len(cells)}
        if absent := [column for column in header.columns if column not in row]:
            source.problems.add(Kind.SHORT_ROW, source.where(line), f"read with no {absent[0]}")
        if re.match(r"""\[?\s*\{\s*["']""", row.get("intent", "")):
            name = header.names[header.columns["intent"]]
            raise DataError(source.where(line), f"the column {name!r} holds JSON, not an intent")
        record = parse_markup(row.get("text", ""), source.where(line), source.problems)
        record.intent, record.domain = row.get("intent"), row.get("domain")
        yield record


def read_cells(source: Source, header: Header) -> Iterator[tuple[int, list[str]]]:
    """The line and the cells of each row below the header, but for rows that hold no data."""
    with source.open() as file:
        lines = file.readlines()
    start = header.line
    while start < len(lines):
        cells, n_lines = _read_row(source, header, lines, start)
        if any(map(str.strip, cells[len(header.names) :])):
            raise DataError(
                source.where(start + 1),
                f"{len(cells)} cells under {len(header.names)} column names. "
                f"Put a text that holds {header.delimiter!r} in double quotes.",
            )
        is_empty = "".join(cells).strip() in ("", _FENCE)
        if not is_empty and list(map(column_name, cells)) != header.names:
            yield start + 1, cells
        start += n_lines


def _read_row(
    source: Source, header: Header, lines: list[str], start: int
) -> tuple[list[str], int]:
    """The cells of the row that starts at `lines[start]`, and how many lines it takes."""
    delimiter, n_separators = header.delimiter, len(header.names) - 1
    unquoted = [cell.lstrip(" ") for cell in lines[start].rstrip("\n").split(delimiter)]
    if '"' not in lines[start]:
        return unquoted, 1
    # Many programs write TSV with no quoting, so that a quote is a character like any other.
    may_be_unquoted = delimiter == "\t" and len(unquoted) > n_separators
    following = map(lines.__getitem__, range(start, len(lines)))
    rows = csv.reader(following, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(rows)
    except csv.Error as error:
        if may_be_unquoted:
            return unquoted, 1
        raise DataError(
            source.where(start + 1),
            f"{shorten(str(error))}. A cell that starts with a double quote must end with "
            "one, and any inside it must be doubled.",
        ) from None
    later = [line for line in lines[start + 1 : start + rows.line_num] if line.strip()]
    if later and all(line.count(delimiter) >= n_separators for line in [lines[start], *later]):
        if may_be_unquoted:
            return unquoted, 1
        message = f"a quote joins {rows.line_num} lines that each look like a row. Read as one."
        source.problems.add(Kind.JOINED_ROWS, source.where(start + 1), message)
    return cells, rows.line_num
