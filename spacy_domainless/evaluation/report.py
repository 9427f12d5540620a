"""The HTML report of `evaluate`: one page that needs no other file."""

import html
from collections import Counter
from collections.abc import Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from spacy import displacy

from . import plots
from .evaluate import Evaluation
from .records import GoldQuery, Prediction, SlotSpan
from .scores import Pair, judged, prf, schema_counts, span_counts
from .summary import headline, percent

N_ERRORS = 25
N_CONFUSIONS = 20
SCHEMA_NAMES = {"none": "Predicted slots", "domain": "The domain's slots", "gold": "Gold slots"}


def render_page(template: str, **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["percent"] = percent
    return environment.get_template(template).render(**values)


def render_report(evaluation: Evaluation, title: str) -> str:
    scores = evaluation.scores
    curves = {"Spans": scores["slots_reliability"], "Intents": scores["intent_reliability"]}
    return render_page(
        "evaluate.html",
        title=title,
        scores=scores,
        headline=headline(scores),
        schemas=compare_schemas(evaluation),
        confusions=confusions(evaluation.pairs).most_common(N_CONFUSIONS),
        reliability=plots.reliability(curves),
        errors=[_draw_error(*pair) for pair in worst_errors(evaluation.pairs)[:N_ERRORS]],
    )


def compare_schemas(evaluation: Evaluation) -> list[dict[str, Any]]:
    """For each source of a schema, the scores when it prunes the lattice and when it filters."""
    runner, queries = evaluation.runner, evaluation.queries

    def spans(predictions: Sequence[Prediction]) -> dict[str, Any]:
        return prf(*span_counts(zip(queries, predictions, strict=True)).sum(0).tolist())

    free = runner.predict_unconstrained(queries)
    rows: list[dict[str, Any]] = [
        {"name": "Unconstrained", "recall": None, "filtered": None, "pruned": spans(free)}
    ]
    available = {"none": runner.predictor, "domain": runner.knows_a_domain(queries), "gold": True}
    for given, name in SCHEMA_NAMES.items():
        if not available[given]:
            continue
        is_done = given == evaluation.scores["given"]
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


def confusions(pairs: Sequence[Pair]) -> Counter[tuple[str, str]]:
    """Count (gold, predicted) labels of spans that overlap and are labelled differently."""
    return Counter(
        (gold.label, found.label)
        for query, prediction in pairs
        for found in sorted(judged(query, prediction))
        for gold in query.slots
        if gold.start < found.end and found.start < gold.end and gold.label != found.label
    )


def worst_errors(pairs: Sequence[Pair]) -> list[Pair]:
    """The queries with a wrong slot. A missed span weighs 1 and a false one its probability."""

    def harm(pair: Pair) -> float:
        query, prediction = pair
        false = judged(*pair).difference(query.slots)
        scored = zip(prediction.slots, prediction.scores, strict=True)
        missed = set(query.slots).difference(prediction.slots)
        return len(missed) + sum(probability for slot, probability in scored if slot in false)

    wrong = [pair for pair in pairs if judged(*pair) != set(pair[0].slots)]
    return sorted(wrong, key=harm, reverse=True)


def _draw_error(query: GoldQuery, prediction: Prediction) -> dict[str, Any]:
    shared = set(query.slots) & set(prediction.slots)
    permitted = query.labels if prediction.permitted is None else prediction.permitted
    gold = [(slot, slot.label) for slot in query.slots]
    scored = zip(prediction.slots, prediction.scores, strict=True)
    found = [(slot, f"{slot.label} {probability:.2f}") for slot, probability in scored]
    return {
        "gold": _draw(query.text, gold, shared, "#ffe29a"),
        "predicted": _draw(query.text, found, shared, "#ffc2bd"),
        "pruned": sorted(query.labels.difference(permitted)),
    }


def _draw(
    text: str, labelled: list[tuple[SlotSpan, str]], right: set[SlotSpan], colour: str
) -> Markup:
    # displaCy escapes the text but not the labels.
    ents = [
        {
            "start": slot.start,
            "end": slot.end,
            "label": html.escape(label),
            "params": {"bg": "#cdebd3" if slot in right else colour},
        }
        for slot, label in labelled
    ]
    return Markup(displacy.render({"text": text, "ents": ents}, "ent", manual=True, jupyter=False))
