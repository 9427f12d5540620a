"""What the sources of evidence learn from the examples, before the tagger is trained."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from spacy.training import Example

from ..decoding.evidence.answers import LONGEST_REPLY
from ..decoding.evidence.fit import SlotFit, cue_key, kinds_of, word_cues
from ..features.marks import kind_of_mark
from ..models.reply_judge import Judge, load_judge
from ..schema.patterns import Patterns
from .annotation import Gold, gold_attrs, gold_spans, read_gold

_MOST_VALUES = 2000  # of one slot
_MOST_TURNS = 3000
_STEPS, _PULL = 60, 0.04  # of the fit of the cues; the second holds each weight to 0
_LEAST_WEIGHT = 0.1

Turn = tuple[Gold, Sequence[str]]  # a query, and the slots that the bot had asked for


def learn_evidence(
    get_examples: Callable[[], Iterable[Example]], patterns: Patterns, lang: str
) -> dict[str, Any]:
    """Learn what `SlotFit` and `Declared` take, as JSON values."""
    values: dict[str, list[tuple[str, ...]]] = defaultdict(list)
    turns: list[Turn] = []
    obeying: Counter[str] = Counter()
    disobeyed: set[str] = set()
    for example in get_examples():
        for span, (slot, _) in gold_spans(example.reference):
            if len(values[slot]) < _MOST_VALUES:
                values[slot].append(tuple(token.text for token in span if not token.is_space))
            if slot in patterns.written and slot not in disobeyed:
                start = sum(not token.is_space for token in span.doc[: span.start])
                own = start, start + sum(not token.is_space for token in span)
                obeying[slot] += 1
                if own not in patterns.find_in_any_case(span.doc, slot):
                    disobeyed.add(slot)
        expected = gold_attrs(example.reference).get("expected")
        if expected and len(turns) < _MOST_TURNS:
            turns.append((read_gold(example), expected))
    judge = load_judge(lang)
    kinds = {slot: shares for slot, own in values.items() if (shares := kinds_of(own, judge))}
    return {
        "kinds": kinds,
        "cues": _fit_cues(turns, SlotFit(kinds, {}, {}), judge),
        "obeyed": {slot: count for slot, count in obeying.items() if slot not in disobeyed},
    }


def _fit_cues(turns: Sequence[Turn], fit: SlotFit, judge: Judge) -> Mapping[str, float]:
    """Fit a logistic regression of whether a word is in the answer, offset by the judge's odds."""
    numbers: dict[str, int] = {}
    rows, chances, truths = [], [], []
    for gold, expected in turns:
        places = [t for t, token in enumerate(gold.tokens) if not token.isspace()]
        while places and kind_of_mark(gold.tokens[places[-1]]):
            places.pop()
        if gold.missing or not 0 < len(places) <= LONGEST_REPLY:
            continue
        texts = [gold.tokens[t] for t in places]
        verdict = judge(texts)
        asked = dict.fromkeys(name.split(":")[0] for name in expected)
        owners = {t: label[0] for start, end, label in gold.spans for t in range(start, end)}
        for slot in asked:
            fits = (verdict.roles @ fit.taken_by([slot])).tolist()
            for t, chance, cues in zip(places, fits, word_cues(texts, verdict, slot), strict=True):
                # A word of another slot that was asked for is an answer too, so it is left out.
                if owners.get(t) == slot or owners.get(t) not in asked:
                    chances.append(chance)
                    truths.append(owners.get(t) == slot)
                    rows.append([numbers.setdefault(cue_key(cue), len(numbers)) for cue in cues])
    if not rows:
        return {}
    table, clipped = np.array(rows), np.clip(chances, 0.005, 0.98)
    offsets, weights, squares = np.log(clipped / (1 - clipped)), *np.zeros((2, len(numbers)))
    for _ in range(_STEPS):  # AdaGrad
        errors = 1 / (1 + np.exp(-offsets - weights[table].sum(axis=1))) - truths
        gradient = np.bincount(table.ravel(), errors.repeat(table.shape[1])) + _PULL * weights
        squares += gradient**2
        weights -= gradient / np.sqrt(squares + 0.1)
    pairs = zip(numbers, weights.round(2).tolist(), strict=True)
    return {key: weight for key, weight in pairs if abs(weight) >= _LEAST_WEIGHT}
