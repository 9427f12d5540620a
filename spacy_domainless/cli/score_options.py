"""The options and outputs that `evaluate` and `cross-validate` share."""

import json
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from ..evaluation.evaluate import Evaluation
    from ..evaluation.folds import CrossValidation
    from ..evaluation.gate import Limit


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
ReportOption = Annotated[Path | None, typer.Option(help="Write an HTML report to this file.")]
FailUnder = Annotated[
    list[str] | None,
    typer.Option(
        metavar="KEY=VALUE",
        help="Exit with status 1 if a score is lower, as in intent_acc=90. A bare number means "
        "slot F1. Can be repeated.",
    ),
]
FailOver = Annotated[
    list[str] | None,
    typer.Option(metavar="KEY=VALUE", help="The same if a score is higher, as in slots_ece=0.1."),
]


def read_limits(floors: list[str] | None, ceilings: list[str] | None) -> list["Limit"]:
    from ..evaluation.gate import Limit

    limits = [Limit.parse(text) for text in floors or ()]
    return limits + [Limit.parse(text, is_floor=False) for text in ceilings or ()]


def close_gate(failures: list[str]) -> None:
    """End the command with status 1 if any limit was broken."""
    from ..evaluation.records import printable

    if failures:
        raise ValueError("\n       ".join(map(printable, failures)))


def check_outputs(outputs: list[Path | None], data: list[Path]) -> None:
    """Refuse, before any work, a destination that cannot be written or would replace the data."""
    from ..corpora.files import name_inputs

    files = [path for path in data if path != Path("-")]
    taken = {one.path.resolve() for one in name_inputs(files)}
    for path in filter(None, outputs):
        if path.is_dir():
            raise ValueError(f"{path} is a folder. Name a file to write.")
        if path.resolve() in taken:
            raise ValueError(f"{path} is named twice, and would be overwritten.")
        taken.add(path.resolve())


def check_report(report: Path | None) -> None:
    """Say before any work if the extra that a report needs is missing."""
    if report:
        import_module("..evaluation.plots", __package__)


def show_scores(
    evaluation: "Evaluation | CrossValidation", output: Path | None, report: Path | None, title: str
) -> None:
    from ..evaluation.summary import format_scores, notes

    if output:
        write_json(output, evaluation.scores)
    if report:
        from ..evaluation.report import render_report

        write_text(report, render_report(evaluation, title))
    typer.echo(format_scores(evaluation.scores))
    for note in notes(evaluation.scores):
        typer.echo(note, err=True)


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
