"""The `cross-validate` command."""

from itertools import count
from typing import TYPE_CHECKING, Annotated

import typer

from .app import app, user_errors
from .data_options import DataPaths, Format, Lang
from .evaluate import Given, GivenOption, OutputOption, check_outputs, write_scores

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc


@app.command()
def cross_validate(
    data: DataPaths,
    folds: Annotated[int, typer.Option(help="How many parts to split the data into.")] = 5,
    lang: Lang = "en",
    preset: Annotated[str, typer.Option(help="The config to train with.")] = "fast",
    seed: Annotated[int, typer.Option(help="Seeds the split and the training.")] = 0,
    given: GivenOption = Given.none,
    output: OutputOption = None,
    format: Format = None,
) -> None:
    """Estimate scores without a test set. Repeats of a query are kept in one fold."""
    with user_errors():
        from ..corpora import read_corpus
        from ..evaluation import folds as folding
        from ..evaluation.summary import format_scores
        from ..training.run import train

        check_outputs([output], data)
        numbers = count(1)

        def train_fold(docs: list["Doc"]) -> "Language":
            typer.echo(
                f"Fold {next(numbers)} of {folds}: training on {len(docs)} queries", err=True
            )
            return train(docs, lang=lang, preset=preset, seed=seed, quiet=True)

        docs = read_corpus(data, lang, format=format)
        scores = folding.cross_validate(
            docs, train_fold, n_folds=folds, seed=seed, given=given.value
        )
        if output:
            write_scores(output, scores)
        typer.echo(format_scores(scores))
