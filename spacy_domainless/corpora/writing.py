"""Write records as JSON Lines, as a `.spacy` file or as Rasa's YAML."""

import os
from collections.abc import Iterable
from pathlib import Path

from spacy.tokens import DocBin

from .fields import located
from .gold import make_gold
from .problems import Problems
from .rasa_yaml import write_rasa_yaml
from .readers import jsonl
from .reading import language_of, make_blank
from .record import Record


def write_corpus(
    records: Iterable[Record],
    path: str | Path,
    lang: str | None = None,
    problems: Problems | None = None,
) -> int:
    """Write mended records in the format of the path's suffix. A failure leaves the path alone.

    lang (str | None): Chooses the tokenizer of a `.spacy` file. By default it is the records'.
    problems (Problems | None): Receives what the format cannot hold.
    RETURNS (int): How many were written.
    """
    path = Path(path)
    if path.suffix not in (".jsonl", ".spacy", ".yml", ".yaml"):
        raise ValueError(f"{path}: the output's name must end in .jsonl, .spacy or .yml")
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        if path.suffix == ".jsonl":
            count = _write_lines(records, partial)
        elif path.suffix == ".spacy":
            count = _write_docs(records, partial, lang)
        else:
            with partial.open("w", encoding="utf-8", newline="\n") as file:
                count = write_rasa_yaml(records, file, problems or Problems(0))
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


def _write_docs(records: Iterable[Record], path: Path, lang: str | None) -> int:
    nlp = None
    docs = DocBin(attrs=["ENT_IOB", "ENT_TYPE"])
    for record in records:
        nlp = nlp or make_blank(lang or language_of(record))
        with located(record.where):
            docs.add(make_gold(record, nlp, Problems(0)))
    docs.to_disk(path)
    return len(docs)
