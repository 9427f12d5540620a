"""How alike two queries are by the vectors of a frozen encoder, which are kept as bytes."""

import numpy as np

from ....kernels.jit import vectorized

SHARE = 0.75  # of the likeness of two queries. The n-grams have the rest.
_SHARPNESS = 2.5


def to_bytes(vectors: np.ndarray) -> np.ndarray:
    """Round each row to int8. Only its direction matters."""
    largest = abs(vectors).max(axis=1, keepdims=True, initial=1e-9)
    return np.rint(127 * vectors / largest).astype(np.int8)


def inverse_lengths(vectors: np.ndarray) -> np.ndarray:
    squares = np.einsum("ij,ij->i", vectors, vectors, dtype=np.float32)
    return 1 / np.sqrt(np.maximum(squares, 1e-12))


def unit_rows(vectors: np.ndarray) -> np.ndarray:
    return vectors * inverse_lengths(vectors)[:, None]


def likeness(some: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Compare rows of unit length: `SHARE` for the same direction, and falling towards 0."""
    cosines = some @ others.T
    cosines *= _SHARPNESS
    cosines += np.float32(np.log(SHARE) - _SHARPNESS)
    return np.exp(cosines, out=cosines)


@vectorized
def add_vector_scores(
    scores: np.ndarray,
    queries: np.ndarray,
    examples: np.ndarray,
    scales: np.ndarray,
    pairs: np.ndarray,
    duals: np.ndarray,
) -> None:
    """Add to each intent's score the `likeness` of each example, times its dual weight.

    Unlike a matrix product, this gives a query the same sums in any batch.

    examples, scales: The int8 vectors of the examples, and their `inverse_lengths`.
    pairs: The example and the intent of each of `duals`, in the order of the examples.
    """
    for query in range(len(queries)):
        vector, total = queries[query], np.float32(1e-12)
        for j in range(len(vector)):
            total += vector[j] * vector[j]
        scale, last, alike = 1 / np.sqrt(total), -1, 0.0
        for i in range(len(duals)):
            if pairs[i, 0] != last:
                last, total = pairs[i, 0], np.float32(0)
                example = examples[last]
                for j in range(len(vector)):
                    total += vector[j] * np.float32(example[j])
                alike = SHARE * np.exp(_SHARPNESS * (total * scale * scales[last] - 1))
            scores[query, pairs[i, 1]] += alike * duals[i]
