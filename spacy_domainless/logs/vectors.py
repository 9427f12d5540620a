"""Vectors of queries, whose dot product says how alike two queries are."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import log
from zlib import crc32

import numpy as np

WIDTH = 1024
_BLOCK = 256  # rows that are compared with all the others at once


def words_of(text: str) -> list[str]:
    """The words of a text in lower case, with every number made the same."""
    return re.findall(r"\w+", re.sub(r"\d+", "0", text.casefold()))


def spelling_vectors(texts: Sequence[str]) -> np.ndarray:
    """Hash the TF-IDF of each text's words and runs of letters.

    RETURNS (ndarray): Unit rows, or zeros for a text with no words: (n_texts, WIDTH).
    """
    uses = Counter(term for text in texts for term in set(_terms(text)))
    vectors = np.zeros((len(texts), WIDTH), dtype=np.float32)
    for row, text in zip(vectors, texts, strict=True):
        for term in dict.fromkeys(_terms(text)):
            code = crc32(term.encode())
            # With a random sign, terms that share a column cancel out on average.
            row[code % WIDTH] += (1 + log(len(texts) / uses[term])) * (1 if code >> 31 else -1)
    return unit_rows(vectors)


def nearest_neighbours(vectors: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Find the rows most like each row. They include the row itself, and are in no order.

    RETURNS: Their numbers and their cosines, each of shape (n_rows, count) or narrower.
    """
    count = min(count, len(vectors))
    rows = np.empty((len(vectors), count), dtype=np.intp)
    cosines = np.empty((len(vectors), count), dtype=np.float32)
    for start in range(0, len(vectors), _BLOCK):
        part = slice(start, start + _BLOCK)
        block = vectors[part] @ vectors.T
        np.fill_diagonal(block[:, part], 2)
        rows[part] = np.argpartition(block, -count, axis=1)[:, -count:]
        cosines[part] = np.take_along_axis(block, rows[part], axis=1)
    return rows, np.minimum(cosines, 1)


def unit_rows(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


def _terms(text: str) -> Iterator[str]:
    for word in words_of(text):
        padded = f" {word} "
        yield padded
        # Pairs of characters serve the scripts that have no spaces.
        size = 4 if max(word) < "\u0e00" else 2
        yield from (padded[i : i + size] for i in range(len(padded) - size + 1))
