"""The loss of a head that scores each word's tags."""

import numpy as np

from ...crf.weights import model_tags
from ...kernels.jit import kernel


def tag_loss(
    scores: np.ndarray,
    offsets: np.ndarray,
    tags: np.ndarray,
    ranges: np.ndarray,
    labels: np.ndarray,
) -> tuple[float, np.ndarray]:
    """Compute the cross-entropy of the words whose tag is known, and its gradient.

    ranges, labels: Each query's range of `labels` has those among whose tags it chooses.
    """
    weights = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -60))
    return _tag_gradient(weights, offsets, tags, ranges, labels)


@kernel
def _tag_gradient(
    weights: np.ndarray,
    offsets: np.ndarray,
    tags: np.ndarray,
    ranges: np.ndarray,
    labels: np.ndarray,
) -> tuple[float, np.ndarray]:
    loss, gradient = 0.0, np.zeros_like(weights)
    for query in range(len(ranges)):
        permitted = model_tags(labels[ranges[query, 0] : ranges[query, 1]])
        for word in range(offsets[query], offsets[query + 1]):
            if tags[word] >= 0:
                total = 0.0
                for tag in permitted:
                    total += weights[word, tag]
                scale = 1 / total
                for tag in permitted:
                    # Flushed to zero: denormal numbers would slow every product that follows.
                    share = weights[word, tag] * scale
                    gradient[word, tag] = share if share > 1e-9 else 0.0
                loss -= np.log(weights[word, tags[word]] * scale)
                gradient[word, tags[word]] -= 1
    return loss, gradient
