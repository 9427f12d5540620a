"""Errors, grouped by what was taken for what."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from .differences import Difference, intent_differences, slot_differences
from .records import Pair, inline, printable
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
    """An example is the text with the spans that were predicted."""
    errors = []
    for query, prediction in pairs:
        found = prediction.without(set(prediction.slots) - judged(query, prediction))
        errors += [(one, inline(query.text, found)) for one in slot_differences(query, found)]
    return _group(errors)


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
