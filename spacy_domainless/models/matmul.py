"""A matrix product that kernels can call. `np.dot` in a kernel would need SciPy's BLAS."""

import numpy as np

from ..jit import inner_loop


@inner_loop
def add_products(
    out: np.ndarray, out_rows: np.ndarray, X: np.ndarray, rows: np.ndarray, W: np.ndarray
) -> None:
    """`out[out_rows] += X[rows] @ W`, where the height of `W` is a multiple of 4.

    Two rows of `X` meet four of `W` at a time, which keeps the multipliers busy between loads.
    """
    for i in range(0, len(rows), 2):
        other = min(i + 1, len(rows) - 1)
        x, y, first, second = X[rows[i]], X[rows[other]], out[out_rows[i]], out[out_rows[other]]
        for k in range(0, len(W), 4):
            x0, x1, x2, x3 = x[k], x[k + 1], x[k + 2], x[k + 3]
            y0, y1, y2, y3 = y[k], y[k + 1], y[k + 2], y[k + 3]
            w0, w1, w2, w3 = W[k], W[k + 1], W[k + 2], W[k + 3]
            if other == i:
                for j in range(len(w0)):
                    first[j] += x0 * w0[j] + x1 * w1[j] + x2 * w2[j] + x3 * w3[j]
            else:
                for j in range(len(w0)):
                    a, b, c, d = w0[j], w1[j], w2[j], w3[j]
                    first[j] += x0 * a + x1 * b + x2 * c + x3 * d
                    second[j] += y0 * a + y1 * b + y2 * c + y3 * d
