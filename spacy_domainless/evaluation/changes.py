"""The annotated queries that two models read differently."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from .differences import intent_differences, slot_differences
from .records import NO_INTENT, GoldQuery, Prediction, inline
from .scores import is_right

KINDS = ("broken", "changed", "fixed")


def find_changes(
    queries: Sequence[GoldQuery], old: Sequence[Prediction], new: Sequence[Prediction]
) -> list[dict[str, Any]]:
    """List the queries whose slots, roles or intent differ, those that were broken first."""
    changes = []
    for query, before, after in zip(queries, old, new, strict=True):
        if before.intent or after.intent:
            # Beside a model that has intents, one that has none accepts none.
            before, after = (replace(p, intent=p.intent or NO_INTENT) for p in (before, after))
        if differences := intent_differences(before, after) + slot_differences(before, after):
            changes.append(
                {
                    "kind": KINDS[1 + is_right(query, after) - is_right(query, before)],
                    "differences": list(dict.fromkeys(map(str, differences))),
                    "text": query.text,
                    "gold": inline(query.text, query),
                    "old": inline(query.text, before),
                    "new": inline(query.text, after),
                }
            )
    return sorted(changes, key=lambda change: KINDS.index(change["kind"]))


def causes_of_breaks(changes: Sequence[dict[str, Any]]) -> list[tuple[str, int]]:
    """Each difference among the broken queries, with their number, the most frequent first."""
    broken = (change for change in changes if change["kind"] == "broken")
    return Counter(one for change in broken for one in change["differences"]).most_common()
