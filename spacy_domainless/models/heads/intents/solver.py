"""Fitting a support vector machine for each intent, by coordinate descent on the dual problem.

The loss is a squared hinge: an example should score at least 1 for its own intent, and at most
`_FLOOR` for any other. There is no intercept, so a query that is like no example scores about 0
for every intent. That is what marks it as out of scope.
"""

import numpy as np

from ....kernels.jit import vectorized
from .ngrams import Features
from .vectors import SHARE, likeness

_FLOOR = 0.1
_SMALLEST_STEP = 1e-3
_PASSES = 12  # over all the examples
_BLOCK = 1500  # examples whose likeness to all the others is held at once
_ROUNDS = 3  # over the blocks, if there are several
_NO_MATRIX = np.zeros((0, 0), np.float32)


def solve(
    features: Features,
    vectors: np.ndarray,
    intents: np.ndarray,
    duals: np.ndarray,
    unsettled: np.ndarray | None = None,
) -> np.ndarray:
    """Improve `duals` in place, and give the weights of the n-grams: (n_columns, n_intents).

    vectors: A row of unit length for each example, or rows with no cells.
    intents: The column of `duals` that each example belongs to. Any other number means none.
    duals: (n_examples, n_intents). Zeros, or an earlier solution.
    unsettled: The only examples whose duals need to change, if that is known.
    """
    is_dense, generator = vectors.shape[1] > 0, np.random.default_rng(0)
    share, penalty = (1 - SHARE, 0.15) if is_dense else (1.0, 0.3)
    sparse = features.offsets, features.columns, features.values
    weights = np.zeros((len(features.keys), duals.shape[1]), np.float32)
    lengths = _start_weights(weights, *sparse, duals, share)
    rows = np.arange(len(duals)) if unsettled is None else unsettled
    n_blocks = -(-len(rows) // _BLOCK) if is_dense else 1
    n_rounds = _ROUNDS if n_blocks > 1 else 1
    for _ in range(n_rounds):
        for block in np.array_split(generator.permutation(rows), n_blocks):
            within = scores = _NO_MATRIX
            if is_dense:
                alike = likeness(vectors[block], vectors)
                within, scores = alike.take(block, axis=1), duals.T @ alike.T
            for _ in range(_PASSES // n_rounds):
                order = generator.permutation(len(block))
                state = weights, duals, scores
                _descend(*state, *sparse, lengths, within, intents, block, order, share, penalty)
    return weights


@vectorized
def _start_weights(
    weights: np.ndarray,
    offsets: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    duals: np.ndarray,
    share: float,
) -> np.ndarray:
    """Add up the weights that the duals stand for. RETURNS: Each example's squared length."""
    lengths, row = np.zeros(len(duals), np.float32), np.zeros(len(weights), np.float32)
    for i in range(len(duals)):
        for intent in range(duals.shape[1]):
            for cell in range(offsets[i], offsets[i + 1] if duals[i, intent] else 0):
                weights[columns[cell], intent] += share * duals[i, intent] * values[cell]
        for cell in range(offsets[i], offsets[i + 1]):
            row[columns[cell]] += values[cell]
        for cell in range(offsets[i], offsets[i + 1]):
            lengths[i] += row[columns[cell]] ** 2
            row[columns[cell]] = 0
    return lengths


@vectorized
def _descend(
    weights: np.ndarray,
    duals: np.ndarray,
    dense_scores: np.ndarray,
    offsets: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    lengths: np.ndarray,
    within: np.ndarray,
    intents: np.ndarray,
    block: np.ndarray,
    order: np.ndarray,
    share: float,
    penalty: float,
) -> None:
    """Give each dual of a block of examples in turn its best value, the others being fixed.

    dense_scores: (n_intents, len(block)): the vectors' part of the scores, which is kept true.
    within: The likeness of the block's examples to each other. Both are empty with no vectors.
    """
    scores, is_dense = np.empty(duals.shape[1], np.float32), len(within) > 0
    for place in order:
        i = block[place]
        for intent in range(len(scores)):
            scores[intent] = dense_scores[intent, place] if is_dense else 0
        for cell in range(offsets[i], offsets[i + 1]):
            row, value = weights[columns[cell]], values[cell]
            for intent in range(len(scores)):
                scores[intent] += value * row[intent]
        curvature = penalty + share * lengths[i] + (within[place, place] if is_dense else 0)
        for intent in range(len(scores)):
            old, is_own = duals[i, intent], intent == intents[i]
            new = old + ((1 if is_own else _FLOOR) - scores[intent] - penalty * old) / curvature
            step = np.float32((max(new, 0) if is_own else min(new, 0)) - old)
            if abs(step) < _SMALLEST_STEP:
                continue
            duals[i, intent] += step
            for cell in range(offsets[i], offsets[i + 1]):
                weights[columns[cell], intent] += share * step * values[cell]
            for other in range(len(within)):
                dense_scores[intent, other] += step * within[place, other]
