"""From scores to probabilities that leave room for "none of these", and fitting their scale."""

from typing import NamedTuple

import numpy as np

from ....kernels.jit import inlined, kernel

_MISLABELLED = 1e-3  # no query is taken to be less likely than this
_REJECTED = 0.05  # of the right answers, by the fitted threshold
_HIGHEST_THRESHOLD = 0.7
_PRIOR = np.array([14.0, 300.0, 20.0])  # the cost of leaving it: see `fit_scale`
_NOT_A_CHOICE = -np.inf


class Scale(NamedTuple):
    """An intent's logit is `sharpness * sqrt(score) + network_weight * its network logit`, where
    the network's best intent counts as 0. That of "none of these" is `sharpness * bar`.
    """

    sharpness: float
    bar: float
    network_weight: float


class Caution(NamedTuple):
    """How much room a fitted scale leaves for "none of these"."""

    unrelated_share: float  # imagined out-of-scope queries for each real one
    lowest_bar: float  # what the fitted bar is raised to
    lowest_threshold: float


@inlined
def fill_probabilities(
    out: np.ndarray, scores: np.ndarray, network: np.ndarray, scale: tuple
) -> float:
    """Compute one query's probabilities. RETURNS: What is left for "none of these".

    scores: The machine's. An intent that the query may not have scores -inf.
    network: The network's logit for each intent, or NaN for one that it has not learnt.
    """
    sharpness, bar, network_weight = scale
    best = -np.inf
    for intent in range(len(out)):
        best = network[intent] if network[intent] > best else best
    top = none = sharpness * bar
    for intent in range(len(out)):
        lag = network[intent] - best if network[intent] < best else 0.0
        logit = sharpness * np.sqrt(max(scores[intent], 0)) + network_weight * lag
        out[intent] = logit if scores[intent] > _NOT_A_CHOICE else _NOT_A_CHOICE
        top = max(top, out[intent])
    total = none = np.exp(none - top)
    for intent in range(len(out)):
        out[intent] = np.exp(np.float32(out[intent] - top))
        total += out[intent]
    for intent in range(len(out)):
        out[intent] /= total
    return none / total


@kernel
def _probabilities(scores: np.ndarray, network: np.ndarray, scale: tuple) -> np.ndarray:
    out = np.empty(scores.shape)
    for query in range(len(out)):
        fill_probabilities(out[query], scores[query], network[query], scale)
    return out


def fit_scale(
    scores: np.ndarray, network: np.ndarray, intents: np.ndarray, prior: Scale, caution: Caution
) -> tuple[Scale, float]:
    """Fit a scale and a threshold on queries that neither the machine nor the network has learnt.

    Without its own intent, each query also stands in for one that is out of scope.

    prior: What a few queries should not change much.
    RETURNS: The scale, and the lowest probability that should be accepted.
    """
    rows, unrelated = np.arange(len(intents)), scores.copy()
    unrelated[rows, intents] = _NOT_A_CHOICE
    silent = np.zeros_like(network)  # the network would disown every other intent
    start = np.array([np.log(prior.sharpness), prior.bar, prior.network_weight])

    def scale_at(point: np.ndarray) -> Scale:
        return Scale(float(np.exp(point[0])), float(point[1]), max(float(point[2]), 0.0))

    def loss(point: np.ndarray) -> float:
        own = _probabilities(scores, network, (*scale_at(point),))[rows, intents]
        none = 1 - _probabilities(unrelated, silent, (*scale_at(point),)).sum(axis=1)
        fit = np.log(own + _MISLABELLED) + caution.unrelated_share * np.log(none + _MISLABELLED)
        return _PRIOR @ (point - start) ** 2 - fit.sum()

    point, lowest = start.copy(), loss(start)
    steps = np.diag([0.3, 0.06, 0.2])[: 3 if network.any() else 2]
    for size in (1.0, 0.4, 0.15):
        for step in (*steps, *-steps):
            while (tried := loss(point + size * step)) < lowest:
                point, lowest = point + size * step, tried
    point[1] = max(point[1], caution.lowest_bar)
    probabilities = _probabilities(scores, network, (*scale_at(point),))
    right = probabilities.max(axis=1)[probabilities.argmax(axis=1) == intents]
    # Two imagined answers keep a handful of lucky ones from setting a high threshold.
    floor = caution.lowest_threshold
    threshold = np.quantile([*right, floor, floor], _REJECTED)
    return scale_at(point), round(float(np.clip(threshold, floor, _HIGHEST_THRESHOLD)), 2)
