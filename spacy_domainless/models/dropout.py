"""Dropout, drawn from NumPy's global generator, which spaCy seeds."""

import numpy as np


def dropout_mask(shape: tuple[int, ...], rate: float) -> np.ndarray | np.float32:
    """Draw a factor for each cell: 0 if it is dropped, and `1 / (1 - rate)` if it is kept."""
    if not rate:
        return np.float32(1)
    draws = np.frombuffer(np.random.bytes(int(np.prod(shape))), np.uint8).reshape(shape)
    return (draws >= round(256 * rate)) * np.float32(1 / (1 - rate))


def new_generator() -> np.ndarray:
    """The state of a generator for kernels: see `crf.linear.draw`."""
    return np.random.randint(0, 2**62, 1, dtype=np.int64)
