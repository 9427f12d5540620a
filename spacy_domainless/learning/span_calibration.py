"""Fitting a tagger's `Calibration` on examples that training has not seen."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from ..decoding.decoder import Decoder, PreparedBatch
from ..decoding.evidence.listed import LOWEST_MATCH_WEIGHTS, MATCH_WEIGHTS, MatchedWords
from ..decoding.matches import NO_MATCHES
from ..decoding.plan import Column
from ..decoding.priors import PRUNED_LOGIT
from ..decoding.request import Request
from ..decoding.scores import Calibration
from ..lattice.edits import Range
from ..lattice.marginals import span_probabilities
from .annotation import Gold

# How a caller's lists are imagined: how often one has the query's true value, other words of the
# query that have been values of the slot, or any word of it (the contact called Will). They are
# pessimistic, since a moderate weight already recovers most of what a larger one would.
_LISTS_TRUE_VALUE, _LISTS_OTHER_VALUE, _LISTS_ANY_WORD = 0.2, 1.0, 0.02
_LONGEST_DISTRACTOR = 4  # words
_MATCH_QUERIES = _OPEN_QUERIES = 1000
_LABEL_PAIRS = 10**7  # in all the lattices of one pass


def fit_calibration(
    decoder: Decoder, prepared: PreparedBatch, golds: Sequence[Gold]
) -> Calibration:
    """Fit the temperatures and the weights of listed values.

    prepared: The held-out queries, with what earlier components write, the predicted schema too.
    """
    count = min(len(golds), _OPEN_QUERIES)
    unpruned = prepared._replace(requests=[Request()] * count, matches=[NO_MATCHES] * count)
    decoder = _fit_temperature(decoder, "open_temperature", _affordable(decoder, unpruned), golds)
    prepared = _affordable(decoder, prepared)
    decoder = _fit_temperature(decoder, "temperature", prepared, golds)
    count = min(_MATCH_QUERIES, len(prepared.requests))
    weights = _fit_match_weights(decoder, prepared, golds[:count])
    return replace(decoder.calibration, match_weights=weights)


def _affordable(decoder: Decoder, prepared: PreparedBatch) -> PreparedBatch:
    """Keep the first queries. The cost of a lattice grows with the square of its labels."""
    every = decoder.planner.labels.trained
    widths = [len(r.prediction["slots"] if r.prediction else every) for r in prepared.requests]
    count = max(1, (np.cumsum(np.square(widths)) <= _LABEL_PAIRS).sum())
    return prepared._replace(requests=prepared.requests[:count], matches=prepared.matches[:count])


def _fit_temperature(
    decoder: Decoder, name: str, prepared: PreparedBatch, golds: Sequence[Gold]
) -> Decoder:
    best = unfitted = getattr(decoder.calibration, name)

    def with_temperature(temperature: Any) -> Decoder:
        return replace(decoder, calibration=replace(decoder.calibration, **{name: temperature}))

    @cache
    def surprise(temperature: float) -> float:
        scores, right = _outcomes(with_temperature(temperature), prepared, golds)
        prior = 10 * np.log(temperature / unfitted) ** 2
        return prior - np.log(np.where(right, scores, 1 - scores) + 1e-6).sum()

    for step in (1.4, 1.18, 1.08):
        best = min((best / step, best, best * step), key=surprise)
    return with_temperature(best)


def _outcomes(
    decoder: Decoder, prepared: PreparedBatch, golds: Sequence[Gold]
) -> tuple[np.ndarray, np.ndarray]:
    """Give the score of each span that is found, and whether it is right."""
    scores, right = [], []
    for decoded, gold in zip(decoder.decode(prepared), golds, strict=False):
        if not gold.missing:
            scores += decoded.scores
            right += [span in gold.spans for span in decoded.spans]
    return np.array(scores), np.array(right, bool)


def _fit_match_weights(
    decoder: Decoder, prepared: PreparedBatch, golds: Sequence[Gold]
) -> list[float]:
    """Fit a logistic regression of whether a match is a slot, offset by the lattice's odds."""
    planner, labels = decoder.planner, decoder.planner.labels
    slots = [slot for slot in labels.slots if labels.trained_named[slot]]
    usable = {
        number: gold
        for number, gold in enumerate(golds)
        if slots and gold.tokens and not gold.missing and not any(map(str.isspace, gold.tokens))
    }
    if not usable:
        return list(MATCH_WEIGHTS)
    owners: dict[tuple[str, ...], set[str]] = {}
    for gold in usable.values():
        for start, end, (slot, _) in gold.spans:
            owners.setdefault(tuple(gold.tokens[start:end]), set()).add(slot)
    (pruned_bias,) = planner.priors.schema_biases([PRUNED_LOGIT])
    chooser, rows = random.Random(0), []
    for number, gold in usable.items():
        plan = planner.plan(prepared.requests[number], prepared.matches[number])
        query = decoder.weigh(prepared, number, plan)
        words = MatchedWords(query)
        matches = _imagined_matches(words, gold, owners, labels.slots, chooser.choice(slots))
        # A match brings its slot into the lattice.
        absent = sorted({slot for _, slot in matches} - {c.label[0] for c in plan.columns})
        for label in (label for slot in absent for label in labels.trained_named.get(slot, ())):
            plan.columns.append(Column(labels.labels[label], [label], pruned_bias))
        query = decoder.weigh(prepared, number, plan) if absent else query
        sums = query.path_sums()
        for (span, slot), (chance, is_true) in matches.items():
            own = [(*span, i) for i, column in enumerate(query.columns) if column.label[0] == slot]
            if own:
                kind = words.match_kind(span, labels.trained_named[slot])
                rows.append((kind, span_probabilities(sums, np.array(own)).sum(), chance, is_true))
    kinds, probabilities, chances, truths = np.array(rows).reshape(-1, 4).T
    probabilities = probabilities.clip(1e-9, 1 - 1e-6)
    candidates = np.arange(1, 16, 0.25)
    logits = np.log(probabilities / (1 - probabilities)) + candidates[:, None]
    losses = chances * np.logaddexp(0, np.where(truths, -logits, logits))
    fitted = [
        candidates[(losses[:, kinds == kind].sum(1) + (candidates - prior) ** 2 / 8).argmin()]
        for kind, prior in enumerate(MATCH_WEIGHTS)
    ]
    return np.maximum(fitted, LOWEST_MATCH_WEIGHTS).tolist()


def _imagined_matches(
    words: MatchedWords,
    gold: Gold,
    owners: dict[tuple[str, ...], set[str]],
    slots: Sequence[str],
    any_slot: str,
) -> dict[tuple[Range, str], tuple[float, bool]]:
    """Spans that a list might match: with the chance that it does, and whether rightly.

    owners: The slots that each value has in the held-out queries.
    """
    n = len(words.texts)
    matches = {((t, t + 1), any_slot): (_LISTS_ANY_WORD, False) for t in range(n)}
    for start in range(n):
        for end in range(start + 1, min(n, start + _LONGEST_DISTRACTOR) + 1):
            trained = [slots[i] for i in words.value_counts((start, end)).nonzero()[0].tolist()]
            for slot in (*trained, *sorted(owners.get(tuple(gold.tokens[start:end]), ()))):
                matches[(start, end), slot] = (_LISTS_OTHER_VALUE, False)
    for start, end, (slot, _) in gold.spans:
        matches[(min(start, n - 1), min(end, n)), slot] = (_LISTS_TRUE_VALUE, True)
    return matches
