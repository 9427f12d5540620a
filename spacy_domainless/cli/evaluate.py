"""The `evaluate` command."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .app import app, user_errors
from .data_options import DataPaths, Format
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
    write_json,
    write_text,
)

if TYPE_CHECKING:
    from spacy.language import Language


@app.command()
def evaluate(
    model: Annotated[str, typer.Argument(help="A pipeline's folder or package name.")],
    data: DataPaths,
    given: GivenOption = Given.none,
    output: OutputOption = None,
    report: ReportOption = None,
    variants: Annotated[
        bool, typer.Option("--variants", help="Also score the queries as typed less tidily.")
    ] = False,
    baseline: Annotated[
        str | None, typer.Option(help="An earlier pipeline: list the queries that changed.")
    ] = None,
    fail_under: FailUnder = None,
    fail_over: FailOver = None,
    max_broken: Annotated[
        int | None,
        typer.Option(min=0, help="Fail if more queries are right with the baseline and wrong now."),
    ] = None,
    max_changed: Annotated[
        int | None, typer.Option(min=0, help="Fail if more queries differ from the baseline.")
    ] = None,
    format: Format = None,
) -> None:
    """Score a pipeline on annotated queries. By default it is given only their text.

    With --baseline, the data may also be a log with no labels.
    """
    with user_errors():
        from ..api import load_pipeline
        from ..corpora import iter_corpus
        from ..evaluation.evaluate import Evaluation
        from ..logs.recognition import is_log

        limits = read_limits(fail_under, fail_over)
        if not baseline and (max_broken, max_changed) != (None, None):
            raise ValueError("--max-broken and --max-changed need a --baseline to compare with.")
        check_outputs([output, report], data)
        if has_no_labels := bool(baseline or format != "jsonl") and is_log(data, format):
            if not baseline:
                raise ValueError(
                    "The data has no labels to score against. Name a --baseline to compare two "
                    "models on it, or its --format if it is annotated."
                )
            if limits or variants or max_broken is not None or given != Given.none:
                raise ValueError(
                    "The data has no labels, so it has no scores and no broken queries. "
                    "Of the limits, only --max-changed applies, and --given and --variants do not."
                )
        else:
            check_report(report)
        nlp = load_pipeline(model)
        old = load_pipeline(baseline) if baseline else None
        title = f"{model} on {', '.join(map(str, data))}"
        if old is not None and has_no_labels:
            changed = _compare_on_log(nlp, old, data, format, output, report, title)
            close_gate(_too_many(changed, max_changed, "changed"))
            return

        docs = iter_corpus(data, nlp.lang or "en", format=format, nlp=nlp)
        variants |= bool(report) or any(limit.key.startswith("variants") for limit in limits)
        evaluation = Evaluation(nlp, docs, given=given.value, baseline=old, variants=variants)
        show_scores(evaluation, output, report, title)
        failures = [failure for limit in limits for failure in limit.failures(evaluation.scores)]
        if compared := evaluation.scores.get("baseline"):
            failures += _too_many(compared["broken"], max_broken, "broken")
            failures += _too_many(len(compared["changes"]), max_changed, "changed")
        close_gate(failures)


def _compare_on_log(
    new: "Language",
    old: "Language",
    paths: list[Path],
    format: str | None,
    output: Path | None,
    report: Path | None,
    title: str,
) -> int:
    """RETURNS (int): How many queries changed."""
    from ..evaluation.pages import render_page
    from ..logs.comparison import compare_on_log, format_comparison
    from ..logs.reading import Log

    with closing(Log(paths, format, exact=True)) as log:
        comparison = compare_on_log(new, old, log)
    if output:
        write_json(output, comparison)
    if report:
        write_text(report, render_page("comparison.html", title=title, comparison=comparison))
    typer.echo(format_comparison(comparison))
    for problem in log.problems():
        typer.echo(problem, err=True)
    return comparison["changed"]


def _too_many(count: int, limit: int | None, kind: str) -> list[str]:
    if limit is None or count <= limit:
        return []
    return [f"Queries {kind}: {count:,}, above the {limit:,} that --max-{kind} allows."]
