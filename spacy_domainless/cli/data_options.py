"""The options of every command that reads annotated data."""

from pathlib import Path
from typing import Annotated

import typer

DataPaths = Annotated[
    list[Path],
    typer.Argument(
        help="Files, folders or zips. Of several, each is a domain; NAME=PATH names it."
    ),
]
Lang = Annotated[str, typer.Option(help="The language, whose spaCy tokenizer is used.")]
DataLang = Annotated[
    str | None,
    typer.Option("--lang", help="The language. By default, the one that the files name, or en."),
]
Format = Annotated[
    str | None,
    typer.Option(help="Such as rasa-yaml or conll. By default it is recognised from each file."),
]
