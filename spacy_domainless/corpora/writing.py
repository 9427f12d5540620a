"""Write records as JSON Lines or as a `.spacy` file."""

import os
from collections.abc import Iterable
from pathlib import Path

from spacy.tokens import DocBin

from .fields import located
from .gold import make_gold
from .problems import Problems
from .readers import jsonl
from .reading import make_blank
from .record import Record


def write_corpus(records: Iterable[Record], path: str | Path, lang: str = "en") -> int:
    """Write mended records in the format of the path's suffix. A failure leaves the path alone.

    RETURNS (int): How many were written.
    """
    path = Path(path)
    if path.suffix not in (".jsonl", ".spacy"):
        raise ValueError(f"{path}: the output's name must end in .jsonl or .spacy")
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        if path.suffix == ".jsonl":
            count = _write_lines(records, partial)
        else:
            count = _write_docs(records, partial, lang)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return count


def _write_lines(records: Iterable[Record], path: Path) -> int:
    count = 0
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for record in records:
            with located(record.where):
                file.write(jsonl.format_line(record))
            count += 1
    return count


def _write_docs(records: Iterable[Record], path: Path, lang: str) -> int:
    nlp = make_blank(lang)
    docs = DocBin(attrs=["ENT_IOB", "ENT_TYPE"])
    for record in records:
        with located(record.where):
            docs.add(make_gold(record, nlp, Problems(0)))
    docs.to_disk(path)
    return len(docs)
