"""Errors, grouped by what was taken for what."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from .differences import Difference, differing_spans, intent_differences
from .records import Pair, SlotSpan, printable
from .scores import has_right_intent, judged

N_EXAMPLES = 3
ERROR_NAMES = {
    "other intent": "wrong intent",
    "now out of scope": "turned away",
    "no longer out of scope": "let through",
    "span lost": "missed",
    "span gained": "spurious",
    "other slot": "wrong slot",
    "other edges": "wrong edges",
    "other role": "wrong role",
}


def intent_confusions(pairs: Iterable[Pair]) -> list[dict[str, Any]]:
    return _group(
        (difference, printable(query.text))
        for query, prediction in pairs
        if not has_right_intent(query, prediction)
        for difference in intent_differences(query, prediction)
    )


def slot_confusions(pairs: Iterable[Pair]) -> list[dict[str, Any]]:
    errors = []
    for query, prediction in pairs:
        found = prediction.without(set(prediction.slots) - judged(query, prediction))
        for difference, gold, predicted in differing_spans(query, found):
            errors.append((difference, _point_out(query.text, gold, predicted)))
    return _group(errors)


def _point_out(text: str, gold: SlotSpan | None, predicted: SlotSpan | None) -> str:
    """Bracket the span at issue, and add the gold words if they are other ones."""
    span = predicted or gold
    assert span is not None
    line = f"{text[: span.start]}[{text[span.start : span.end]}]{text[span.end :]}"
    if gold and gold[:2] != span[:2]:
        line += f" (gold: {text[gold.start : gold.end]})"
    return printable(line)


def _group(errors: Iterable[tuple[Difference, str]]) -> list[dict[str, Any]]:
    """Count each difference, the most frequent first, and keep a few of its examples."""
    groups = defaultdict(list)
    for difference, example in errors:
        groups[difference].append(example)
    return [
        {
            "kind": ERROR_NAMES[difference.kind],
            "gold": difference.old,
            "predicted": difference.new,
            "count": len(examples),
            "examples": list(dict.fromkeys(examples))[:N_EXAMPLES],
        }
        for difference, examples in sorted(groups.items(), key=lambda item: -len(item[1]))
    ]
