"""CSV and TSV with a header, and slots inline: `fly to [Oslo](city)`."""

import csv
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..fields import DataError
from ..markup import parse_markup
from ..problems import Kind
from ..record import Record, shorten
from ..source import Source

# Each column's names, the preferred one first.
_COLUMNS = {
    "text": ("text", "utterance", "query", "example", "sentence", "phrase"),
    "intent": ("intent", "label"),
    "domain": ("domain",),
}
_HEADER_LINES = 20


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]
    columns: dict[str, int]


def find_header(source: Source) -> Header | None:
    """The first line that names a text column, under the separator that finds the most columns."""
    for number, line in islice(source.lines(), _HEADER_LINES):
        headers = []
        # A header of one column shows no separator. Commas are then text, so tab comes first.
        for delimiter in "\t,;|":
            cells = next(
                csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), []
            )
            names = [cell.strip().lower() for cell in cells]
            columns = {
                column: names.index(name)
                for column, aliases in _COLUMNS.items()
                for name in reversed(aliases)
                if name in names
            }
            if "text" in columns:
                headers.append(Header(number, delimiter, names, columns))
        if headers:
            return max(headers, key=lambda header: len(header.columns))
    return None


def read(source: Source) -> Iterator[Record]:
    header = find_header(source)
    if header is None:
        raise ValueError(
            f"no header row with a column named {', '.join(_COLUMNS['text'])}. "
            "Add a first row such as: text,intent"
        )
    if any(name.replace(" ", "_") == "semantic_parse" for name in header.names):
        raise ValueError("TOP parses need TOPv2's own layout: its three columns, separated by tabs")
    for i, name in enumerate(header.names):
        if name and i not in header.columns.values():
            message = f"the column {name!r} is ignored"
            source.problems.add_once(Kind.UNSUPPORTED, source.where(header.line), message)
    for line, cells in _read_rows(source, header):
        names = [cell.lower() for cell in cells]
        if not any(cells) or names == header.names:
            continue
        if any(cells[len(header.names) :]):
            raise DataError(
                source.where(line),
                f"{len(cells)} cells under {len(header.names)} column names. "
                f"Put a text that holds {header.delimiter!r} in double quotes.",
            )
        row = {column: cells[i] for column, i in header.columns.items() if i < len(cells)}
        if absent := [column for column in header.columns if column not in row]:
            source.problems.add(Kind.SHORT_ROW, source.where(line), f"read with no {absent[0]}")
        record = parse_markup(row.get("text", ""), source.where(line), source.problems)
        record.intent, record.domain = row.get("intent"), row.get("domain")
        yield record


def _read_rows(source: Source, header: Header) -> Iterator[tuple[int, list[str]]]:
    with source.open() as file:
        rows = csv.reader(
            islice(file, header.line, None),
            delimiter=header.delimiter,
            skipinitialspace=True,
            strict=True,
        )
        line = header.line + 1
        try:
            for cells in rows:
                yield line, [cell.strip() for cell in cells]
                line = header.line + rows.line_num + 1
        except csv.Error as error:
            raise DataError(
                source.where(line),
                f"{shorten(str(error))}. A cell that starts with a double quote must end with "
                "one, and any inside it must be doubled.",
            ) from None
