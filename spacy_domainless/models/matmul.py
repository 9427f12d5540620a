"""A matrix product that kernels can call. `np.dot` in a kernel would need SciPy's BLAS."""

import numpy as np

from ..jit import inlined, vectorized


@inlined
def _row(matrix: np.ndarray, i: int) -> np.ndarray:
    return matrix[np.uint64(i)]


@vectorized
def add_products(
    out: np.ndarray, out_rows: np.ndarray, X: np.ndarray, rows: np.ndarray, W: np.ndarray
) -> None:
    """`out[out_rows] += X[rows] @ W`, where the height of `W` is a multiple of 4.

    Two rows of `X` meet four of `W` at a time, which keeps the multipliers busy between loads.
    """
    spare = np.zeros(W.shape[1], out.dtype)
    for i in range(0, len(rows), 2):
        paired = i + 1 < len(rows)
        x, y = _row(X, rows[i]), _row(X, rows[i + paired])
        first = _row(out, out_rows[i])
        second = _row(out, out_rows[i + 1]) if paired else spare
        for k in range(0, len(W), 4):
            x0, x1, x2, x3 = x[k], x[k + 1], x[k + 2], x[k + 3]
            y0, y1, y2, y3 = y[k], y[k + 1], y[k + 2], y[k + 3]
            for j in range(W.shape[1]):
                w0, w1, w2, w3 = W[k, j], W[k + 1, j], W[k + 2, j], W[k + 3, j]
                first[j] += x0 * w0 + x1 * w1 + x2 * w2 + x3 * w3
                second[j] += y0 * w0 + y1 * w1 + y2 * w2 + y3 * w3
