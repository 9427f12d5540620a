"""The `evaluate` command."""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from .app import app, user_errors
from .data_options import DataPaths, Format


class Given(StrEnum):
    none = "none"
    domain = "domain"
    gold = "gold"


GivenOption = Annotated[
    Given, typer.Option(help="The schema handed to the model: the domain's, or the gold slots.")
]
OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", help="Write the scores to this JSON file.")
]


@app.command()
def evaluate(
    model: Annotated[str, typer.Argument(help="A pipeline's folder or package name.")],
    data: DataPaths,
    given: GivenOption = Given.none,
    output: OutputOption = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML report to this file.")] = None,
    baseline: Annotated[
        str | None, typer.Option(help="An earlier pipeline: list the queries that changed.")
    ] = None,
    fail_under: Annotated[
        float | None, typer.Option(help="Exit with status 1 if slot F1 is below this: 80 or 0.8.")
    ] = None,
    format: Format = None,
) -> None:
    """Score a pipeline on annotated queries. By default it is given only their text."""
    with user_errors():
        from ..api import load_pipeline
        from ..corpora import iter_corpus
        from ..evaluation.evaluate import Evaluation
        from ..evaluation.summary import format_changes, format_scores

        if fail_under is not None and not 0 <= fail_under <= 100:
            raise ValueError(f"--fail-under must be between 0 and 100, not {fail_under}.")
        check_outputs([output, report], data)
        if report:
            from ..evaluation.report import render_report

        nlp = load_pipeline(model)
        old = load_pipeline(baseline) if baseline else None
        docs = iter_corpus(data, nlp.lang or "en", format=format, nlp=nlp)
        evaluation = Evaluation(nlp, docs, given=given.value, baseline=old)
        scores = evaluation.scores
        if output:
            write_scores(output, scores)
        if report:
            _write(report, render_report(evaluation, f"{model} on {', '.join(map(str, data))}"))
        typer.echo(format_scores(scores))
        if old is not None:
            typer.echo("\n" + format_changes(scores["baseline"], scores["slots_f"]))
        _warn(scores)
        if fail_under is not None:
            _check_f1(scores["slots_f"], fail_under if fail_under <= 1 else fail_under / 100)


def check_outputs(outputs: list[Path | None], data: list[Path]) -> None:
    """Refuse, before any work, a destination that cannot be written or would replace the data."""
    from ..corpora.files import name_inputs

    taken = {one.path.resolve() for one in name_inputs(data)}
    for path in filter(None, outputs):
        if path.is_dir():
            raise ValueError(f"{path} is a folder. Name a file to write.")
        if path.resolve() in taken:
            raise ValueError(f"{path} is named twice, and would be overwritten.")
        taken.add(path.resolve())


def write_scores(path: Path, scores: dict[str, Any]) -> None:
    _write(path, json.dumps(scores, indent=2, ensure_ascii=False) + "\n")


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def _warn(scores: dict[str, Any]) -> None:
    if names := scores["untrained_slots"]:
        typer.echo(f"The model lacks these slots, counted as missed: {', '.join(names)}", err=True)
    if count := scores.get("queries_without_domain"):
        typer.echo(f"{count} queries have no domain that the model knows, so got none.", err=True)


def _check_f1(f1: float | None, floor: float) -> None:
    if f1 is None:
        raise ValueError("--fail-under needs data with slots: there is no F1 to check.")
    if round(f1, 10) < round(floor, 10):
        raise ValueError(f"Slot F1 is {100 * f1:.2f}, below the required {100 * floor:g}.")
