"""Scores as labelled rows and as plain text."""

from collections.abc import Mapping
from typing import Any

from wasabi import table


def percent(value: float | None) -> str:
    return "-" if value is None else f"{100 * value:.1f}"


def headline(scores: Mapping[str, Any]) -> list[tuple[str, str]]:
    """The overall scores that apply to this model and data, each with its name."""
    rows = [
        ("Slot F1", "slots_f", percent),
        ("Slot precision", "slots_p", percent),
        ("Slot recall", "slots_r", percent),
        (f"Recall on unseen values ({scores['unseen_spans']:,} spans)", "unseen_r", percent),
        ("Role accuracy", "role_acc", percent),
        ("Intent accuracy", "intent_acc", percent),
        ("Whole-query accuracy", "query_acc", percent),
        ("Schema precision", "schema_p", percent),
        ("Schema recall", "schema_r", percent),
        ("Slots permitted per query", "schema_size", "{:.1f}".format),
        ("Calibration error, spans", "slots_ece", "{:.3f}".format),
        ("Calibration error, intents", "intent_ece", "{:.3f}".format),
    ]
    return [(name, show(scores[key])) for name, key, show in rows if scores[key] is not None]


def format_scores(scores: Mapping[str, Any]) -> str:
    title = (
        f"{scores['queries']:,} queries, {scores['gold_spans']:,} gold spans, "
        f"schema given: {scores['given']}\n"
    )
    parts = [title, table(headline(scores), aligns=("l", "r"), max_col=60)]
    folds = dict(enumerate(scores.get("folds", ()), 1))
    groups = {"Slot": scores["slots_per_type"], "Domain": scores["slots_per_domain"], "Fold": folds}
    for heading, group in groups.items():
        if group:
            rows = [
                (name, *(percent(row[key]) for key in "prf"), row["gold"])
                for name, row in group.items()
            ]
            header = (heading, "P", "R", "F1", "Gold")
            parts.append(
                table(rows, header, divider=True, aligns=("l", "r", "r", "r", "r"), max_col=60)
            )
    return "\n".join(line.rstrip() for line in "".join(parts).splitlines())


def format_changes(baseline: Mapping[str, Any], new_f: float | None) -> str:
    changes = baseline["changes"]
    kinds = [change["kind"] for change in changes]
    lines = [
        f"Against the baseline: F1 {percent(baseline['slots_f'])} -> {percent(new_f)}. "
        f"{len(changes)} queries changed: {kinds.count('broken')} broken, "
        f"{kinds.count('fixed')} fixed."
    ]
    for change in changes:
        lines += ["", change["kind"], *(f"  {k:4}  {change[k]}" for k in ("gold", "old", "new"))]
    return "\n".join(lines)
