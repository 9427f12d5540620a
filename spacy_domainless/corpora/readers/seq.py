"""The SNIPS benchmark's layout: line-aligned files `seq.in`, `seq.out` and `label`."""

from collections.abc import Iterator
from itertools import zip_longest

from ..record import Record
from ..source import Source
from ..tags import make_tagged_record, split_tag

COMPANIONS = ("seq.out", "label")


def read(source: Source) -> Iterator[Record]:
    """The layout has no domains, so the intent stands in."""
    files = [source, *map(source.sibling, COMPANIONS)]
    for number, lines in enumerate(zip_longest(*(file.lines() for file in files)), 1):
        words, tags, intent = (line[1].split() if line else [] for line in lines)
        if not (words or tags or intent):
            continue
        with source.at(number) as where:
            if len(words) != len(tags):
                raise ValueError(f"{len(words)} words, but {len(tags)} tags in seq.out")
            if not intent:
                raise ValueError("this line has no intent in the file 'label'")
            record = make_tagged_record(where, words, list(map(split_tag, tags)), source.lang)
        record.intent = record.domain = " ".join(intent)
        yield record
