"""The pipeline's word vectors, as an input to the LSTM."""

import numpy as np
from spacy.strings import hash_string  # type: ignore[attr-defined]
from thinc.api import to_numpy

from ..batch import Batch


def word_vectors(batch: Batch, width: int | None = None) -> np.ndarray:
    """Give a unit vector for each word, as written or else in lower case, or zeros."""
    vectors = batch[0].vocab.vectors
    if not vectors.size or width not in (None, vectors.shape[1]):
        raise ValueError(
            f"This model reads word vectors{f' of width {width}' if width else ''}, which the "
            "pipeline lacks. Set `vectors` under [initialize] to the ones that it needs."
        )
    words = [word for query in range(len(batch)) for word in batch.word_texts(query)]
    if vectors.mode == "floret":
        found = to_numpy(vectors.get_batch(words))
    else:
        row = vectors.key2row.get
        rows = np.array([row(key, -1) for key in map(hash_string, words)], int)
        for i in np.flatnonzero(rows < 0).tolist():
            rows[i] = row(hash_string(words[i].lower()), -1)
        found = to_numpy(vectors.data[rows])
        found[rows < 0] = 0
    return found / np.sqrt(np.einsum("ij,ij->i", found, found) + 1e-12)[:, None]


def projection(n_in: int, n_out: int) -> np.ndarray:
    """A fixed random map that takes unit vectors to the scale of trained embeddings."""
    return np.random.default_rng(0).normal(0, 0.3, (n_in, n_out)).astype(np.float32)
