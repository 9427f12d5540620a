"""Paired bootstrap intervals on a difference in F1."""

from collections.abc import Iterable, Sequence

import numpy as np

N_RESAMPLES = 1000


def paired_difference(
    first: np.ndarray, second: np.ndarray, domains: Iterable[Sequence[int]]
) -> dict[str, dict[str, float]]:
    """Resample each domain's queries, the same ones for both methods.

    first, second (ndarray): Right, predicted and gold spans of each query: (n_queries, 3).
    domains: The rows of each domain.
    RETURNS: For "micro" F1 and the per-domain "mean", the "difference" first - second, and the
        "low" and "high" ends of its 95% percentile interval.
    """
    generator, both = np.random.default_rng(0), np.hstack([first, second])
    totals = []
    for rows in domains:
        # Few rows of counts are distinct, so drawing how often each occurs is much quicker.
        kinds, observed = np.unique(both[rows], axis=0, return_counts=True)
        drawn = generator.multinomial(len(rows), observed / len(rows), N_RESAMPLES)
        totals.append(np.vstack([observed, drawn]) @ kinds)
    counts = np.array(totals).reshape(len(totals), 1 + N_RESAMPLES, 2, 3)
    scored = counts[counts[:, 0, 0, 2] > 0]
    scores = {
        "micro": _f1(counts.sum(axis=0)),
        "mean": _f1(scored).sum(axis=0) / max(len(scored), 1),
    }
    intervals = {}
    for name, f1 in scores.items():
        differences = f1[:, 0] - f1[:, 1]
        low, high = np.quantile(differences[1:], [0.025, 0.975]).tolist()
        intervals[name] = {"difference": float(differences[0]), "low": low, "high": high}
    return intervals


def _f1(counts: np.ndarray) -> np.ndarray:
    return 2 * counts[..., 0] / np.maximum(counts[..., 1] + counts[..., 2], 1)
