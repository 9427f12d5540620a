"""Fitting a tagger's `Calibration` on examples that training has not seen."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example

from ..decoding.decoder import Calibration, Decoder, Scored
from ..decoding.evidence.listed import LOWEST_MATCH_WEIGHTS, MATCH_WEIGHTS, QueryWords
from ..decoding.plan import PRUNED_LOGIT, Column
from ..lattice.marginals import span_probabilities
from ..schema.values import Range
from .annotation import Gold, read_gold

# How a caller's lists are imagined: how often one has the query's true value, other words of the
# query that have been values of the slot, or any word of it (the contact called Will). They are
# pessimistic, since a moderate weight already recovers most of what a larger one would.
_LISTS_TRUE_VALUE, _LISTS_OTHER_VALUE, _LISTS_ANY_WORD = 0.2, 1.0, 0.02
_LONGEST_DISTRACTOR = 4  # words
_MATCH_QUERIES = _OPEN_QUERIES = 1000
_LABEL_PAIRS = 10**7  # in all the lattices of one pass


def fit_calibration(decoder: Decoder, examples: Sequence[Example]) -> Calibration:
    """`example.predicted` should carry what earlier components write, the predicted schema too."""
    golds = [read_gold(example) for example in examples]
    docs = [example.predicted for example in examples]
    scored = decoder.score(docs).encoded()

    unpruned = replace(
        scored, constraints=[decoder.resolver.everything] * min(len(docs), _OPEN_QUERIES)
    )
    decoder = _fit_temperature(decoder, "open_temperature", _affordable(unpruned), golds)
    scored = _affordable(scored)
    decoder = _fit_temperature(decoder, "temperature", scored, golds)
    count = min(_MATCH_QUERIES, len(scored.constraints))
    weights = _fit_match_weights(decoder, docs[:count], golds[:count])
    return decoder.calibrated(match_weights=weights).calibration


def _affordable(scored: Scored) -> Scored:
    """The first queries. The cost of a lattice grows with the square of its labels."""
    costs = np.cumsum([len(found.labels) ** 2 for found in scored.constraints])
    return replace(scored, constraints=scored.constraints[: max(1, (costs <= _LABEL_PAIRS).sum())])


def _fit_temperature(decoder: Decoder, name: str, scored: Scored, golds: Sequence[Gold]) -> Decoder:
    best = unfitted = getattr(decoder.calibration, name)

    @cache
    def surprise(temperature: float) -> float:
        scores, right = _outcomes(decoder.calibrated(**{name: temperature}), scored, golds)
        prior = 10 * np.log(temperature / unfitted) ** 2
        return prior - np.log(np.where(right, scores, 1 - scores) + 1e-6).sum()

    for step in (1.4, 1.18, 1.08):
        best = min((best / step, best, best * step), key=surprise)
    return decoder.calibrated(**{name: best})


def _outcomes(
    decoder: Decoder, scored: Scored, golds: Sequence[Gold]
) -> tuple[np.ndarray, np.ndarray]:
    """The score of each span that is found, and whether it is right."""
    scores, right = [], []
    for decoded, gold in zip(decoder.decode(scored), golds, strict=False):
        if not gold.missing:
            scores += decoded.scores
            right += [span in gold.spans for span in decoded.spans]
    return np.array(scores), np.array(right, bool)


def _fit_match_weights(decoder: Decoder, docs: Sequence[Doc], golds: Sequence[Gold]) -> list[float]:
    """A logistic regression of whether a match is a slot, offset by what the lattice thought."""
    labels = decoder.resolver.labels
    slots = [slot for slot in labels.slots if labels.trained_named[slot]]
    usable = [
        (doc, gold)
        for doc, gold in zip(docs, golds, strict=True)
        if slots and gold.tokens and not gold.missing and not any(map(str.isspace, gold.tokens))
    ]
    if not usable:
        return list(MATCH_WEIGHTS)
    owners: dict[tuple[str, ...], set[str]] = {}
    for _, gold in usable:
        for start, end, (slot, _) in gold.spans:
            owners.setdefault(tuple(gold.tokens[start:end]), set()).add(slot)
    chooser, rows = random.Random(0), []
    scored = decoder.score([doc for doc, _ in usable], detailed=True)
    for query, (_, gold) in enumerate(usable):
        words, found = decoder.words_of(scored, query), scored.constraints[query]
        matches = _imagined_matches(words, gold, owners, labels.slots, chooser.choice(slots))
        assert found.details is not None
        columns = found.details.columns
        # A match brings its slot into the lattice.
        present = {column.label[0] for column in columns}
        for slot in sorted({slot for _, slot in matches} - present):
            for number in labels.trained_named.get(slot, ()):
                columns.append(Column(labels.labels[number], [number], PRUNED_LOGIT))
                found.labels = [*found.labels, number]
        lattice, served = decoder.lattice(scored, query)
        sums = decoder.sums(lattice, found)
        for (span, slot), (chance, is_true) in matches.items():
            own = [(*span, i) for i, place in enumerate(served) if columns[place].label[0] == slot]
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
    words: QueryWords,
    gold: Gold,
    owners: dict[tuple[str, ...], set[str]],
    slots: Sequence[str],
    any_slot: str,
) -> dict[tuple[Range, str], tuple[float, bool]]:
    """Spans that a list might match: with the chance that it does, and whether rightly.

    owners: The slots that each value has in the held-out queries.
    """
    n = len(gold.tokens)
    matches = {((t, t + 1), any_slot): (_LISTS_ANY_WORD, False) for t in range(n)}
    for start in range(n):
        for end in range(start + 1, min(n, start + _LONGEST_DISTRACTOR) + 1):
            trained = [slots[i] for i in words.value_counts((start, end)).nonzero()[0].tolist()]
            for slot in (*trained, *sorted(owners.get(tuple(gold.tokens[start:end]), ()))):
                matches[(start, end), slot] = (_LISTS_OTHER_VALUE, False)
    for start, end, (slot, _) in gold.spans:
        matches[(start, end), slot] = (_LISTS_TRUE_VALUE, True)
    return matches
