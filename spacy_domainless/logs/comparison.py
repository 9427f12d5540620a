"""Two models on a log with no labels: the queries that they read differently, by kind of change."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from spacy.language import Language

from ..evaluation.differences import Difference, intent_differences, slot_differences
from ..evaluation.records import NO_INTENT, Prediction, SlotSpan, inline, printable
from ..evaluation.summary import cut_note, format_table
from ..results import Result
from .reading import Log

N_EXAMPLES = 5  # of a group, in the JSON and the report
N_PRINTED = 3  # groups of each kind


def compare_on_log(new: Language, old: Language, log: Log) -> dict[str, Any]:
    """RETURNS (dict): JSON values. A query counts as often as it is in the log."""
    groups: dict[Difference, dict[str, Any]] = {}
    kinds = Counter[str]()
    n_queries = n_changed = 0
    for query, (before, after) in log.parse([old, new], reference_time=datetime.now()):
        n_queries += query.times
        differences = _differences(before, after)
        n_changed += query.times * bool(differences)
        kinds.update({difference.kind: query.times for difference in differences})
        for difference in differences:
            group = groups.get(difference) or groups.setdefault(difference, _new_group(difference))
            group["queries"] += query.times
            group["distinct"] += 1
            if len(group["examples"]) < N_EXAMPLES:
                readings = {"old": _describe(before, after), "new": _describe(after, before)}
                group["examples"].append({"text": query.text, "times": query.times, **readings})
    return {
        "queries": n_queries,
        "changed": n_changed,
        "kinds": dict(kinds.most_common()),
        "groups": sorted(groups.values(), key=lambda group: -group["queries"]),
    }


def format_comparison(comparison: Mapping[str, Any]) -> str:
    parts = [
        f"Against the baseline, {comparison['changed']:,} of {comparison['queries']:,} queries "
        "changed. The log has no labels, so none is known to be broken or fixed.",
        format_table(list(comparison["kinds"].items()), ("Change", "Queries")),
    ]
    for kind in comparison["kinds"]:
        groups = [group for group in comparison["groups"] if group["kind"] == kind]
        for group in groups[:N_PRINTED]:
            example = group["examples"][0]
            heading = printable(f"{group['name']} ({group['queries']:,}), such as")
            parts.append(f"{heading}\n  old  {example['old']}\n  new  {example['new']}")
        parts += cut_note(len(groups), N_PRINTED, "more groups of this kind")
    return "\n\n".join(filter(None, parts))


def _new_group(difference: Difference) -> dict[str, Any]:
    counts = {"queries": 0, "distinct": 0}
    return {"name": str(difference), **difference._asdict(), **counts, "examples": []}


def _differences(old: Result, new: Result) -> list[Difference]:
    before, after = _prediction(old), _prediction(new)
    found = intent_differences(before, after) + slot_differences(before, after)
    found += [Difference("other value", span.label, span.label) for span in _other_values(old, new)]
    return list(dict.fromkeys(found))


def _values(result: Result) -> dict[SlotSpan, Any]:
    return {SlotSpan(slot.start, slot.end, slot.slot): slot.value for slot in result.slots}


def _other_values(result: Result, other: Result) -> dict[SlotSpan, Any]:
    """The values of the spans that both results have, where they differ."""
    others = _values(other)
    return {span: one for span, one in _values(result).items() if others.get(span, one) != one}


def _prediction(result: Result) -> Prediction:
    return Prediction(
        slots=tuple(_values(result)),
        roles=tuple(slot.role for slot in result.slots),
        intent=result.intent or (None if result.intent_score is None else NO_INTENT),
        response_key=result.response_key,
    )


def _describe(result: Result, other: Result) -> str:
    values = (f" | {span.label} = {one!r}" for span, one in _other_values(result, other).items())
    return inline(result.text, _prediction(result)) + printable("".join(values))
