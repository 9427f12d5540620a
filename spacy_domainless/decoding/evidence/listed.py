"""How much a match with a listed value or a pattern says. It depends on how ordinary its words are.

Each match gets the bonus of its kind. Then, however set the model is against the place where it
stands, it is raised to its least odds over being no slot. Other slots still compete with it.
"""

from collections.abc import Collection, Sequence
from functools import cached_property

import numpy as np

from ...lattice.edits import Range, favour_spans
from ...lattice.marginals import span_probabilities
from ...models.reply_judge import REFUSED, TOPIC, load_judge, spelling_of
from ..query import PlannedQuery
from .words import QueryWords

NEW_WORD, RARE_WORD, COMMON_WORD, NEW_PHRASE, COMMON_PHRASE, OWN_VALUE, OTHERS_VALUE = range(7)
# The log odds that a match of each kind adds, until they are fitted.
MATCH_WEIGHTS = (9.0, 5.0, 2.0, 13.0, 6.0, 3.0, 5.0)
# Held-out queries have values only in usual places. A new name must be found in odd ones too.
LOWEST_MATCH_WEIGHTS = (7.0, 3.0, 1.0, 9.0, 3.0, 1.0, 2.0)
# A model of a few examples is unsure overall, but as set against odd contexts as any.
LOWEST_SCALE = 1.7
_LEAST_ODDS = 3.0  # of a distinctive match, in log odds
_MOST_JUDGED = 60  # words of a text


class Listed:
    """extracted: The slots of which every match is a value, whatever its words."""

    def __init__(self, extracted: Collection[str] = ()) -> None:
        self.extracted = extracted

    def __call__(self, query: PlannedQuery) -> None:
        if not any(column.matches for column in query.columns):
            return
        words, calibration = MatchedWords(query), query.calibration
        scale, raised = max(calibration.temperature, LOWEST_SCALE), {}
        for i, column in enumerate(query.columns):
            kinds = {span: words.match_kind(span, column.trained) for span in column.matches}
            if kinds:
                bonuses = [(s, scale * calibration.match_weights[k]) for s, k in kinds.items()]
                favour_spans(query.lattice, i, bonuses)
            is_extracted = column.label[0] in self.extracted
            for span, kind in kinds.items():
                least = _LEAST_ODDS if is_extracted else words.least_odds(span, kind)
                if least > 0:
                    raised[(*span, i)] = least
        if raised:
            _raise(query, raised)


def _raise(query: PlannedQuery, least_odds: dict[tuple[int, int, int], float]) -> None:
    sums = query.path_sums()
    outside = np.log(np.maximum(sums.forward[:, 0] * sums.backward[:, 0], 1e-300))
    spans = np.log(np.maximum(span_probabilities(sums, np.array(list(least_odds))), 1e-300))
    bonuses: dict[int, list[tuple[Range, float]]] = {}
    for ((start, end, column), least), own in zip(least_odds.items(), spans, strict=True):
        if (shortfall := least - own + outside[start:end].min()) > 0:
            bonuses.setdefault(column, []).append(((start, end), query.temperature * shortfall))
    for column, own_bonuses in bonuses.items():
        favour_spans(query.lattice, column, own_bonuses)


class MatchedWords(QueryWords):
    """A query's words, with what the judge of replies knows of them and of their context."""

    def __init__(self, query: PlannedQuery) -> None:
        super().__init__(query)
        self.judge = load_judge(query.doc.lang_)
        self.is_everyday = [
            is_common or (text.isalpha() and spelling_of(text) in self.judge.everyday)
            for text, is_common in zip(self.texts, self.is_common, strict=True)
        ]

    @cached_property
    def _in_value(self) -> list[float]:
        """For each word, the judge's probability that it is in a value."""
        if len(self.texts) > _MOST_JUDGED:
            return [0.2] * len(self.texts)
        roles = self.judge(self.texts).roles
        return (roles[:, :TOPIC].sum(axis=1) + roles[:, REFUSED]).tolist()

    def match_kind(self, span: Range, labels: Sequence[int]) -> int:
        """labels: The trained labels behind the slot whose list has these words."""
        start, end = span
        counts = self.value_counts(span)
        if any(counts[self.slots[label]] for label in labels):
            return OWN_VALUE  # the model has weighed it already
        if counts.any() and not all(self.is_common[start:end]):
            return OTHERS_VALUE
        if end - start > 1:
            return COMMON_PHRASE if all(self.is_common[start:end]) else NEW_PHRASE
        # A capital makes a name of "will" in "call Will", but not in "Will it rain".
        is_name = self.texts[start].istitle() and (start > 0 or len(self.texts) == 1)
        # A few examples do not show that `mark` is an everyday word, but the judge knows.
        if self.is_common[start] or (self.is_everyday[start] and self._in_value[start] < 0.25):
            return RARE_WORD if is_name else COMMON_WORD
        return RARE_WORD if self.outside[start] else NEW_WORD

    def least_odds(self, span: Range, kind: int) -> float:
        """The least log odds of a match over no slot. For everyday words the context decides."""
        words = range(*span)
        is_distinctive = any(not self.is_everyday[t] and not self.outside[t] for t in words)
        if is_distinctive or kind == NEW_PHRASE:
            return _LEAST_ODDS
        if kind == OWN_VALUE:
            return 0.0
        chance = min(self._in_value[t] for t in words)
        return min(float(np.log(chance / (1 - chance + 1e-6) + 1e-6)) + 1, _LEAST_ODDS)
