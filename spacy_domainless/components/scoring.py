"""The scores that `spacy train` and `spacy evaluate` show."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from spacy.scorer import PRFScore
from spacy.tokens import Doc
from spacy.training import Example

from ..intents import Intents
from ..learning.annotation import Label, gold_attrs, gold_intent, gold_spans, missing_tokens
from .attributes import predicted_slots

Key = tuple[int, int, Label]


def span_sets(example: Example) -> tuple[set[Key], set[Key]]:
    """The predicted and the gold spans, by characters, less guesses on tokens marked missing."""
    reference, gold = example.reference, gold_spans(example.reference)
    unknown = [reference[i] for i in missing_tokens(reference, gold)]
    guessed = {
        (span.start_char, span.end_char, label)
        for span, label in gold_spans(example.predicted)
        if not any(t.idx < span.end_char and span.start_char < t.idx + len(t) for t in unknown)
    }
    return guessed, {(span.start_char, span.end_char, label) for span, label in gold}


def _summary(prefix: str, score: PRFScore) -> dict[str, Any]:
    return {
        f"{prefix}_{key}": value if len(score) else None for key, value in score.to_dict().items()
    }


def _resolved_spans(doc: Doc) -> set[Key]:
    spans = gold_spans(doc)
    resolved = (spans[place] for place, _ in gold_attrs(doc).get("resolved", ()))
    return {(span.start_char, span.end_char, label) for span, label in resolved}


def score_slots(examples: Iterable[Example], **_: Any) -> dict[str, Any]:
    """Score exact spans. A resolver's are not errors in data that never annotates their like."""
    overall = PRFScore()
    by_slot: dict[str, PRFScore] = defaultdict(PRFScore)
    found = [(*span_sets(example), _resolved_spans(example.predicted)) for example in examples]
    annotated = {label for _, gold, resolved in found for *_, label in resolved & gold}
    for guessed, gold, resolved in found:
        guessed -= {key for key in resolved if key[2] not in annotated}
        overall.score_set(guessed, gold)
        for key in guessed | gold:
            by_slot[key[2][0]].score_set(guessed & {key}, gold & {key})
    per_type = {slot: score.to_dict() for slot, score in sorted(by_slot.items())}
    return {**_summary("slots", overall), "slots_per_type": per_type or None}


def score_schemas(examples: Iterable[Example], intents: Intents) -> dict[str, Any]:
    """Score the predicted slots, and the best intent of the queries that are in scope."""
    schema, right = PRFScore(), []
    for example in examples:
        reference, gold = example.reference, gold_spans(example.reference)
        wanted, guessed = {slot for _, (slot, _) in gold}, set(predicted_slots(example.x) or ())
        schema.score_set(guessed & wanted if missing_tokens(reference, gold) else guessed, wanted)
        name = gold_intent(reference)
        if intents and name is not None and (intent := intents.accepted(name)) is not None:
            ranking = intents.read(example.predicted.cats).ranking
            right.append(bool(ranking) and ranking[0][0] == intent)
    return {**_summary("schema", schema), "intent_acc": sum(right) / len(right) if right else None}
