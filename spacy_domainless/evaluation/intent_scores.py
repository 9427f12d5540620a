"""Intent scores. A share is a fraction, or None if nothing was counted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from .calibration import calibration
from .records import NO_INTENT, Pair
from .scores import per_type, share

THRESHOLDS = [step / 10 for step in range(10)]


def intent_scores(pairs: Iterable[Pair], threshold: float | None = None) -> dict[str, Any]:
    """Score the queries that have a gold intent. docs/evaluation.md describes the keys.

    threshold (float | None): The pipeline's own, which joins the table of thresholds.
    """
    pairs = [(query, found) for query, found in pairs if query.intent and found.intent]
    inside = [(query, found) for query, found in pairs if query.intent != NO_INTENT]
    outside = [found for query, found in pairs if query.intent == NO_INTENT]
    error, bins = calibration(
        [(found.intent_score, found.best_intent == query.intent) for query, found in pairs]
    )
    thresholds = sorted({*THRESHOLDS, threshold or 0.0}) if pairs else []
    return {
        "intent_acc": _mean(found.best_intent == query.intent for query, found in inside),
        "in_scope_r": _mean(found.intent == query.intent for query, found in inside),
        "out_of_scope_r": _mean(found.intent == NO_INTENT for found in outside),
        "out_of_scope_queries": len(outside),
        "response_acc": _mean(
            found.response_key == query.response_key
            for query, found in inside
            if query.response_key and found.intent == query.intent
        ),
        "intent_ece": error,
        "intents_per_type": _per_intent(pairs),
        "intent_threshold": threshold if pairs else None,
        "intent_thresholds": [_at_threshold(pairs, one) for one in thresholds],
        "intent_reliability": bins,
    }


def _mean(outcomes: Iterable[bool]) -> float | None:
    listed = list(outcomes)
    return share(sum(listed), len(listed))


def _per_intent(pairs: Sequence[Pair]) -> dict[str, dict[str, Any]]:
    names = [(str(query.intent), str(found.intent)) for query, found in pairs]
    table = per_type(
        right=Counter(gold for gold, found in names if gold == found),
        predicted=Counter(found for _, found in names),
        gold=Counter(gold for gold, _ in names),
    )
    return {name: row for name, row in table.items() if name != NO_INTENT}


def _at_threshold(pairs: Sequence[Pair], threshold: float) -> dict[str, Any]:
    """What becomes of the queries in scope at a threshold, and of those outside it."""
    inside, outside = [], []
    for query, found in pairs:
        intent = found.best_intent if found.intent_score >= threshold else NO_INTENT
        if query.intent == NO_INTENT:
            outside.append(intent == NO_INTENT)
        elif intent == NO_INTENT:
            inside.append("rejected")
        else:
            inside.append("right" if intent == query.intent else "wrong")
    shares = {key: share(inside.count(key), len(inside)) for key in ("right", "wrong", "rejected")}
    return {"threshold": threshold, **shares, "out_of_scope_r": _mean(outside)}
