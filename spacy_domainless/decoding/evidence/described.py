"""Described slots: columns that the pretrained slot network scores.

The network gives the odds of a slot against O. So a described column is the lattice's O column
with those odds on top, and it competes with trained slots on their own odds against O. A trained
slot with few spans gets those odds too, so that its first examples add to what its name says.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial

import numpy as np

from ...models.described.description import Description
from ...models.described.network import SlotScorer
from ...models.encoders.bert.reader import Reader
from ..plan import Describing
from ..query import PlannedQuery

# In log odds for each word. On domains that it has not seen, the network begins too few spans.
_BIAS = np.array([0.75, 0.25], np.float32)  # of B and of I
# If the caller has not narrowed the slots, the query may concern none of them.
_UNASKED_COST, _UNASKED_COST_BESIDE_TRAINED = 0.35, 2.0
_EXAMPLE_BONUS = 1.5
_START_BIAS = 1.0
_MOST_AT_ONCE = 128


class DescribedScores:
    """Edits lattices for one state of a tagger. It goes before evidence that reads them."""

    def __init__(self, reader: Reader, described: Mapping[str, Describing]) -> None:
        assert reader.network is not None
        self.reader = reader
        self.scorer = lru_cache(maxsize=64)(partial(SlotScorer, reader.network))
        # A few slots are all scored at once, which spares a scorer for each permitted set.
        own = described.values() if len(described) <= _MOST_AT_ONCE else ()
        self.usual = {one: i for i, one in enumerate(dict.fromkeys(one for one, _ in own))}

    def __call__(self, query: PlannedQuery) -> None:
        places = [i for i, column in enumerate(query.columns) for _ in column.described]
        wanted = [one for column in query.columns for one in column.described]
        starts = {i: column.start for i, column in enumerate(query.columns) if column.start}
        if not (wanted or starts):
            return
        scores = self._score(query, [*wanted, *(start.description for start in starts.values())])
        odds, is_example = scores[..., :2], scores[:, : len(wanted), 2:]
        if starts:
            weights = np.array([[start.weight] for start in starts.values()], np.float32)
            tags = _tags(query, np.array(list(starts)))
            query.lattice.emissions[:, tags] += weights * (odds[:, len(wanted) :] + _START_BIAS)
        if wanted:
            bonus = _EXAMPLE_BONUS * is_example + self._bias(query)
            self._add_columns(query, places, odds[:, : len(wanted)] + bonus)

    def _score(self, query: PlannedQuery, wanted: Sequence[Description]) -> np.ndarray:
        first, last = query.scored.batch.words.offsets[query.number : query.number + 2]
        words = self.reader.read_words(query.scored.dense.inputs[first:last])
        numbers = [self.usual.get(one, -1) for one in wanted]
        if -1 in numbers:
            return self.scorer(tuple(wanted))(*words, query.texts)
        return self.scorer(tuple(self.usual))(*words, query.texts)[:, numbers]

    def _add_columns(self, query: PlannedQuery, places: list[int], odds: np.ndarray) -> None:
        """places: The column of each slot in `odds`. An alias has several."""
        own, firsts = np.unique(places, return_index=True)
        if len(own) < len(places):
            odds = np.logaddexp.reduceat(odds, firsts, axis=1)
        odds *= query.temperature
        (emissions, _, enter, extend), tags = query.lattice, _tags(query, own)
        is_mixed = np.array([bool(query.columns[i].trained) for i in own])
        if is_mixed.any():  # an alias of trained slots too has the sum of the probabilities
            lead = emissions[:, tags[is_mixed]] - emissions[:, :1, None]
            odds[:, is_mixed] = np.logaddexp(odds[:, is_mixed] - lead, 0)
        emissions[:, tags] += odds
        extend[tags[~is_mixed]] = enter[0, 0]

    def _bias(self, query: PlannedQuery) -> np.ndarray:
        if query.request.permitted is not None or query.request.domain is not None:
            return _BIAS
        return _BIAS - (_UNASKED_COST_BESIDE_TRAINED if query.labels.trained else _UNASKED_COST)


def _tags(query: PlannedQuery, columns: np.ndarray) -> np.ndarray:
    """Give the B and the I tag of each of some columns."""
    return 1 + columns[:, None] + [0, len(query.columns)]
