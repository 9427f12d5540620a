"""What a pipeline loses when the user's own test queries are typed less tidily."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from .intent_scores import intent_scores
from .predict import Runner
from .records import GoldQuery, Pair, SlotSpan, inline
from .scores import annotated_rules, drop_unannotated, is_right, slot_scores
from .variants import VARIANTS

MOST_QUERIES = 1000  # of each variant
KEYS = ("slots_f", "intent_acc", "query_acc")


def score_variants(runner: Runner, pairs: Sequence[Pair], given: str) -> dict[str, dict[str, Any]]:
    """Score each variant on the queries that it changes, beside the same queries as written."""
    sample = Random(0).sample(list(pairs), min(len(pairs), MOST_QUERIES))
    rows = {}
    for kind in VARIANTS:
        varied = [(pair, vary(pair[0], kind, runner.nlp.lang or "xx")) for pair in sample]
        written = [pair for pair, query in varied if query.text != pair[0].text]
        queries = [query for pair, query in varied if query.text != pair[0].text]
        if not queries:
            continue
        typed, _ = drop_unannotated(runner.pair(queries, given), annotated_rules(pairs))
        broken = [
            inline(new[0].text, new[1])
            for old, new in zip(written, typed, strict=True)
            if is_right(*old) and not is_right(*new)
        ]
        rows[kind] = {
            "queries": len(queries),
            **_main_scores(typed),
            "as_written": _main_scores(written),
            "broken": len(broken),
            "examples": broken[:3],
        }
    return rows


def vary(query: GoldQuery, kind: str, lang: str) -> GoldQuery:
    """A query's variant depends on its text alone, so that two runs can be compared."""
    spans = [*query.slots, *(SlotSpan(start, end, "") for start, end in query.unknown)]
    text, moved = VARIANTS[kind](query.text, spans, Random(f"{kind} {query.text}"), lang)
    unknown = tuple((span.start, span.end) for span in moved[len(query.slots) :])
    return replace(query, text=text, slots=tuple(moved[: len(query.slots)]), unknown=unknown)


def _main_scores(pairs: Sequence[Pair]) -> dict[str, float | None]:
    scores = slot_scores(pairs, []) | intent_scores(pairs)
    return {key: scores[key] for key in KEYS}
