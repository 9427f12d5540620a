"""Fitting a tagger's `Calibration` on examples that training has not seen."""

import random
from collections.abc import Sequence

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from ..lattice.marginals import span_probabilities
from .attributes import set_attribute
from .decoder import Calibration, Decoder, Scored
from .evidence import MATCH_WEIGHTS, match_kind
from .gold import Gold, read_gold
from .values import Range, normal_form, phrases

# How a caller's lists are imagined: the chance that one has the query's true value, a value
# that the slot had in another query, or an everyday word of the query (the contact called Will).
_LISTS_TRUE_VALUE, _LISTS_OTHER_VALUE, _LISTS_ANY_WORD = 0.8, 0.2, 0.01
_MATCH_QUERIES = 600


def fit_calibration(decoder: Decoder, examples: Sequence[Example]) -> Calibration:
    """`example.predicted` should carry what earlier components write, the predicted schema too."""
    golds = [read_gold(example) for example in examples]
    docs = [example.predicted for example in examples]
    scored = decoder.score(docs)

    def surprise(temperature: float) -> float:
        scores, right = _outcomes(decoder.calibrated(temperature=temperature), scored, golds)
        prior = 10 * np.log(temperature / decoder.calibration.temperature) ** 2
        return prior - np.log(np.where(right, scores, 1 - scores) + 1e-6).sum()

    temperature = decoder.calibration.temperature
    for step in (1.4, 1.18, 1.08):
        temperature = min((temperature / step, temperature, temperature * step), key=surprise)
    decoder = decoder.calibrated(temperature=temperature)
    weights = _fit_match_weights(decoder, docs[:_MATCH_QUERIES], golds[:_MATCH_QUERIES])
    return decoder.calibrated(match_weights=weights).calibration


def _outcomes(
    decoder: Decoder, scored: Scored, golds: Sequence[Gold]
) -> tuple[np.ndarray, np.ndarray]:
    """The score of each span that is found, and whether it is right."""
    scores, right = [], []
    for decoded, gold in zip(decoder.decode(scored), golds, strict=True):
        if not gold.missing:
            scores += decoded.scores
            right += [span in gold.spans for span in decoded.spans]
    return np.array(scores), np.array(right, bool)


def _fit_match_weights(decoder: Decoder, docs: Sequence[Doc], golds: Sequence[Gold]) -> list[float]:
    """A logistic regression of whether a match is a slot, offset by what the lattice thought."""
    slots = [slot for slot, numbers in decoder.resolver.labels.trained_named.items() if numbers]
    slots = [slot for slot in slots if slot in decoder.resolver.labels.slot_numbers]
    owners: dict[str, set[str]] = {}
    for doc, gold in zip(docs, golds, strict=True):
        for start, end, (slot, _) in gold.spans:
            if slot in slots:
                owners.setdefault(normal_form(doc[start:end].text), set()).add(slot)
    chooser = random.Random(0)
    queries, imagined = [], []
    for doc, gold in zip(docs, golds, strict=True):
        if slots and gold.tokens and not gold.missing and not any(map(str.isspace, gold.tokens)):
            matches = _imagined_matches(doc, gold, owners, chooser.choice(slots))
            queries.append(doc.copy())
            imagined.append(matches)
            # Listing a value that is not there brings its slot into the lattice, and no more.
            set_attribute("required_slots", queries[-1], {slot for _, slot in matches})
    if not queries:
        return list(MATCH_WEIGHTS)
    scored, rows = decoder.score(queries, detailed=True), []
    for query, matches in enumerate(imagined):
        lattice, served = decoder.lattice(scored, query)
        sums, words = decoder.sums(lattice), decoder.words_of(scored, query)
        columns = scored.constraints[query].details.columns  # type: ignore[union-attr]
        for (span, slot), (chance, is_true) in matches.items():
            own = [(*span, i) for i, place in enumerate(served) if columns[place].label[0] == slot]
            if own:
                probability = span_probabilities(sums, np.array(own)).sum()
                rows.append((match_kind(words, span), probability, chance, is_true))
    kinds, probabilities, chances, truths = np.array(rows).reshape(-1, 4).T
    probabilities = probabilities.clip(1e-9, 1 - 1e-6)
    candidates = np.arange(0, 16, 0.25)
    logits = np.log(probabilities / (1 - probabilities)) + candidates[:, None]
    losses = chances * np.logaddexp(0, np.where(truths, -logits, logits))
    return [
        float(
            candidates[(losses[:, kinds == kind].sum(1) + (candidates - prior) ** 2 / 2).argmin()]
        )
        for kind, prior in enumerate(MATCH_WEIGHTS)
    ]


def _imagined_matches(
    doc: Doc, gold: Gold, owners: dict[str, set[str]], any_slot: str
) -> dict[tuple[Range, str], tuple[float, bool]]:
    """Spans that a list might match: with the chance that it does, and whether rightly."""
    matches = {((t, t + 1), any_slot): (_LISTS_ANY_WORD, False) for t in range(len(doc))}
    true = {((start, end), slot) for start, end, (slot, _) in gold.spans}
    for phrase, span in phrases(doc, 60):
        for slot in sorted(owners.get(phrase, ())):
            is_true = (span, slot) in true
            matches[span, slot] = (_LISTS_TRUE_VALUE if is_true else _LISTS_OTHER_VALUE, is_true)
    return matches
