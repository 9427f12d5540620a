"""A pattern that all of a slot's training values obey counts against a span that does not."""

import numpy as np

from ...schema.declared import Declared
from ..query import PlannedQuery
from .listed import LOWEST_SCALE

_COST = 3.0  # in log odds, for each training value that obeys
_MOST_COUNTED = 6  # values


class Shapes:
    def __init__(self, declared: Declared) -> None:
        self.declared, self.obeyed = declared, declared.obeyed

    def __call__(self, query: PlannedQuery) -> None:
        emissions, k = query.lattice.emissions, len(query.columns)
        scale = max(query.calibration.temperature, LOWEST_SCALE)
        for i, column in enumerate(query.columns if self.obeyed else ()):
            slot = column.label[0]
            # A caller's list replaces the patterns.
            if slot in self.obeyed and query.plan.lists.keys().isdisjoint(column.names):
                cost = scale * _COST * min(self.obeyed[slot], _MOST_COUNTED)
                begins, insides, ends = np.full((3, len(emissions)), cost / 2, np.float32)
                # `gh-5555` gains nothing from a pattern in capitals, but does not break it.
                allowed = self.declared.patterns.find_in_any_case(query.doc, slot)
                for start, end in (*allowed, *column.matches):
                    if end <= len(emissions):
                        begins[start] = insides[start + 1 : end] = ends[end - 1] = 0
                emissions[:, 1 + i] -= begins
                emissions[:, 1 + k + i] -= insides
                query.lattice.ends[:, i] -= ends
