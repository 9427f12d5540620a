"""`convert`: any supported format to JSON Lines, `.spacy` or Rasa's YAML."""

from pathlib import Path
from typing import Annotated

import typer

from .app import app, user_errors
from .data_options import DataLang, DataPaths, Format

_MESSAGES_OF_A_KIND = 10


@app.command()
def convert(
    data: DataPaths,
    output: Annotated[Path, typer.Option("--output", "-o", help="A .jsonl, .spacy or .yml file.")],
    lang: DataLang = None,
    format: Format = None,
) -> None:
    """Convert annotated data, with its roles, values and declarations, to one file."""
    with user_errors():
        from ..corpora import write_corpus
        from ..corpora.problems import Problems
        from ..corpora.reading import read_with_docs

        if output.exists() and any(output.resolve().is_relative_to(one.resolve()) for one in data):
            raise ValueError(f"{output} is also an input, or lies in one. Choose another --output.")
        problems = Problems(_MESSAGES_OF_A_KIND)
        records = (record for record, _ in read_with_docs(data, lang, problems, format))
        count = write_corpus(records, output, lang, problems)
        for line in [*problems.lines(), f"Wrote {count:,} examples to {output}"]:
            typer.echo(line, err=True)
