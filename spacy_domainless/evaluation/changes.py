"""The queries that two models read differently."""

from collections.abc import Sequence
from typing import Any

from .records import GoldQuery, Prediction
from .scores import is_right

KINDS = ("broken", "changed", "fixed")


def inline(text: str, annotation: GoldQuery | Prediction) -> str:
    """Write a reading on one line: `set_alarm: wake me at [six](time)`."""
    pieces, done = [], 0
    for slot, role in zip(annotation.slots, annotation.roles, strict=True):
        label = f"{slot.label}:{role}" if role else slot.label
        pieces += [text[done : slot.start], f"[{text[slot.start : slot.end]}]({label})"]
        done = slot.end
    prefix = f"{annotation.intent}: " if annotation.intent else ""
    line = prefix + "".join(pieces) + text[done:]
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in line)


def find_changes(
    queries: Sequence[GoldQuery], old: Sequence[Prediction], new: Sequence[Prediction]
) -> list[dict[str, Any]]:
    """List the queries whose slots, roles or intent differ, those that were broken first."""
    changes = []
    for query, before, after in zip(queries, old, new, strict=True):
        if (before.slots, before.roles, before.intent) != (after.slots, after.roles, after.intent):
            changes.append(
                {
                    "kind": KINDS[1 + is_right(query, after) - is_right(query, before)],
                    "text": query.text,
                    "gold": inline(query.text, query),
                    "old": inline(query.text, before),
                    "new": inline(query.text, after),
                }
            )
    return sorted(changes, key=lambda change: KINDS.index(change["kind"]))
