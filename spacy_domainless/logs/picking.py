"""Choosing the queries whose annotation would teach a model most."""

import heapq
from collections.abc import Sequence

import numpy as np

from ..results import Result
from .vectors import nearest_neighbours

NEIGHBOURS = 50
SHARPNESS = 2  # a query stands for another by their cosine to this power


def doubt(result: Result) -> float:
    """From 0 to 1: how close the model came to another intent, or to other slots."""
    first, second, *_ = [*(score for _, score in result.intents), 0.0, 0.0]
    intent_doubt = second / first if first else 0.0
    return 1 - (1 - intent_doubt) * result.readings[0].score


def pick_unlike(weights: Sequence[float], vectors: np.ndarray, count: int) -> list[int]:
    """Pick rows one by one, each time the one that stands for the most weight not yet stood for.

    A row stands for another as far as they are alike. So a row gains from its like, and once it is
    picked they lose their worth. This is the greedy solution of facility location.

    vectors (ndarray): Unit rows: (n_rows, width).
    RETURNS (list[int]): The rows, in the order of their picking.
    """
    weight = np.asarray(weights, dtype=np.float32)
    covered = np.zeros_like(weight)
    near, cosines = nearest_neighbours(vectors, NEIGHBOURS)
    likeness = np.maximum(cosines, 0) ** SHARPNESS

    def gain(row: int) -> float:
        return float(weight[near[row]] @ np.maximum(likeness[row] - covered[near[row]], 0))

    # A gain only falls as rows are picked, so it is updated only when it comes to the top.
    queue = [(-gain(row), row) for row in range(len(weight))]
    heapq.heapify(queue)
    picked: list[int] = []
    while queue and len(picked) < count:
        _, row = heapq.heappop(queue)
        entry = (-gain(row), row)
        if queue and entry > queue[0]:
            heapq.heappush(queue, entry)
        else:
            picked.append(row)
            covered[near[row]] = np.maximum(covered[near[row]], likeness[row])
    return picked
