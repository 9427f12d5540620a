"""Telling a log with no labels from annotated data."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..corpora.declarations import Declarations
from ..corpora.fields import located
from ..corpora.formats import recognise
from ..corpora.problems import Problems
from ..corpora.source import Source

_LOG_FORMATS = ("text", "parquet")
_TEXT_SUFFIXES = (".txt", ".log", "")
_LOG_SUFFIXES = (*_TEXT_SUFFIXES, ".jsonl", ".ndjson", ".parquet")
_LABEL_KEY = re.compile(r'"(spans|slots|intent|missing)"\s*:')


def is_log(paths: Sequence[Path], format: str | None = None) -> bool:
    """Whether every file is plain text, Parquet, or JSON Lines in which no row has a label."""
    if format not in (None, "jsonl"):
        return format in _LOG_FORMATS
    files = [file for path in paths for file in (_files_under(path) if path.is_dir() else [path])]
    if not format and any(file.suffix.lower() not in _LOG_SUFFIXES for file in files):
        return False
    return bool(files) and all(_has_no_labels(file, format) for file in files)


def _files_under(folder: Path) -> list[Path]:
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return [folder / file for file in files if not any(part[0] in "._" for part in file.parts)]


def _has_no_labels(path: Path, format: str | None) -> bool:
    if path == Path("-") or path.suffix.lower() == ".parquet":
        return True
    if not path.is_file():
        return False
    source = Source(path, "xx", Problems(0), Declarations())
    with located(str(path)):
        name = format or recognise(source)
        if name == "jsonl":
            return not any(_LABEL_KEY.search(line) for _, line in source.lines())
    return name is None and path.suffix.lower() in _TEXT_SUFFIXES
