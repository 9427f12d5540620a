"""Queries without annotation: text, JSON Lines and Parquet, cut into batches of raw lines."""

import codecs
import importlib.util
import io
import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

logger = logging.getLogger(__name__)

Row = dict[str, Any]

FORMATS = ("auto", "text", "jsonl", "parquet")
SUFFIX_FORMATS = {".txt": "text", ".jsonl": "jsonl", ".ndjson": "jsonl", ".parquet": "parquet"}
# Read as lines, these would be tagged header, separators and all.
UNREAD_SUFFIXES = {".csv", ".tsv", ".xlsx", ".gz", ".zip", ".spacy"}
BATCH_BYTES = 1 << 15
PARQUET_BATCH_ROWS = 1000


class QueryFile(NamedTuple):
    path: str  # absolute, since a Ray worker has a working directory of its own
    name: str  # as the user spelled it, for messages
    format: str


class LineBatch(NamedTuple):
    """Whole lines, not yet decoded, so that a batch is cheap to hand to another process."""

    name: str
    format: str
    first_line: int
    lines: bytes
    skip_blank: bool = False
    error: str = ""  # why the rest of the file cannot be read


def find_sources(path: Path, format: str | None = None) -> list[QueryFile]:
    """List a file, or the files under a folder in order of name."""
    if not path.exists():
        raise ValueError(f"{path} does not exist")
    if path.is_dir():
        files = _files_under(path, any_suffix=format is not None)
    elif format is None and path.suffix.lower() in UNREAD_SUFFIXES:
        raise ValueError(
            f"{path}: tag reads text, JSON Lines and Parquet, not {path.suffix} files. "
            "If it holds one query on each line, pass --format text."
        )
    else:
        files = [path]
    sources = [
        QueryFile(str(f.absolute()), str(f), format or SUFFIX_FORMATS.get(f.suffix.lower(), "auto"))
        for f in files
    ]
    if any(s.format == "parquet" for s in sources) and not importlib.util.find_spec("pyarrow"):
        raise ImportError('reading Parquet needs pyarrow: pip install ".[parquet]" in a checkout')
    return sources


def _files_under(folder: Path, any_suffix: bool) -> list[Path]:
    files = []
    for file in sorted(folder.rglob("*")):
        # Spark and Hadoop leave _SUCCESS and .crc files beside the data.
        if file.is_dir() or any(p.startswith((".", "_")) for p in file.relative_to(folder).parts):
            continue
        if any_suffix or file.suffix.lower() in SUFFIX_FORMATS:
            files.append(file)
        else:
            logger.warning("Skipping %s: unknown suffix. --format reads every file.", file)
    if not files:
        raise ValueError(f"{folder} holds no {', '.join(SUFFIX_FORMATS)} files")
    return files


def read_source(source: QueryFile) -> Iterator[LineBatch]:
    """Read one file. If that fails, the last batch says why, and other files can go on."""
    try:
        if source.format == "parquet":
            yield from _read_parquet(source)
        else:
            with open(source.path, "rb") as stream:
                yield from read_stream(stream, source.name, source.format)
    except (OSError, ValueError) as error:
        yield LineBatch(source.name, source.format, 0, b"", error=str(error))


def read_stream(stream: io.BufferedReader, name: str, format: str) -> Iterator[LineBatch]:
    """Yield the lines that have arrived, without waiting for a full batch."""
    first_line = 1
    skip_blank = format == "jsonl"
    while lines := stream.read1(BATCH_BYTES):
        if not lines.endswith(b"\n"):
            lines += stream.readline()
        if first_line == 1:
            lines = lines.removeprefix(codecs.BOM_UTF8)
            skip_blank |= format == "auto" and lines.lstrip().startswith(b"{")
        yield LineBatch(name, format, first_line, lines, skip_blank)
        first_line += len(lines.splitlines())


def read_row(line: bytes, format: str) -> Row:
    try:
        text = line.decode()
    except UnicodeDecodeError as error:
        raise ValueError(f"not UTF-8 at byte {error.start}; save the file as UTF-8") from None
    if "\0" in text:
        raise ValueError("NUL characters, as in UTF-16; save the file as UTF-8")
    if format == "text" or (format == "auto" and not text.lstrip().startswith("{")):
        return {"text": text}
    try:
        row = from_json(line)
    except ValueError as error:
        cause = str(error).replace("line 1 ", "")
        advice = "Write one object on each line, or pass --format text for plain text."
        raise ValueError(f"invalid JSON ({cause}). {advice}") from None
    if not isinstance(row, dict):
        raise ValueError("expected a JSON object with a 'text' key")
    return row


def _read_parquet(source: QueryFile) -> Iterator[LineBatch]:
    import pyarrow.parquet

    with pyarrow.parquet.ParquetFile(source.path) as file:
        schema = file.schema_arrow
        if "text" not in schema.names:
            raise ValueError(f"no 'text' column among {schema.names}")
        if "binary" in str(schema.field("text").type):
            raise ValueError("the 'text' column holds bytes; write it as strings")
        first_row = 1
        for table in file.iter_batches(PARQUET_BATCH_ROWS):
            columns = map(_column_values, table.columns)
            rows = [dict(zip(schema.names, row, strict=True)) for row in zip(*columns, strict=True)]
            lines = [to_json(row, bytes_mode="base64", inf_nan_mode="null") for row in rows]
            yield LineBatch(source.name, "parquet", first_row, b"\n".join(lines))
            first_row += len(rows)


def _column_values(column: Any) -> list[Any]:
    try:
        return column.to_pylist(maps_as_pydicts="lossy")
    except (ValueError, OverflowError):
        return list(map(_plain_value, column))


def _plain_value(scalar: Any) -> Any:
    """A time that is too fine for Python becomes a string, and one too far off its number."""
    import pyarrow

    with suppress(ValueError, OverflowError):
        return scalar.as_py(maps_as_pydicts="lossy")
    if isinstance(scalar, pyarrow.MapScalar):
        return {_plain_value(pair[0]): _plain_value(pair[1]) for pair in scalar.values}
    if isinstance(scalar, pyarrow.ListScalar):
        return list(map(_plain_value, scalar.values))
    if isinstance(scalar, pyarrow.StructScalar):
        return {name: _plain_value(value) for name, value in scalar.items()}
    if not pyarrow.types.is_temporal(scalar.type):
        return scalar.as_py()
    if getattr(scalar.type, "unit", None) == "ns" and not pyarrow.types.is_duration(scalar.type):
        return scalar.cast(pyarrow.string()).as_py().replace(" ", "T")
    return scalar.value
