"""Exact-span and schema scores. A share is a fraction, or None if nothing was counted."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from .calibration import calibration
from .records import GoldQuery, Pair, Prediction, SlotSpan, full_intent

SeenTest = Callable[[GoldQuery, SlotSpan], bool]


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def prf(right: float, predicted: float, gold: float) -> dict[str, Any]:
    return {
        "p": share(right, predicted),
        "r": share(right, gold),
        "f": share(2 * right, predicted + gold),
        "gold": int(gold),
    }


def judged(query: GoldQuery, prediction: Prediction) -> set[SlotSpan]:
    """The predicted slots that count: those clear of tokens whose label is missing."""
    return {slot for slot in prediction.slots if query.can_judge(slot)}


def span_counts(pairs: Iterable[Pair]) -> np.ndarray:
    """RETURNS (ndarray): For each query, its right, predicted and gold spans: (n_queries, 3)."""
    return _overlaps((set(query.slots), judged(query, found)) for query, found in pairs)


def schema_counts(pairs: Iterable[Pair]) -> np.ndarray:
    """As `span_counts`, for permitted sets. Partly labelled queries have no gold set to count."""
    return _overlaps(
        (query.labels, set(found.permitted))
        for query, found in pairs
        if found.permitted is not None and not query.unknown
    )


def _overlaps(sets: Iterable[tuple[set[Any], set[Any]]]) -> np.ndarray:
    rows = [(len(gold & found), len(found), len(gold)) for gold, found in sets]
    return np.array(rows, dtype=np.int64).reshape(-1, 3)


def is_right(query: GoldQuery, prediction: Prediction) -> bool:
    """Whether the slots, their roles and the intent all agree with what is known of the query."""
    return (
        judged(query, prediction) == set(query.slots)
        and all(gold == found for gold, found in _role_pairs(query, prediction))
        and has_right_intent(query, prediction)
    )


def has_right_intent(query: GoldQuery, prediction: Prediction) -> bool:
    """False only if both name an intent, and the two differ in it or in its response."""
    if query.intent is None or prediction.intent is None:
        return True
    return full_intent(query) in (prediction.intent, prediction.response_key)


def annotated_rules(pairs: Iterable[Pair]) -> set[str]:
    """The slots for which the data annotates at least one span that a rule found."""
    return {
        slot.label
        for query, prediction in pairs
        for slot in prediction.by_rule
        if any(gold.label == slot.label and gold.overlaps(slot) for gold in query.slots)
    }


def drop_unannotated(
    pairs: Sequence[Pair], annotated: set[str] | None = None
) -> tuple[list[Pair], Counter[str]]:
    """Drop the spans of each rule whose finds the data never annotates.

    A bot that leaves amounts to a rule annotates none, so its data cannot say if they are right.
    A span that takes the words of another slot is wrong all the same, and stays.

    annotated (set[str] | None): The `annotated_rules` of all the data, if this is a part.
    RETURNS: The pairs without those spans, and how many were dropped for each slot.
    """
    annotated = annotated_rules(pairs) if annotated is None else annotated
    kept, counts = [], Counter[str]()
    for query, prediction in pairs:
        dropped = [
            slot
            for slot in prediction.by_rule
            if slot.label not in annotated and not any(map(slot.overlaps, query.slots))
        ]
        counts.update(slot.label for slot in dropped)
        kept.append((query, prediction.without(dropped) if dropped else prediction))
    return kept, counts


def _role_pairs(query: GoldQuery, prediction: Prediction) -> list[tuple[str | None, str | None]]:
    found = dict(zip(prediction.slots, prediction.roles, strict=False))
    gold = zip(query.slots, query.roles, strict=False)
    return [(role, found[slot]) for slot, role in gold if slot in found]


def unseen_hits(pairs: Iterable[Pair], has_seen: SeenTest) -> list[bool]:
    """For each gold span whose value training lacked, whether it was found."""
    return [
        slot in prediction.slots
        for query, prediction in pairs
        for slot in query.slots
        if not has_seen(query, slot)
    ]


def slot_scores(pairs: Sequence[Pair], unseen: Sequence[bool]) -> dict[str, Any]:
    """The scores of spans, schemas and whole queries. docs/evaluation.md describes the keys.

    unseen (Sequence[bool]): The result of `unseen_hits`.
    """
    counts = span_counts(pairs)
    schemas = schema_counts(pairs)
    slots, schema = prf(*counts.sum(0).tolist()), prf(*schemas.sum(0).tolist())
    spans = [
        (probability, slot in query.slots)
        for query, found in pairs
        for slot, probability in zip(found.slots, found.scores, strict=True)
        if query.can_judge(slot)
    ]
    roles = [gold == found for pair in pairs for gold, found in _role_pairs(*pair) if gold or found]
    whole = [is_right(query, found) for query, found in pairs if not query.unknown]
    span_error, span_bins = calibration(spans)
    return {
        "queries": len(pairs),
        "gold_spans": slots["gold"],
        **{f"slots_{key}": slots[key] for key in "prf"},
        "unseen_spans": len(unseen),
        "unseen_r": share(sum(unseen), len(unseen)),
        **{f"schema_{key}": schema[key] for key in "prf"},
        "schema_size": share(int(schemas[:, 1].sum()), len(schemas)),
        "role_acc": share(sum(roles), len(roles)),
        "query_acc": share(sum(whole), len(whole)),
        "slots_ece": span_error,
        "slots_per_type": _per_slot(pairs),
        "slots_per_domain": per_domain([query for query, _ in pairs], counts),
        "slots_reliability": span_bins,
    }


def _per_slot(pairs: Iterable[Pair]) -> dict[str, dict[str, Any]]:
    right: Counter[str] = Counter()
    predicted: Counter[str] = Counter()
    gold: Counter[str] = Counter()
    for query, prediction in pairs:
        found = judged(query, prediction)
        right.update(slot.label for slot in found.intersection(query.slots))
        predicted.update(slot.label for slot in found)
        gold.update(slot.label for slot in query.slots)
    return per_type(right, predicted, gold)


def per_type(
    right: Counter[str], predicted: Counter[str], gold: Counter[str]
) -> dict[str, dict[str, Any]]:
    return {
        name: prf(right[name], predicted[name], gold[name]) for name in sorted(gold + predicted)
    }


def rows_by_domain(queries: Iterable[GoldQuery]) -> dict[str, list[int]]:
    rows = defaultdict(list)
    for i, query in enumerate(queries):
        if query.domain is not None:
            rows[query.domain].append(i)
    return dict(sorted(rows.items()))


def per_domain(queries: Iterable[GoldQuery], counts: np.ndarray) -> dict[str, dict[str, Any]]:
    """counts (ndarray): Right, predicted and gold items of each query: (n_queries, 3)."""
    domains = rows_by_domain(queries)
    return {domain: prf(*counts[rows].sum(0).tolist()) for domain, rows in domains.items()}
