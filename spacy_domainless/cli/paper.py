"""The `paper` command."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .app import app, user_errors
from .data_options import Lang


class SlowBaseline(StrEnum):
    binary = "binary"
    our_in_domain = "our-in-domain"


@app.command()
def paper(
    corpus: Annotated[Path, typer.Argument(help="A folder with train, dev and test.jsonl.")],
    output: Annotated[Path, typer.Argument(help="The folder for the reports and the cache.")],
    lang: Lang = "en",
    max_train: Annotated[
        int, typer.Option(min=1, help="Compare methods on a sample of this many training queries.")
    ] = 15_000,
    hold_out: Annotated[
        list[str] | None, typer.Option(metavar="DOMAIN", help="Leave out for Table 6. Repeatable.")
    ] = None,
    vectors: Annotated[
        str | None, typer.Option(help="A spaCy pipeline whose vectors stand in for GloVe.")
    ] = None,
    skip: Annotated[
        list[SlowBaseline] | None, typer.Option(help="Leave out a slow baseline. Repeatable.")
    ] = None,
) -> None:
    """Reproduce the tables of Kim, Stratos and Sarikaya (2016). Run it again to resume."""
    with user_errors():
        from spacy.util import is_package
        from wasabi import table

        from ..evaluation.summary import percent
        from ..paper.study import run_study
        from ..training.run import train

        if vectors and not (is_package(vectors) or Path(vectors).is_dir()):
            raise ValueError(f"--vectors {vectors} is neither an installed package nor a folder.")
        results = run_study(
            corpus,
            output,
            train,
            lang=lang,
            max_train=max_train,
            held_out=hold_out or (),
            vectors=vectors,
            skip=[baseline.value for baseline in skip or ()],
        )
        rows = [
            (name, percent(column["mean"]["f"]), percent(column["micro"]["f"]))
            for name, column in results["tables"]["3"].items()
        ]
        typer.echo(table(rows, ("Table 3", "Mean", "Micro"), divider=True, aligns=("l", "r", "r")))
        used, total = results["train_queries_used"], results["train_queries"]
        typer.echo(f"Trained on {used:,} of {total:,} queries.")
        typer.echo(f"Wrote {output / 'results.json'} and {output / 'report.html'}", err=True)
