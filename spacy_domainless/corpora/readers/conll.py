"""CoNLL columns: a token first and its tag last, with a blank line after each query."""

import re
from collections.abc import Iterator
from itertools import groupby

from ..record import Record, shorten
from ..source import Source
from ..tags import make_tagged_record, split_tag

_METADATA = re.compile(r"#\s*(intent|domain)\s*[=:](.*)", re.IGNORECASE)


def split_row(line: str) -> tuple[str, tuple[str, str]]:
    """A row's token and its tag."""
    cells = line.strip(" \t").split("\t") if "\t" in line.strip() else line.split()
    if len(cells) < 2 or not cells[0].strip():
        raise ValueError(f"expected a token and its tag, not '{shorten(line)}'")
    return cells[0].strip(), split_tag(cells[-1].strip())


def read(source: Source) -> Iterator[Record]:
    for is_query, lines in groupby(source.lines(), key=lambda line: bool(line[1].strip())):
        if not is_query:
            continue
        words: list[str] = []
        numbers, tags, metadata = [], [], {}
        for number, line in lines:
            if match := _METADATA.match(line):
                metadata[match[1].lower()] = match[2].strip()
            elif not line.startswith("-DOCSTART-"):
                with source.at(number):
                    try:
                        word, tag = split_row(line)
                    except ValueError:
                        if line.startswith("#") and not words:  # A comment, not a hashtag.
                            continue
                        raise
                numbers.append(number)
                words.append(word)
                tags.append(tag)
        if words:
            record = make_tagged_record(source.where(numbers[0]), words, tags, source.lang)
            record.intent, record.domain = metadata.get("intent"), metadata.get("domain")
            # Keep the file's tokens, unless the words were joined for a tokenizer to cut.
            if record.text == " ".join(words):
                record.tokens = words
            yield record
