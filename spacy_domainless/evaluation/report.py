"""The HTML report of `evaluate` and `cross-validate`: one page that needs no other file."""

import html
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup
from spacy import displacy

from . import plots
from .advice import VARIANT_NAMES, next_steps
from .changes import causes_of_breaks
from .evaluate import Evaluation
from .folds import CrossValidation
from .pages import render_page
from .records import GoldQuery, Pair, Prediction, SlotSpan, full_intent, full_names
from .scores import drop_unannotated, has_right_intent, is_right, prf, schema_counts, span_counts
from .summary import compared, headline, notes, worst_first

N_ERRORS = 50
SCHEMA_NAMES = {"none": "Predicted slots", "domain": "The domain's slots", "gold": "Gold slots"}
RIGHT, MISSED, FALSE = "#cdebd3", "#ffe29a", "#ffc2bd"


def render_report(evaluation: Evaluation | CrossValidation, title: str) -> str:
    scores, errors = evaluation.scores, worst_errors(evaluation.pairs)
    curves = {"Spans": scores["slots_reliability"], "Intents": scores["intent_reliability"]}
    schemas = []
    if isinstance(evaluation, Evaluation) and scores["gold_spans"]:
        schemas = compare_schemas(evaluation)
    baseline = scores.get("baseline")
    return render_page(
        "evaluate.html",
        title=title,
        scores=scores,
        steps=next_steps(scores),
        notes=notes(scores),
        headline=headline(scores),
        compared=baseline and compared(scores),
        causes=baseline and causes_of_breaks(baseline["changes"]),
        intents=worst_first(scores, "intents"),
        slots=worst_first(scores, "slots"),
        variant_names=VARIANT_NAMES,
        schemas=schemas,
        reliability=plots.reliability(curves),
        n_errors=len(errors),
        errors=[_draw_error(*pair) for pair in errors[:N_ERRORS]],
    )


def compare_schemas(evaluation: Evaluation) -> list[dict[str, Any]]:
    """For each source of a schema, the scores when it prunes the lattice and when it filters."""
    runner, queries = evaluation.runner, evaluation.queries

    def spans(predictions: Sequence[Prediction]) -> dict[str, Any]:
        pairs, _ = drop_unannotated(list(zip(queries, predictions, strict=True)))
        return prf(*span_counts(pairs).sum(0).tolist())

    free = runner.predict_unconstrained(queries)
    rows: list[dict[str, Any]] = [
        {"name": "Unconstrained", "recall": None, "filtered": None, "pruned": spans(free)}
    ]
    available = {"none": runner.predictor, "domain": runner.knows_a_domain(queries), "gold": True}
    for given, name in SCHEMA_NAMES.items():
        if not available[given]:
            continue
        is_done = given == evaluation.given
        pruned = evaluation.predictions if is_done else runner.predict(queries, given)
        filtered = [a.filtered(b.permitted) for a, b in zip(free, pruned, strict=True)]
        schemas = schema_counts(zip(queries, pruned, strict=True))
        rows.append(
            {
                "name": name,
                "recall": prf(*schemas.sum(0).tolist())["r"],
                "filtered": spans(filtered)["f"],
                "pruned": spans(pruned),
            }
        )
    return rows


def worst_errors(pairs: Sequence[Pair]) -> list[Pair]:
    """The queries with an error. What is missed weighs 1, and what is false its probability."""

    def harm(pair: Pair) -> float:
        query, found = pair
        scored = zip(found.slots, found.scores, strict=True)
        false = sum(p for slot, p in scored if slot not in query.slots and query.can_judge(slot))
        missed = len(set(query.slots).difference(found.slots))
        return missed + false + (0 if has_right_intent(*pair) else 1 + found.intent_score)

    return sorted((pair for pair in pairs if not is_right(*pair)), key=harm, reverse=True)


def _draw_error(query: GoldQuery, prediction: Prediction) -> dict[str, Any]:
    gold, found = full_names(query), full_names(prediction)
    right = {slot for slot, _ in gold.items() & found.items()}
    permitted = query.labels if prediction.permitted is None else prediction.permitted
    scored = zip(prediction.slots, prediction.scores, strict=True)
    labels = {slot: f"{found[slot]} {probability:.2f}" for slot, probability in scored}
    return {
        "gold": _draw(query.text, gold, right, MISSED),
        "predicted": _draw(query.text, labels, right, FALSE),
        "gold_intent": full_intent(query),
        "intent": full_intent(prediction),
        "prediction": prediction,
        "has_right_intent": has_right_intent(query, prediction),
        "pruned": sorted(query.labels.difference(permitted)),
    }


def _draw(text: str, labels: dict[SlotSpan, str], right: set[SlotSpan], colour: str) -> Markup:
    # displaCy escapes the text but not the labels.
    ents = [
        {
            "start": slot.start,
            "end": slot.end,
            "label": html.escape(label),
            "params": {"bg": RIGHT if slot in right else colour},
        }
        for slot, label in labels.items()
    ]
    return Markup(displacy.render({"text": text, "ents": ents}, "ent", manual=True, jupyter=False))
