"""The loss of a head that scores each query's slots and intents."""

import numpy as np

from ...kernels.jit import kernel


@kernel
def query_loss(
    logits: np.ndarray, truth: np.ndarray, is_intent: np.ndarray, gradient: np.ndarray
) -> float:
    """Sum a logistic loss for each slot and a softmax loss for the intents; fill `gradient`.

    truth: The target probability of each output, or -1 if it is unknown.
    """
    top, total, loss = -np.inf, 0.0, 0.0
    for output in range(len(logits)):
        top = max(top, logits[output]) if is_intent[output] else top
    for output in range(len(logits)):
        logit = logits[output] - top if is_intent[output] else logits[output]
        gradient[output] = np.exp(min(max(logit, -20.0), 20.0))
        total += gradient[output] if is_intent[output] else 0.0
    for output in range(len(logits)):
        odds, target = gradient[output], truth[output]
        probability = odds / (total if is_intent[output] else 1 + odds)
        gradient[output] = probability - target if target >= 0 else 0.0
        if target > 0:
            loss -= target * np.log(probability)
        if not is_intent[output] and 0 <= target < 1:
            loss += (1 - target) * np.log1p(odds)
    return loss


@kernel
def batch_loss(
    logits: np.ndarray, truths: np.ndarray, is_intent: np.ndarray
) -> tuple[float, np.ndarray]:
    loss, gradient = 0.0, np.empty_like(logits)
    for query in range(len(logits)):
        loss += query_loss(logits[query], truths[query], is_intent, gradient[query])
    return loss, gradient
