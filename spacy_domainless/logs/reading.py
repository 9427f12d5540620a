"""A log's distinct queries and their counts. They are kept on disk, so a log may be of any size."""

import io
import json
import re
import sqlite3
import sys
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, cast

from spacy.language import Language
from tqdm import tqdm

from ..api import KEYWORDS, parse_docs, prepare
from ..conventions import normal_form
from ..corpora.queries import FORMATS, LineBatch, find_sources, read_row, read_source, read_stream
from ..results import Result

LONGEST_QUERY = 2000  # characters
_BATCH = 500
_CONTEXT = sorted(KEYWORDS.keys() - {"n_best"})
_MARKS = re.compile(r"[\s.,;:!?¡¿…'\"`“”‘()。、！？，]+")


class LoggedQuery(NamedTuple):
    """context: The keywords of `parse` that the log has for it, such as `expected`."""

    text: str
    context: dict[str, Any]
    times: int


def plain_wording(text: str) -> str:
    """What repeats of a query share: the text without case, white space and common marks."""
    return _MARKS.sub("", normal_form(text))


class Log:
    """Count a log's queries in a temporary database, which `close` deletes."""

    def __init__(
        self,
        paths: Sequence[Path],
        format: str | None = None,
        *,
        exact: bool = False,
        exclude: Iterable[str] = (),
    ) -> None:
        """paths (Sequence[Path]): Files or folders of text, JSON Lines or Parquet, or `-`.
        exact (bool): Count as repeats only queries that are the same in every character.
        exclude (Iterable[str]): Texts to leave out, with their repeats.
        """
        if format not in (None, *FORMATS):
            raise ValueError(f"A log's format is one of {', '.join(FORMATS)}, not {format!r}.")
        self.n_queries = self.n_excluded = self.n_skipped = 0
        self.first_problem = ""
        self._wording = str if exact else plain_wording
        self._database = sqlite3.connect("")
        excluded = set(map(self._wording, exclude))
        batches = (batch for path in paths for batch in _read_batches(path, format))
        rows = (row for batch in batches for row in self._read_rows(batch, excluded))
        self._database.execute("CREATE TABLE lines (key BLOB, text TEXT, context TEXT)")
        progress = tqdm(rows, "Reading", unit=" queries", leave=False, delay=2, disable=None)
        self._database.executemany("INSERT INTO lines VALUES (?, ?, ?)", progress)
        self._database.execute(
            "CREATE TABLE queries AS SELECT key, text, context, COUNT(*) AS times, MIN(rowid) "
            "FROM lines GROUP BY key"
        )
        (self.n_distinct,) = self._database.execute("SELECT COUNT(*) FROM queries").fetchone()
        if not self.n_queries:
            self.close()
            raise ValueError(f"No queries in {', '.join(map(str, paths))}. {self.first_problem}")

    def close(self) -> None:
        self._database.close()

    def most_frequent(self, limit: int | None = None) -> Iterator[LoggedQuery]:
        """Equally frequent queries come in the order of their hashes, which is a fair sample."""
        rows = self._database.execute(
            "SELECT text, context, times FROM queries ORDER BY times DESC, key LIMIT ?",
            [-1 if limit is None else limit],
        )
        for text, context, times in rows:
            yield LoggedQuery(text, json.loads(context) if context else {}, times)

    def parse(
        self, pipelines: Sequence[Language], limit: int | None = None, **defaults: Any
    ) -> Iterator[tuple[LoggedQuery, tuple[Result, ...]]]:
        """Give the most frequent queries, each with its result from every pipeline.

        defaults: Keywords of `parse`, for the queries that the log has none for.
        """
        total = min(self.n_distinct, limit or self.n_distinct)
        queries = iter(tqdm(self.most_frequent(limit), "Parsing", total, False, disable=None))
        n_parsed = 0
        while batch := list(islice(queries, _BATCH)):
            columns = [self._parse_batch(nlp, batch, defaults) for nlp in pipelines]
            for query, *results in zip(batch, *columns, strict=True):
                if errors := [result for result in results if isinstance(result, Exception)]:
                    self._skip(f"{query.text[:60]!r}: {errors[0]}", query.times)
                else:
                    n_parsed += 1
                    yield query, tuple(results)
        if total and not n_parsed:
            raise ValueError(f"No query of the log could be parsed. {self.first_problem}")

    def problems(self) -> list[str]:
        if not self.n_skipped:
            return []
        return [f"Left out {self.n_skipped:,} of the log's lines. The first: {self.first_problem}"]

    def _parse_batch(
        self, nlp: Language, batch: Sequence[LoggedQuery], defaults: dict[str, Any]
    ) -> list[Any]:
        """Each query's Result, or the error in its context."""
        outcomes: dict[int, Result | Exception] = {}
        with nlp.memory_zone():
            docs = {}
            for i, query in enumerate(batch):
                try:
                    docs[i] = prepare(nlp, query.text, **defaults | query.context)
                except (ValueError, TypeError) as error:
                    outcomes[i] = error
            outcomes.update(zip(docs, parse_docs(nlp, docs.values()), strict=True))
        return [outcomes[i] for i in range(len(batch))]

    def _read_rows(self, batch: LineBatch, excluded: set[str]) -> Iterator[tuple[bytes, str, str]]:
        if batch.error:
            raise ValueError(f"{batch.name}: {batch.error}")
        for number, line in enumerate(batch.lines.splitlines(), batch.first_line):
            try:
                text, context = _read_query(line, batch.format)
            except ValueError as error:
                self._skip(f"{batch.name}, line {number}: {error}")
                continue
            if not text:
                continue
            self.n_queries += 1
            if (wording := self._wording(text)) in excluded:
                self.n_excluded += 1
                continue
            # The same words in reply to another question are another query.
            turn = [context.get("expected"), context.get("domain")] if context else [None, None]
            key = blake2b(f"{wording}{turn}".encode(), digest_size=8).digest()
            yield key, text, json.dumps(context) if context else ""

    def _skip(self, problem: str, times: int = 1) -> None:
        self.n_skipped += times
        self.first_problem = self.first_problem or problem


def _read_batches(path: Path, format: str | None) -> Iterator[LineBatch]:
    if path == Path("-"):
        stream = cast(io.BufferedReader, sys.stdin.buffer)
        yield from read_stream(stream, "<stdin>", format or "auto")
    else:
        for file in find_sources(path, format):
            yield from read_source(file)


def _read_query(line: bytes, format: str) -> tuple[str, dict[str, Any]]:
    if not line.strip():
        return "", {}
    row = read_row(line, format)
    text = row.get("text")
    if not isinstance(text, str):
        raise ValueError(f"expected a string under 'text', in a row with the keys {list(row)}")
    if len(text) > LONGEST_QUERY:
        raise ValueError(f"{len(text):,} characters, where the limit is {LONGEST_QUERY:,}")
    keys = _CONTEXT if len(row) > 1 else ()
    return text.strip(), {key: row[key] for key in keys if row.get(key) is not None}
