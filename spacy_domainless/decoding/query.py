"""One query on its way through the decoder: what a source of evidence may read, and may edit."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from spacy.tokens import Doc

from ..lattice import edits
from ..lattice.layout import Lattice
from ..lattice.marginals import PathSums, enter_weights, path_sums
from ..schema.labels import Labels
from .plan import Column, Plan
from .request import Request
from .scores import Calibration, ScoredBatch, Scorer

MAX_OVERLAPS = 200  # values of closed slots, each of which takes a column of its own
_UNTRAINED_COST = 6.0  # of beginning a slot that has no examples, in log odds


@dataclass
class PlannedQuery:
    """A query of at least one word. Its `lattice` starts with the model's scores and the biases."""

    scored: ScoredBatch
    number: int  # in the batch
    request: Request
    plan: Plan
    labels: Labels
    scorer: Scorer
    calibration: Calibration

    def __post_init__(self) -> None:
        # For each column of the lattice: its place in the plan, and if it is closed, its spans.
        self.places: list[int] = []
        self.allowed: list[list[edits.Range] | None] = []
        self._split_closed_columns()
        self.columns: list[Column] = [self.plan.columns[place] for place in self.places]
        self.lattice = self._scored_lattice()

    @property
    def doc(self) -> Doc:
        return self.scored.batch[self.number]

    @cached_property
    def texts(self) -> list[str]:
        """The text of each word."""
        return self.scored.batch.word_texts(self.number)

    @property
    def attributes(self) -> np.ndarray:
        """The hashed attributes of each word."""
        attributes, offsets = self.scored.batch.words
        return attributes[offsets[self.number] : offsets[self.number + 1]]

    @cached_property
    def temperature(self) -> float:
        """What divides this lattice's scores to give log probabilities."""
        return self.calibration.temperature_of(len(self.plan.labels), self.labels)

    def path_sums(self) -> PathSums:
        """Run forward-backward on the lattice as it is now."""
        enter = enter_weights(self.lattice.enter, self.temperature)
        return path_sums(self.lattice, enter, self.temperature)

    def _split_closed_columns(self) -> None:
        """Give a closed slot a column for each set of its values that do not overlap."""
        for place, column in enumerate(self.plan.columns):
            groups: list = [None]
            if column.closed:
                pinned = [span for span, places in self.plan.pins if place in places]
                groups = edits.separate_overlaps([*column.spans, *pinned])
            self.places += [place] * len(groups)
            self.allowed += groups
        if len(self.places) > len(self.plan.columns) + MAX_OVERLAPS:
            raise ValueError(
                f"Over {MAX_OVERLAPS} values of closed slots overlap in this text. List fewer."
            )

    def _scored_lattice(self) -> Lattice:
        labels = self.plan.labels
        lattice = self.scored.lattice(self.number, labels, self.plan.shadows)
        where = {number: i for i, number in enumerate(labels)}
        groups = [[where[number] for number in column.trained] for column in self.columns]
        if groups != [[i] for i in range(len(labels))]:
            lattice = edits.pool_columns(lattice, groups)
        untrained = -_UNTRAINED_COST * self.calibration.temperature
        lattice.emissions[:, 1 : 1 + len(groups)] += [
            column.bias
            if column.trained
            else 0.0
            if column.closed or column.described
            else untrained
            for column in self.columns
        ]
        return lattice
