"""CoNLL columns: a token first and its tag last, with a blank line after each query."""

import re
from collections.abc import Iterator
from itertools import groupby

from ..record import Record, shorten
from ..source import Source
from ..tags import make_tagged_record, split_tag

_METADATA = re.compile(r"#(?: +|(?=intent|domain))([\w.-]+) *[=:](.*)", re.IGNORECASE)


def split_row(line: str) -> tuple[list[str], tuple[str, str]]:
    """The cells of a row before its tag, and the tag."""
    cells = line.strip(" \t").split("\t") if "\t" in line.strip() else line.split()
    if len(cells) < 2 or not cells[0].strip():
        raise ValueError(f"expected a token and its tag, not '{shorten(line)}'")
    return [cell.strip() for cell in cells[:-1]], split_tag(cells[-1].strip())


def read(source: Source) -> Iterator[Record]:
    is_numbered = _is_numbered(source)
    for first_line, rows, tags, metadata in _read_queries(source):
        words = [cells[1] if is_numbered and len(cells) > 1 else cells[0] for cells in rows]
        with source.at(first_line) as where:
            if not all(words):
                raise ValueError("a token of this query is empty")
        record = make_tagged_record(where, words, tags, source.lang)
        record.intent, record.domain = metadata.get("intent"), metadata.get("domain")
        # Keep the file's tokens, unless the words were joined for a tokenizer to cut.
        if record.text == " ".join(words):
            record.tokens = words
        yield record


def _is_numbered(source: Source) -> bool:
    """Whether the first column counts each query's tokens, so that the words come second."""
    for _, rows, _, _ in _read_queries(source):
        firsts = [cells[0] for cells in rows if len(cells) > 1]
        counts = ([str(i + start) for i in range(len(rows))] for start in (0, 1))
        if firsts not in counts:
            return False
        if len(rows) > 2:
            return True
    return True


def _read_queries(
    source: Source,
) -> Iterator[tuple[int, list[list[str]], list[tuple[str, str]], dict[str, str]]]:
    """Each query's first line, the cells and the tag of each row, and its `# key = value` lines."""
    for is_query, lines in groupby(source.lines(), key=lambda line: bool(line[1].strip())):
        numbers: list[int] = []
        rows, tags, metadata = [], [], {}
        for number, line in lines if is_query else ():
            if match := _METADATA.match(line):
                metadata[match[1].lower()] = match[2].strip()
            elif not line.startswith("-DOCSTART-"):
                with source.at(number):
                    try:
                        cells, tag = split_row(line)
                    except ValueError:
                        if line.startswith("#") and not numbers:  # A comment, not a hashtag.
                            continue
                        raise
                numbers.append(number)
                rows.append(cells)
                tags.append(tag)
        if numbers:
            yield numbers[0], rows, tags, metadata
