"""Thresholds that differ from query to query, predicted from its most probable slots.

"minimum" is the paper's. An SVM regressor aims at the lowest probability that a training query
gives one of its gold slots, so it lands too high about half the time, and a miss deletes a slot.
"quantile" repairs that: a linear regressor aims at a low quantile of it on held-out queries.

Arrays have shape (n_queries, n_slots). A fitted regressor is a dict of JSON values.
"""

from typing import Any

import numpy as np

KINDS = ("minimum", "quantile")
_SVR_INPUTS, _QUANTILE_INPUTS = 8, 4
_SVR_QUERIES = 10_000  # fitting takes time in their square
_FEWEST_HELD_OUT = 300
_TINY = 1e-12

Regressor = dict[str, Any]


def load_svr() -> Any:
    try:
        from sklearn.svm import SVR
    except ImportError:
        raise ImportError(
            'The threshold "minimum" needs scikit-learn. In a checkout, run: pip install ".[paper]"'
        ) from None
    return SVR


def _highest(logits: np.ndarray, count: int) -> np.ndarray:
    """Each query's highest logits, in order. With too few slots the last is repeated."""
    ordered = -np.sort(-logits.astype(np.float64), axis=1)
    return ordered[:, np.minimum(np.arange(count), logits.shape[1] - 1)]


def _sigmoid(logits: np.ndarray) -> np.ndarray:
    return np.exp(-np.logaddexp(0, -logits))


def _lowest_gold(logits: np.ndarray, is_gold: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The logits of the queries that have slots, and for each the lowest of a gold slot."""
    rows = is_gold.any(axis=1)
    return logits[rows], np.where(is_gold, logits, np.inf)[rows].min(axis=1, initial=np.inf)


def fit_minimum(logits: np.ndarray, is_gold: np.ndarray) -> Regressor | None:
    logits, lowest = _lowest_gold(logits, is_gold)
    if not len(lowest):
        return None
    sample = slice(None, None, 1 + (len(lowest) - 1) // _SVR_QUERIES)
    X = _sigmoid(_highest(logits[sample], _SVR_INPUTS))
    gamma = 1 / max(X.shape[1] * X.var(), _TINY)  # scikit-learn's default
    svr = load_svr()(gamma=gamma).fit(X, _sigmoid(lowest[sample]))
    return {
        "vectors": svr.support_vectors_.round(6).tolist(),
        "weights": svr.dual_coef_[0].tolist(),
        "bias": float(svr.intercept_[0]),
        "gamma": float(gamma),
    }


def fit_quantile(logits: np.ndarray, is_gold: np.ndarray, recall: float) -> Regressor | None:
    """recall: The share of queries with slots that should keep them all."""
    logits, lowest = _lowest_gold(logits, is_gold)
    if len(lowest) < _FEWEST_HELD_OUT:
        return None
    X = np.column_stack([_highest(logits, _QUANTILE_INPUTS), np.ones(len(logits))])
    # Least squares, reweighted until it minimizes the pinball loss.
    importance = np.ones(len(X))
    for _ in range(200):
        weighted = X.T * importance
        weights = np.linalg.solve(weighted @ X + np.eye(X.shape[1]) * 1e-3, weighted @ lowest)
        residuals = lowest - X @ weights
        importance = np.where(residuals < 0, recall, 1 - recall) / np.maximum(abs(residuals), 1e-3)
    bias = weights[-1] + np.quantile(residuals, 1 - recall, method="lower") - 1e-4
    return {"weights": weights[:-1].tolist(), "bias": float(bias)}


class QueryThreshold:
    """A fitted regressor, ready to use."""

    def __init__(self, kind: str, regressor: Regressor) -> None:
        self.kind, self.bias = kind, float(regressor["bias"])
        self.weights = np.array(regressor["weights"], np.float64)
        if kind == "minimum":
            self.gamma = float(regressor["gamma"])
            shape = len(self.weights), _SVR_INPUTS
            self.vectors = np.array(regressor["vectors"], np.float64).reshape(shape)
        else:
            self.weights = self.weights.reshape(_QUANTILE_INPUTS)

    def lowest_logits(self, logits: np.ndarray) -> np.ndarray:
        """For each query, the lowest logit that a kept slot may have."""
        if self.kind == "quantile":
            return _highest(logits, _QUANTILE_INPUTS) @ self.weights + self.bias
        X, V = _sigmoid(_highest(logits, _SVR_INPUTS)), self.vectors
        distances = np.square(X).sum(axis=1)[:, None] - 2 * X @ V.T + np.square(V).sum(axis=1)
        threshold = (np.exp(-self.gamma * distances) @ self.weights + self.bias).clip(
            _TINY, 1 - _TINY
        )
        return np.log(threshold) - np.log1p(-threshold)

    def prune(self, logits: np.ndarray, is_intent: np.ndarray) -> float:
        """Set the logits of the slots that are not kept to -inf.

        RETURNS: A fixed threshold that keeps all the others.
        """
        logits[~is_intent & (logits < self.lowest_logits(logits[:, ~is_intent])[:, None])] = -np.inf
        return float(np.finfo(np.float64).tiny)
