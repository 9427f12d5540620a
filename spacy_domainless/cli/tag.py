"""`tag`: stream queries in, and results out."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from .app import app, user_errors


@app.command()
def tag(
    model: Annotated[str, typer.Argument(help="A trained pipeline: its folder or package name.")],
    file: Annotated[
        Path | None,
        typer.Argument(help="A file or folder of text, JSON Lines or Parquet. Default: stdin."),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write here, not to standard output.")
    ] = None,
    format: Annotated[
        str | None, typer.Option(help="text, jsonl, parquet or auto. Default: by suffix.")
    ] = None,
    engine: Annotated[str, typer.Option(help="local or ray.")] = "local",
    address: Annotated[
        str | None, typer.Option(help="A running Ray cluster. Default: start Ray on loopback.")
    ] = None,
    n_process: Annotated[
        int | None, typer.Option(min=1, help="Processes that tag. Default: 1; on Ray, every CPU.")
    ] = None,
) -> None:
    """Tag queries, and write one line of JSON for each.

    A JSON or Parquet row has `text` and may have permitted, expected, required, unique, values,
    closed, domain, n_best and reference_time. Its other keys are kept. A bad row gets an `error`
    key, the rest are still tagged, and the exit status is 1.
    """
    with user_errors():
        from ..bulk.job import tag_files

        path, output = (None if name == Path("-") else name for name in (file, output))
        try:
            report = tag_files(
                model,
                path,
                output,
                format=format,
                engine=engine,
                address=address,
                n_process=n_process,
            )
        except BrokenPipeError:
            # The reader has left, as `head` does. Keep Python from flushing to it on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise typer.Exit(1) from None
        if report.n_errors:
            raise ValueError(
                f"{report.n_errors} of {report.n_rows} rows failed, and have an 'error' key in "
                f"the output. The first: {report.first_error}"
            )
