"""Rasa 1's Markdown: lists of examples under headings such as `## intent:greet`."""

import re
from collections.abc import Iterator

from ..declarations import Entry
from ..markup import parse_markup
from ..problems import Kind
from ..record import Record, shorten
from ..source import Source
from .rasa import declared_tables, find_lookup_file, read_lookup_file

HEADING = re.compile(r"^[ \t]*#+[ \t]*(intent|synonym|regex|lookup)[ \t]*:(.*)", re.I | re.M)
STORY = re.compile(r"^\* ?\S.*\n[ \t]+- ", re.M)  # Responses are laid out likewise.
_ITEM = re.compile(r"[-*+]\s*(.*)")
_COMMENT = re.compile(r"<!--.*?(--!*>|\Z)", re.S)


def read(source: Source) -> Iterator[Record]:
    if not HEADING.search(source.text()):
        message = "stories or responses: no heading such as '## intent:greet'"
        source.problems.add(Kind.PASSED_OVER, str(source.path), message)
        return
    tables = declared_tables(source)
    entry = Entry("", "", [])
    for kind, name, where, line in _read_lines(source):
        item = _ITEM.fullmatch(line)
        if not line:
            if kind == "intent":
                source.declare_intent(name, where)
            elif kind:
                tables[kind].append(entry := Entry(where, name, []))
        elif kind == "intent" and item:
            record = parse_markup(item[1], where, source.problems)
            record.intent = name
            yield record
        elif kind and item:
            entry.items += filter(None, [item[1]])
        elif kind == "lookup":
            entry.items += read_lookup_file(source, line, where)
        elif kind or item:
            cause = (
                "does not start with '- '" if kind else "is under no heading such as '## intent:'"
            )
            source.problems.add(Kind.UNREAD, where, f"'{shorten(line)}' {cause}. Left out.")


def lookup_files(source: Source) -> list[Source]:
    lines = (line for kind, _, _, line in _read_lines(source) if kind == "lookup")
    names = (line for line in lines if line and not _ITEM.fullmatch(line))
    return [file for name in names if (file := find_lookup_file(source, name))]


def _read_lines(source: Source) -> Iterator[tuple[str, str, str, str]]:
    """Each line with the kind and name of its section, and its place. A heading's line is empty."""
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source.text())
    kind = name = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if heading := HEADING.match(line):
            kind, name = heading[1].lower(), heading[2].strip()
            yield kind, name, source.where(number), ""
        elif re.match(r"##\s*\w+\s*:", line):  # A misspelt heading must not extend the last one.
            kind = name = ""
        elif line and not line.startswith("#"):
            yield kind, name, source.where(number), line
