"""Scores as labelled rows and as plain text."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from wasabi import table

from .advice import VARIANT_NAMES, counted, next_steps
from .changes import KINDS, causes_of_breaks
from .records import printable

N_LISTED = 10  # confusions, and causes of broken queries
N_CHANGES = 25  # of each kind
SCORE_NAMES = {
    "slots_f": "Slot F1",
    "slots_p": "Slot precision",
    "slots_r": "Slot recall",
    "unseen_r": "Recall on unseen values ({unseen_spans:,} spans)",
    "role_acc": "Role accuracy",
    "intent_acc": "Intent accuracy",
    "in_scope_r": "Intent right and accepted",
    "out_of_scope_r": "Out of scope turned away ({out_of_scope_queries:,} queries)",
    "response_acc": "Response accuracy",
    "query_acc": "Whole-query accuracy",
    "schema_p": "Schema precision",
    "schema_r": "Schema recall",
    "schema_size": "Slots permitted per query",
    "slots_ece": "Calibration error, spans",
    "intent_ece": "Calibration error, intents",
}
_FORMATS = {"schema_size": ".1f", "slots_ece": ".3f", "intent_ece": ".3f"}

Scores = Mapping[str, Any]


def percent(value: float | None) -> str:
    return "-" if value is None else f"{100 * value:.1f}"


def headline(scores: Scores) -> list[tuple[str, str]]:
    """The overall scores that apply to this model and data, each with its name."""
    has_slots = bool(scores["slots_per_type"])
    return [
        (name.format(**scores), format(value, _FORMATS[key]) if key in _FORMATS else percent(value))
        for key, name in SCORE_NAMES.items()
        if (value := scores[key]) is not None and (has_slots or not key.startswith("schema"))
    ]


def worst_first(scores: Scores, kind: str) -> list[dict[str, Any]]:
    """The rows of "slots" or "intents", each with its `name` and its `trained` examples."""
    counts = scores.get("training_counts", {}).get(kind)
    rows = [
        {"name": name, "trained": counts.get(name, 0) if counts else None, **row}
        for name, row in scores[f"{kind}_per_type"].items()
    ]
    return sorted(rows, key=lambda row: (row["f"], -row["gold"]))


def compared(scores: Scores) -> list[tuple[str, str, str]]:
    """Each score that either model has: its name, the baseline's value and the new one."""
    old = scores["baseline"]
    return [
        (name.format(**scores), percent(old[key]), percent(scores[key]))
        for key, name in SCORE_NAMES.items()
        if key in old and (old[key], scores[key]) != (None, None)
    ]


def notes(scores: Scores) -> list[str]:
    """What a reader must know of how the scores were counted."""
    lines = []
    for kind in ("slots", "intents"):
        if names := scores.get(f"untrained_{kind}"):
            lines.append(f"The model lacks these {kind}, counted as missed: {', '.join(names)}")
    if unjudged := scores.get("unjudged_spans"):
        listed = ", ".join(f"{slot} ({count:,})" for slot, count in unjudged.items())
        lines.append(f"Spans that a rule found and the data never annotates are left out: {listed}")
    if count := scores.get("queries_without_domain"):
        lines.append(f"{count} queries have no domain that the model knows, so got none.")
    return list(map(printable, lines))


def format_scores(scores: Scores) -> str:
    parts = [
        f"{scores['queries']:,} queries, {scores['gold_spans']:,} gold spans, "
        f"schema given: {scores['given']}",
        format_table(headline(scores)),
        _format_types("Intent", worst_first(scores, "intents")),
        _format_types("Slot", worst_first(scores, "slots")),
        _format_groups("Domain", scores["slots_per_domain"] if scores["gold_spans"] else {}),
        _format_groups("Fold", dict(enumerate(scores.get("folds", ()), 1))),
        _format_confusions("Intent errors", scores["intent_confusions"]),
        _format_confusions("Slot errors", scores["slot_confusions"]),
        _format_variants(scores.get("variants", {})),
        _format_changes(scores) if "baseline" in scores else "",
        _format_steps(next_steps(scores)),
    ]
    return "\n\n".join(filter(None, parts))


def format_table(rows: Sequence[Sequence[Any]], header: Sequence[str] = ()) -> str:
    """Lay out rows that have a name first, and then numbers."""
    if not rows:
        return ""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    aligns: Any = ["l", *"r" * (len(rows[0]) - 1)]
    drawn = table(cells, header or None, divider=bool(header), aligns=aligns, max_col=80)
    return "\n".join(line.rstrip() for line in drawn.strip("\n").splitlines())


def cut_note(total: int, shown: int, what: str = "more") -> list[str]:
    """The line that ends a list which is cut, if it is."""
    return [f"... and {total - shown:,} {what}. --output has them all."] if total > shown else []


def _format_types(heading: str, rows: Sequence[Scores]) -> str:
    extra = ["trained"] if rows and rows[0]["trained"] is not None else []
    cells = [
        (row["name"], *(percent(row[key]) for key in "prf"), *(row[k] for k in ["gold", *extra]))
        for row in rows
    ]
    return format_table(cells, (heading, "P", "R", "F1", "Gold", *map(str.title, extra)))


def _format_groups(heading: str, groups: Mapping[Any, Scores]) -> str:
    return _format_types(heading, [{"name": k, "trained": None, **v} for k, v in groups.items()])


def _format_confusions(heading: str, rows: Sequence[Scores]) -> str:
    cells = [
        (f"{row['kind']}: {' -> '.join(_names(row))}", row["count"]) for row in rows[:N_LISTED]
    ]
    return "\n".join([format_table(cells, (heading, "Times")), *cut_note(len(rows), N_LISTED)])


def _names(confusion: Scores) -> list[str]:
    return list(dict.fromkeys(filter(None, (confusion["gold"], confusion["predicted"]))))


def _format_variants(variants: Mapping[str, Scores]) -> str:
    def change(row: Scores, key: str) -> str:
        return (
            "-" if row[key] is None else f"{percent(row['as_written'][key])} -> {percent(row[key])}"
        )

    cells = [
        (
            VARIANT_NAMES[kind],
            row["queries"],
            change(row, "slots_f"),
            change(row, "intent_acc"),
            row["broken"],
        )
        for kind, row in variants.items()
    ]
    return format_table(cells, ("Typed with", "Queries", "Slot F1", "Intent accuracy", "Broken"))


def _format_changes(scores: Scores) -> str:
    baseline = scores["baseline"]
    changes, causes = baseline["changes"], causes_of_breaks(baseline["changes"])
    parts = [
        f"Against the baseline, {counted(len(changes), 'query', 'queries')} changed: "
        f"{baseline['broken']:,} broken, {baseline['fixed']:,} fixed.",
        format_table(compared(scores), ("", "Old", "New")),
        format_table(causes[:N_LISTED], ("What broke", "Queries")),
        *cut_note(len(causes), N_LISTED, "more causes"),
    ]
    for kind in KINDS:
        listed = [change for change in changes if change["kind"] == kind]
        for change in listed[:N_CHANGES]:
            lines = (f"  {key:4}  {change[key]}" for key in ("gold", "old", "new"))
            parts.append("\n".join([kind, *lines]))
        parts += cut_note(len(listed), N_CHANGES, f"more {kind}")
    return "\n\n".join(filter(None, parts))


def _format_steps(steps: Sequence[str]) -> str:
    lines = [
        textwrap.fill(printable(step), 100, initial_indent=f"{i}. ", subsequent_indent="   ")
        for i, step in enumerate(steps, 1)
    ]
    return "\n".join(["What to do next", *lines]) if steps else ""
