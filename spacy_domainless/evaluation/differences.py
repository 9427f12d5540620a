"""How two readings of one text differ: gold against predicted, or one model against another."""

from collections.abc import Iterator
from typing import NamedTuple

from .records import NO_INTENT, GoldQuery, Prediction, SlotSpan, full_intent, full_names

Annotation = GoldQuery | Prediction


class Difference(NamedTuple):
    """`old` and `new` name the intent or slot in each reading. A span that one lacks is None."""

    kind: str
    old: str | None
    new: str | None

    def __str__(self) -> str:
        names = dict.fromkeys(name for name in self[1:] if name not in (None, NO_INTENT))
        return f"{self.kind}: {' -> '.join(names)}"


def intent_differences(old: Annotation, new: Annotation) -> list[Difference]:
    before, after = full_intent(old), full_intent(new)
    if before == after:
        return []
    if NO_INTENT not in (before, after):
        return [Difference("other intent", before, after)]
    kind = "now out of scope" if after == NO_INTENT else "no longer out of scope"
    return [Difference(kind, before, after)]


def slot_differences(old: Annotation, new: Annotation) -> list[Difference]:
    return [difference for difference, _, _ in differing_spans(old, new)]


def differing_spans(
    old: Annotation, new: Annotation
) -> Iterator[tuple[Difference, SlotSpan | None, SlotSpan | None]]:
    """Pair each span with one of the other reading that it overlaps, and name what differs."""
    before, after = full_names(old), full_names(new)
    for slot, name in before.items():
        others = [other for other in after if other.overlaps(slot)]
        if not others:
            yield Difference("span lost", name, None), slot, None
        elif unlike := [other for other in others if other.label != slot.label]:
            yield Difference("other slot", name, after[unlike[0]]), slot, unlike[0]
        elif others != [slot]:
            yield Difference("other edges", name, name), slot, others[0]
        elif after[slot] != name:
            yield Difference("other role", name, after[slot]), slot, slot
    for slot, name in after.items():
        if not any(map(slot.overlaps, before)):
            yield Difference("span gained", None, name), None, slot
