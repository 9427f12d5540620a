"""What a lattice is.

A lattice has `k` columns, usually one for each permitted slot, and `2k + 1` tags: O is tag 0,
column `c` begins a span with tag `1 + c` and continues it with tag `1 + k + c`. Only legal BIO
transitions have a place in the arrays. Scores add up along a path, and `-inf` forbids.
"""

from typing import NamedTuple

import numpy as np

from ..kernels.jit import inlined, kernel


class Lattice(NamedTuple):
    """The float32 scores of one query of at least one token."""

    emissions: np.ndarray  # (n_tokens, 2k + 1)
    ends: np.ndarray  # (n_tokens, k): for a span of this column whose last token is this one
    enter: np.ndarray  # (2k + 1, k + 1): from any tag (row) to O or a B tag
    extend: np.ndarray  # (2k + 1,): from a B or I tag to its column's I tag; [0] is unused


@inlined
def column_of(tag: int, k: int) -> int:
    """The column of a B or I tag."""
    return tag - 1 if tag <= k else tag - 1 - k


@kernel
def path_spans(path: np.ndarray, k: int) -> np.ndarray:
    """The spans of a path of tags, as rows of start, end and column."""
    spans = np.empty((len(path), 3), np.int64)
    count = 0
    for t in range(len(path)):
        if 0 < path[t] <= k:
            spans[count, 0] = t
            spans[count, 2] = path[t] - 1
            count += 1
        if path[t] > 0:
            spans[count - 1, 1] = t + 1
    return spans[:count]
