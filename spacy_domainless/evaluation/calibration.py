"""How well probabilities match the rate at which predictions are right."""

from collections.abc import Sequence

import numpy as np

N_BINS = 10


def calibration(
    outcomes: Sequence[tuple[float, bool]],
) -> tuple[float | None, list[dict[str, float]]]:
    """Bin predictions by probability, in bins of equal width.

    outcomes (Sequence[tuple[float, bool]]): Each prediction's probability, and if it was right.
    RETURNS: The expected calibration error, which is the mean gap between a bin's confidence and
        its accuracy, weighted by size; and the bins that are not empty.
    """
    if not outcomes:
        return None, []
    probabilities, right = np.array(outcomes, dtype=np.float64).T
    bin_of = np.minimum((probabilities * N_BINS).astype(int), N_BINS - 1)
    bins: list[dict[str, float]] = [
        {
            "confidence": float(probabilities[inside].mean()),
            "accuracy": float(right[inside].mean()),
            "count": int(inside.sum()),
        }
        for inside in (bin_of == i for i in np.unique(bin_of))
    ]
    gap = sum(b["count"] * abs(b["confidence"] - b["accuracy"]) for b in bins)
    return gap / len(outcomes), bins
