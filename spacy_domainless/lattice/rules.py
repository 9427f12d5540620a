"""Required and unique rules, decoded exactly.

The automaton that counts spans doubles with each rule, so a rule joins it only after the best
paths have broken that rule. Paths that are best under some rules and obey the rest are best under
all of them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .layout import Lattice, path_spans
from .viterbi import best_paths

MAX_CELLS = 2**25  # tokens x tags x automaton states: 256 MB
MAX_STATES = 2**14
_CHEAP_CELLS = 2**20


class Rule(NamedTuple):
    """A bound on the number of spans in some columns. With no columns, none can appear."""

    columns: tuple[int, ...]
    required: bool
    unique: bool

    def broken(self, count: int | np.ndarray) -> bool | np.ndarray:
        return (self.required & (count == 0)) | (self.unique & (count > 1))


def decode(
    lattice: Lattice, rules: Sequence[Rule] = (), n_best: int = 1
) -> tuple[list[np.ndarray], np.ndarray, list[int]]:
    """Find the best readings among those that break the fewest rules.

    RETURNS: Each reading's spans (rows of start, end and column), the readings' scores, and the
        indexes of the rules that the first reading breaks.
    """
    k = lattice.ends.shape[1]
    active: list[int] = []
    forbid_repeats = True
    while True:
        automaton = _automaton(lattice, [rules[i] for i in active], forbid_repeats)
        paths, scores = best_paths(lattice, *automaton, n_best)
        stuck = scores[0] == -np.inf
        readings = [] if stuck else [path_spans(path, k) for path in paths]
        broken = [_broken_rules(spans, rules) for spans in readings]
        new = sorted(set().union(*broken) - set(active))
        if new:
            active += new
            # Each round costs twice the one before, so near the end it is cheaper to skip to it.
            is_affordable = 2 ** len(rules) <= min(
                MAX_STATES, _CHEAP_CELLS / lattice.emissions.size
            )
            if is_affordable and 2 * len(active) > len(rules):
                active = list(range(len(rules)))
        elif forbid_repeats and (stuck or broken[0]) and any(rules[i].unique for i in active):
            forbid_repeats = False  # not all can be met, so a repeat may be the smallest breach
        else:
            return readings, scores, broken[0]


def _broken_rules(spans: np.ndarray, rules: Sequence[Rule]) -> list[int]:
    columns = spans[:, 2].tolist()
    return [i for i, rule in enumerate(rules) if rule.broken(sum(map(columns.count, rule.columns)))]


def _automaton(
    lattice: Lattice, rules: Sequence[Rule], forbid_repeats: bool
) -> tuple[np.ndarray, np.ndarray]:
    """A state holds one digit for each rule: its count of spans, up to the last that matters."""
    bases = [3 if rule.unique and not forbid_repeats else 2 for rule in rules]
    n_states = 1
    for base in bases:
        n_states *= base
    if rules and (n_states > MAX_STATES or n_states * lattice.emissions.size > MAX_CELLS):
        raise ValueError(
            f"Too much work to decode {len(rules)} required and unique rules exactly over "
            f"{len(lattice.emissions)} tokens and {lattice.ends.shape[1]} slots (the limits are "
            f"{MAX_STATES:,} rule states and {MAX_CELLS:,} lattice cells). "
            "Use fewer rules, fewer permitted slots or a shorter text."
        )
    states = np.arange(n_states)
    moves = np.repeat(states[:, None], lattice.ends.shape[1], axis=1)
    forbidden = np.zeros(moves.shape, bool)
    unmet = np.zeros(n_states, np.int64)
    place = 1
    for rule, base in zip(rules, bases, strict=True):
        count = states // place % base
        unmet += rule.broken(count)
        for column in rule.columns:
            moves[:, column] += place * (count < base - 1)
            if rule.unique and forbid_repeats:
                forbidden[:, column] |= count == 1
        place *= base
    moves[forbidden] = -1
    return moves, unmet
