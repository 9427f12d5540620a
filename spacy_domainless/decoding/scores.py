"""A model's scores for a batch, and the temperatures that turn scores into probabilities."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..crf.decoding import Dense, query_lattice, temperature_for
from ..crf.weights import Weights
from ..lattice.layout import Lattice
from ..models.batch import Batch
from ..models.encoders.interface import Encoded
from ..schema.labels import Labels

MAX_CELLS = 2**25  # words x tags in one lattice: 100,000 words with 167 permitted slots


@dataclass(frozen=True)
class Calibration:
    """What is best fitted on held-out queries."""

    temperature: float  # of a lattice with few labels, and the unit of all evidence
    open_temperature: float  # of one with every label
    match_weights: Sequence[float]

    def temperatures(self, labels: Labels) -> tuple[float, float]:
        """Give the arguments of `temperature_for`. Only trained labels open a lattice."""
        stretch = len(labels.labels) / max(len(labels.trained), 1)
        return self.temperature, self.temperature + stretch * (
            self.open_temperature - self.temperature
        )

    def temperature_of(self, n_scored: int, labels: Labels) -> float:
        """Give the temperature of a lattice that has so many of the labels."""
        return temperature_for(self.temperatures(labels), n_scored / max(len(labels.labels), 1))


class ScoredBatch(NamedTuple):
    weights: Weights
    batch: Batch
    dense: Dense

    def n_words(self, query: int) -> int:
        offsets = self.batch.words.offsets
        return int(offsets[query + 1] - offsets[query])

    def lattice(
        self, query: int, labels: Sequence[int], shadows: Mapping[int, float] = {}
    ) -> Lattice:
        """Build a query's lattice with a column for each of these trained labels."""
        numbers = np.array([*labels, *shadows], np.int64)
        check_size(self.batch[query], len(numbers))
        biases = np.array([0.0] * len(labels) + [*shadows.values()], np.float32)
        words = self.batch.words
        return query_lattice(self.weights, words, self.dense, query, numbers, biases, len(labels))


@dataclass
class Scorer:
    """One state of a tagger's model."""

    weights: Weights
    encode: Callable[[Batch], Encoded | None]
    dense: Callable[..., Dense]  # takes what `encode` gives
    skipped_marks: int
    reads_patterns: bool  # whether the encoder's states depend on where the patterns match

    def score(self, batch: Batch, encoded: Encoded | None = None) -> ScoredBatch:
        """Score a batch. Pass `encoded` if the encoder has run on it already."""
        return ScoredBatch(self.weights, batch, self.dense(encoded or self.encode(batch)))


def with_outside_cost(weights: Weights, cost: float) -> Weights:
    """Copy the weights, with a cost on every step to O."""
    transitions = weights.transitions.copy()
    transitions[:, 0] -= cost
    return weights._replace(transitions=transitions)


def check_size(doc: Doc, n_labels: int) -> None:
    if len(doc) * (2 * n_labels + 1) > MAX_CELLS:
        raise ValueError(
            f"A text of {len(doc):,} tokens with {n_labels:,} permitted slots "
            f"needs a lattice of over {MAX_CELLS:,} cells. Split it, or permit fewer slots."
        )
