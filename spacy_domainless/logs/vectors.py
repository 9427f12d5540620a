"""Vectors of queries, whose dot product says how alike two queries are."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain
from zlib import crc32

import numpy as np

WIDTH = 1024
_FIRST_UNSPACED = "\u0e00"  # Thai. The scripts from here on are mostly written without spaces.
_BLOCK = 256  # rows that are compared with all the others at once


def words_of(text: str) -> list[str]:
    """The words of a text in lower case, with every number made the same."""
    return re.findall(r"\w+", re.sub(r"\d+", "0", text.casefold()))


def spelling_vectors(texts: Sequence[str]) -> np.ndarray:
    """Hash the TF-IDF of each text's words and runs of letters.

    RETURNS (ndarray): Unit rows, or zeros for a text with no words: (n_texts, WIDTH).
    """
    hashed = cache(_hash_terms)
    terms = [{code for word in words_of(text) for code in hashed(word)} for text in texts]
    codes = np.fromiter(chain.from_iterable(terms), dtype=np.int64)
    rows = np.repeat(np.arange(len(texts)), np.fromiter(map(len, terms), dtype=np.intp))
    _, term_of, uses = np.unique(codes, return_inverse=True, return_counts=True)
    # With a random sign, terms that share a column cancel out on average.
    weights = (1 + np.log(len(texts) / uses[term_of])) * np.where(codes >> 31, 1, -1)
    vectors = np.zeros((len(texts), WIDTH), dtype=np.float32)
    np.add.at(vectors, (rows, codes % WIDTH), weights.astype(np.float32))
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return vectors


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


def _hash_terms(word: str) -> list[int]:
    padded = f" {word} "
    size = 4 if max(word) < _FIRST_UNSPACED else 2
    runs = (padded[i : i + size] for i in range(len(padded) - size + 1))
    return [crc32(term.encode()) for term in (padded, *runs)]
