"""Pruned slots that compete unseen, so that their words do not fall to a permitted slot.

With only `city` permitted, `October` should not become a city. But `Florence` should become a
contact when only `contact` is. So a pruned slot pays a cost that rises with its resemblance to a
permitted one: the cosine of the TF-IDF vectors of the words in their training values.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..kernels.table import Table, table_rows
from ..schema.labels import Labels

_FREE_RESEMBLANCE = 0.12  # a slot up to this alike pays nothing
_NAMES_RESEMBLANCE = 0.3  # added between slots whose values are mostly capitalised
_COST_SLOPE = 70.0  # for each further unit of resemblance
_HIGHEST_COST = 25.0  # a slot that would pay more is left out


class ShadowCosts:
    def __init__(self, labels: Labels, lexicon: Table) -> None:
        self.labels, self.lexicon = labels, lexicon

    @cached_property
    def _vectors(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The slots' unit vectors, as the word, the slot and the weight of each cell."""
        _, lengths, entries = table_rows(self.lexicon)
        words = np.repeat(np.arange(len(lengths)), lengths)
        is_in_value = (entries[:, 0] > 0) & (entries[:, 2] > 0)
        words, (slots, _, counts) = words[is_in_value], entries[is_in_value].T
        slots = slots.astype(int) - 1
        weights = np.log1p(counts) * np.log1p(len(self.labels.slots) / np.bincount(words)[words])
        return words, slots, weights / np.sqrt(np.bincount(slots, weights**2))[slots]

    @cached_property
    def _holds_names(self) -> np.ndarray:
        return np.array([*map(self.labels.holds_names, self.labels.slots)])

    def resemblances(self, slot: int) -> np.ndarray:
        """Compute the cosine of one slot, given by its number, with each slot."""
        words, slots, weights = self._vectors
        own = np.bincount(words, weights * (slots == slot))
        cosines = np.bincount(slots, weights * own[words], len(self.labels.slots))
        if self._holds_names[slot]:  # a new name could be of any such slot
            cosines[self._holds_names] += _NAMES_RESEMBLANCE
        return cosines

    def against(self, permitted: Sequence[int]) -> dict[int, float]:
        """Give the cost of each trained label that may compete with these permitted ones."""
        slot_of = self.labels.slot_of_each()
        permitted_slots = {slot_of[number] for number in permitted}
        nearest = np.max([self.resemblances(slot) for slot in permitted_slots], axis=0)
        costs = _COST_SLOPE * np.maximum(nearest - _FREE_RESEMBLANCE, 0)
        costs[list(permitted_slots)] = 0  # another role of the same slot is told by its context
        return {
            number: float(costs[slot_of[number]])
            for number in sorted(set(self.labels.trained) - set(permitted))
            if costs[slot_of[number]] < _HIGHEST_COST
        }
