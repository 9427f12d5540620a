"""The `cross-validate` command."""

from itertools import count
from typing import TYPE_CHECKING, Annotated

import typer

from .app import app, user_errors
from .data_options import DataLang, DataPaths, Format
from .score_options import (
    FailOver,
    FailUnder,
    Given,
    GivenOption,
    OutputOption,
    ReportOption,
    check_outputs,
    check_report,
    close_gate,
    read_limits,
    show_scores,
)

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc


@app.command()
def cross_validate(
    data: DataPaths,
    folds: Annotated[int, typer.Option(help="How many parts to split the data into.")] = 5,
    lang: DataLang = None,
    preset: Annotated[
        str | None, typer.Option(help="The config to train with. By default as in train.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Seeds the split and the training.")] = 0,
    given: GivenOption = Given.none,
    output: OutputOption = None,
    report: ReportOption = None,
    fail_under: FailUnder = None,
    fail_over: FailOver = None,
    format: Format = None,
) -> None:
    """Estimate scores without a test set. Repeats of a query are kept in one fold."""
    with user_errors():
        from ..corpora import read_corpus
        from ..evaluation.folds import CrossValidation
        from ..training.run import train

        limits = read_limits(fail_under, fail_over)
        check_outputs([output, report], data)
        check_report(report)
        numbers = count(1)

        def train_fold(docs: list["Doc"]) -> "Language":
            typer.echo(
                f"Fold {next(numbers)} of {folds}: training on {len(docs)} queries", err=True
            )
            return train(docs, lang=lang, preset=preset, seed=seed, quiet=True)

        docs = read_corpus(data, lang, format=format)
        result = CrossValidation(docs, train_fold, n_folds=folds, seed=seed, given=given.value)
        show_scores(result, output, report, f"{folds} folds of {', '.join(map(str, data))}")
        close_gate([failure for limit in limits for failure in limit.failures(result.scores)])
