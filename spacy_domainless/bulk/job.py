"""One run of `tag`: check the arguments, open the output, and hand the work to an engine."""

import contextlib
import functools
import importlib.util
import io
import itertools
import os
import stat
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import IO, cast

from tqdm import tqdm

from ..api import load_pipeline
from ..corpora.queries import FORMATS, LineBatch, QueryFile, find_sources, read_source, read_stream
from .local import tag_locally
from .rows import Tagged

ENGINES = ("local", "ray")


class Report:
    """Writes results as they come, and counts them."""

    def __init__(self, stream: IO[bytes], progress: tqdm) -> None:
        self._stream = stream
        self._progress = progress
        self.n_rows = 0
        self.n_errors = 0
        self.first_error = ""

    def write(self, tagged: Tagged) -> None:
        self._stream.write(tagged.lines)
        self._stream.flush()
        self._progress.update(tagged.n_rows)
        self.n_rows += tagged.n_rows
        self.n_errors += tagged.n_errors
        self.first_error = self.first_error or tagged.first_error


def tag_files(
    model: str | Path,
    path: Path | None = None,
    output: Path | None = None,
    *,
    format: str | None = None,
    engine: str = "local",
    address: str | None = None,
    n_process: int | None = None,
) -> Report:
    """Tag a file, a folder or standard input, into `output` or standard output."""
    _check_options(path, format, engine, address)
    sources = find_sources(path, format) if path else []
    _check_output(output, sources)
    load = functools.partial(load_pipeline, model)
    nlp = load()  # before the output is opened, so that a wrong model empties no file

    with contextlib.ExitStack() as stack:
        if output:
            output.parent.mkdir(parents=True, exist_ok=True)
        stream = stack.enter_context(output.open("wb")) if output else sys.stdout.buffer
        progress = tqdm(unit=" rows", leave=False, delay=2, disable=stream.isatty() or None)
        report = Report(stream, stack.enter_context(progress))
        if engine == "ray":
            from .cluster import tag_on_ray

            tag_on_ray(nlp, sources, report.write, address, n_process)
        else:
            tag_locally(nlp, load, _batches(sources, format), report.write, n_process or 1)
    return report


def _batches(sources: list[QueryFile], format: str | None) -> Iterable[LineBatch]:
    if sources:
        return itertools.chain.from_iterable(map(read_source, sources))
    return read_stream(cast(io.BufferedReader, sys.stdin.buffer), "<stdin>", format or "auto")


def _check_options(path: Path | None, format: str | None, engine: str, address: str | None) -> None:
    if engine not in ENGINES:
        raise ValueError(f"unknown engine {engine!r}: choose from {', '.join(ENGINES)}")
    if format not in (None, *FORMATS):
        raise ValueError(f"unknown format {format!r}: choose from {', '.join(FORMATS)}")
    if address and engine != "ray":
        raise ValueError("--address names a Ray cluster, so it needs --engine ray")
    if path is None and (engine == "ray" or format == "parquet"):
        raise ValueError("Ray and Parquet need a file or folder, not standard input")
    if engine == "ray" and not importlib.util.find_spec("ray"):
        raise ImportError('--engine ray needs Ray Data: pip install ".[ray]" in a checkout')


def _check_output(output: Path | None, sources: list[QueryFile]) -> None:
    """Refuse to write into an input, under any name, link or shell redirection."""
    if output and output.suffix.lower() == ".parquet":
        raise ValueError(f"results are JSON Lines: name the output {output.with_suffix('.jsonl')}")
    target = _file_identity(output or sys.stdout)
    inputs = {_file_identity(Path(source.path)): source.name for source in sources}
    if not sources:
        inputs[_file_identity(sys.stdin)] = "<stdin>"
    if target and target in inputs:
        raise ValueError(f"the output is also an input ({inputs[target]}): write it elsewhere")


def _file_identity(file: Path | IO[str]) -> tuple[int, int] | None:
    """The device and inode of a regular file; None for a terminal, a pipe or a new name."""
    try:
        status = os.stat(file if isinstance(file, Path) else file.fileno())
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
