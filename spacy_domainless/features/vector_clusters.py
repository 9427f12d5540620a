"""A cluster tree over word vectors, in the form of Brown's: a string of bits for each word."""

from collections.abc import Sequence

import numpy as np

from .clusters import PATH_BITS

_WORDS_EACH = 64  # in a cluster, on average
_ROUNDS = 5
_BLOCK = 4000  # words whose similarities are held at once


def cluster_vectors(words: Sequence[str], vectors: np.ndarray) -> dict[str, str]:
    """K-means by cosine, then a tree over the centres.

    words: The most frequent first.
    vectors: One of unit length for each word.
    """
    if len(words) < 2 * _WORDS_EACH:
        return {}
    # Frequent words get the most centres, and so the finest clusters.
    starts = np.linspace(0, 1, len(words) // _WORDS_EACH, endpoint=False) ** 1.5 * len(words)
    centres = vectors[starts.astype(int)]
    for _ in range(_ROUNDS):
        blocks = np.split(vectors, range(_BLOCK, len(vectors), _BLOCK))
        found = np.concatenate([(block @ centres.T).argmax(axis=1) for block in blocks])
        kept, clusters = np.unique(found, return_inverse=True)
        centres = np.stack([vectors[found == cluster].sum(axis=0) for cluster in kept])
        centres /= np.linalg.norm(centres, axis=1, keepdims=True) + 1e-9
    paths = _tree(centres, np.arange(len(centres)), "")
    return {word: paths[cluster] for word, cluster in zip(words, clusters.tolist(), strict=True)}


def _tree(centres: np.ndarray, rows: np.ndarray, path: str) -> dict[int, str]:
    """Split in two, again and again, across the direction in which the centres differ most."""
    centred = centres[rows] - centres[rows].mean(axis=0)
    direction = centred[0]
    for _ in range(2 * _ROUNDS):
        direction = np.sign(centred @ direction) @ centred
    side = centred @ direction > 0
    if side.all() or not side.any() or len(path) == PATH_BITS:
        return dict.fromkeys(rows.tolist(), path)
    return _tree(centres, rows[~side], path + "0") | _tree(centres, rows[side], path + "1")
