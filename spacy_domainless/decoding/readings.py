"""The readings of a lattice: its best paths that obey the rules, with their probabilities."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..features.words import POSITION
from ..lattice.marginals import span_probabilities
from ..lattice.rules import Rule, decode
from ..schema.labels import Label
from ..schema.values import ValueList
from .query import PlannedQuery


@dataclass(slots=True)
class TokenReading:
    spans: list[tuple[int, int, Label]]  # start and end count tokens
    scores: list[float]  # the probability of each span
    score: float  # the probability of them all, and of no others


@dataclass(slots=True)
class Decoded(TokenReading):
    """The best reading of a query, and what else decoding found."""

    others: Sequence[TokenReading] = ()
    unmet: Sequence[str] = ()  # the slots whose rule it breaks
    lists: Mapping[str, ValueList] | None = None  # the caller's values


def read_lattice(query: PlannedQuery) -> Decoded:
    """Decode a query whose lattice has all its evidence."""
    plan = query.plan
    rules = [
        Rule(
            tuple(column for column, place in enumerate(query.places) if place in rule.columns),
            rule.required,
            rule.unique,
        )
        for rule in plan.rules
    ]
    paths, scores, broken = decode(query.lattice, rules, plan.n_best)
    sums, positions = query.path_sums(), query.attributes[:, POSITION].tolist()
    shares = np.exp(np.minimum(scores / query.temperature - sums.log_total, 0))
    best, *others = (
        TokenReading(
            [
                (positions[start], positions[end - 1] + 1, query.columns[column].label)
                for start, end, column in spans.tolist()
            ],
            span_probabilities(sums, spans).tolist(),
            share,
        )
        for spans, share in zip(paths, shares.tolist(), strict=True)
    )
    unmet = [plan.rules[i].name for i in broken]
    return Decoded(best.spans, best.scores, best.score, others, unmet, plan.lists)
