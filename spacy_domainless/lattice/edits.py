"""Edits to a lattice: pooled columns, favoured spans, closed columns and pins.

Spans are pairs of start and end token. Apply the edits in the order of this file.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from .layout import Lattice

Range = tuple[int, int]


def pool_columns(lattice: Lattice, groups: Sequence[Sequence[int]]) -> Lattice:
    """A lattice with one column for each group of columns, which has their summed probability.

    A column may serve several groups. A group of none scores as O does, until a pin or a listed
    value says more.
    """
    k = lattice.ends.shape[1]
    first = np.array([1 + group[0] if group else 0 for group in groups], np.int64)
    tags = np.concatenate([[0], first, np.where(first > 0, first + k, 0)])
    n = len(groups)
    emissions = lattice.emissions.take(tags, axis=1)
    extend = lattice.extend[tags]
    enter = lattice.enter[tags]
    pooled = [(1 + i, 1 + np.array(group)) for i, group in enumerate(groups) if len(group) > 1]
    for begin, members in pooled:
        for tag, sources in ((begin, members), (begin + n, members + k)):
            emissions[:, tag] = np.logaddexp.reduce(lattice.emissions[:, sources], axis=1)
            extend[tag] = lattice.extend[sources].mean()
            enter[tag] = lattice.enter[sources].mean(axis=0)
    entering = enter.take(tags[: n + 1], axis=1)
    for begin, members in pooled:
        entering[:, begin] = enter[:, members].mean(axis=1)
    return Lattice(emissions, np.zeros((len(emissions), n), np.float32), entering, extend)


def favour_spans(lattice: Lattice, column: int, bonuses: Iterable[tuple[Range, float]]) -> None:
    """Give each span its bonus, in equal shares for its tokens and for ending where it does."""
    n_tokens, k = lattice.ends.shape
    shares = np.zeros((3, n_tokens), np.float32)
    begins, insides, ends = shares
    for (start, end), bonus in bonuses:
        share = bonus / (end - start + 1)
        begins[start] = max(begins[start], share)
        np.maximum(insides[start + 1 : end], share, out=insides[start + 1 : end])
        ends[end - 1] = max(ends[end - 1], share)
    lattice.emissions[:, 1 + column] += begins
    lattice.emissions[:, 1 + k + column] += insides
    lattice.ends[:, column] += ends


def separate_overlaps(spans: Iterable[Range]) -> list[list[Range]]:
    """Deal spans into the fewest groups without overlaps. Each group needs a column of its own."""
    groups: list[list[Range]] = []
    for span in sorted(set(spans)):
        group = next((group for group in groups if group[-1][1] <= span[0]), None)
        if group is None:
            groups.append([span])
        else:
            group.append(span)
    return groups


def close_column(lattice: Lattice, column: int, spans: Iterable[Range]) -> None:
    """Let a column take only these spans, which must not overlap."""
    n_tokens, k = lattice.ends.shape
    masks = np.full((3, n_tokens), -np.inf, np.float32)
    for start, end in spans:
        masks[0, start] = masks[1, start + 1 : end] = masks[2, end - 1] = 0
    lattice.emissions[:, 1 + column] += masks[0]
    lattice.emissions[:, 1 + k + column] += masks[1]
    lattice.ends[:, column] += masks[2]


def pin_span(lattice: Lattice, span: Range, columns: Sequence[int]) -> None:
    """Make every path have exactly this span, in one of these columns."""
    start, end = span
    k = lattice.ends.shape[1]
    begins = 1 + np.array(columns)
    mask = np.full((end - start, 2 * k + 1), -np.inf, np.float32)
    mask[0, begins] = mask[1:, begins + k] = 0
    lattice.emissions[start:end] += mask
    lattice.emissions[end : end + 1, k + 1 :] = -np.inf
