"""Raw queries, in the files that `tag` reads."""

from collections.abc import Iterator
from pathlib import Path

from ..corpora.fields import located
from ..corpora.queries import UNREAD_SUFFIXES, QueryFile, find_sources, read_row, read_source

LONGEST = 2000  # characters


def read_logged(path: Path) -> Iterator[str]:
    """Lines of text, or the `text` of rows in JSON Lines or Parquet. A folder is read whole."""
    if path.suffix.lower() in UNREAD_SUFFIXES:
        raise ValueError(
            f"{path}: unlabelled queries are read from text, JSON Lines and Parquet. "
            "Save one query on each line of a .txt file."
        )
    return _texts(find_sources(path), path)


def _texts(sources: list[QueryFile], path: Path) -> Iterator[str]:
    is_empty = True
    for batch in (batch for source in sources for batch in read_source(source)):
        if batch.error:
            raise ValueError(f"{batch.name}: {batch.error}")
        for number, line in enumerate(batch.lines.splitlines(), batch.first_line):
            if line.strip():
                with located(f"{batch.name}:{number}"):
                    text = read_row(line, batch.format).get("text")
                    if not isinstance(text, str):
                        raise ValueError("expected a string under 'text'")
                    if len(text) > LONGEST:
                        raise ValueError(f"a query can have at most {LONGEST:,} characters")
                is_empty = False
                yield text
    if is_empty:
        raise ValueError(f"{path} holds no queries")
