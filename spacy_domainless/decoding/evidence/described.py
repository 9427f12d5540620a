"""Described slots: columns that the pretrained slot network scores.

The network gives the odds of a slot against O. So a described column is the lattice's O column
with those odds on top, and it competes with trained slots on their own odds against O.
"""

from functools import lru_cache, partial

import numpy as np

from ...models.described.network import SlotScorer
from ...models.encoders.bert.reader import Reader
from ..query import PlannedQuery

# In log odds for each word. The network is too shy on domains that it has not seen.
_BIAS = 0.25
_UNASKED_COST = 1.0  # where there are trained slots, and the caller has not narrowed them


class DescribedScores:
    """Edits lattices for one state of a tagger. It goes before evidence that reads them."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.scorer = lru_cache(maxsize=64)(partial(SlotScorer, reader.network))

    def __call__(self, query: PlannedQuery) -> None:
        columns = query.columns
        places = [i for i, column in enumerate(columns) for _ in column.described]
        if not places:
            return
        first, last = query.scored.batch.words.offsets[query.number : query.number + 2]
        words = self.reader.read_words(query.scored.dense.inputs[first:last])
        scorer = self.scorer(tuple(one for column in columns for one in column.described))
        odds = scorer(words, query.texts) + np.float32(self._bias(query))
        own, starts = np.unique(places, return_index=True)
        if len(own) < len(places):  # an alias of several described slots
            odds = np.logaddexp.reduceat(odds, starts, axis=1)

        emissions, _, enter, extend = query.lattice
        tags = np.stack([1 + own, 1 + len(columns) + own], axis=1)
        odds *= query.temperature
        is_mixed = np.array([bool(columns[i].trained) for i in own])  # an alias of both kinds
        if is_mixed.any():
            lead = emissions[:, tags[is_mixed]] - emissions[:, :1, None]
            odds[:, is_mixed] = np.logaddexp(odds[:, is_mixed] - lead, 0)
        emissions[:, tags] += odds
        extend[tags[~is_mixed]] = enter[0, 0]

    def _bias(self, query: PlannedQuery) -> float:
        request = query.request
        is_asked = request.permitted is not None or request.domain is not None
        return _BIAS - (0.0 if is_asked or not query.labels.trained else _UNASKED_COST)
