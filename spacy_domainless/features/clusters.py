"""Word clusters as an index from a word's key to its path in the cluster tree."""

from collections.abc import Mapping

import numpy as np

from ..kernels.index import build_index
from .words import LOWER, encode_words

PATH_BITS = 20


def cluster_index(paths: Mapping[str, str]) -> np.ndarray:
    """Index bit strings by word. A payload has a leading 1, then the path padded to `PATH_BITS`."""
    paths = {word: bits for word, bits in paths.items() if word.strip()}
    keys = encode_words([list(paths)]).attributes[:, LOWER].copy()
    payloads = [int("1" + bits[:PATH_BITS].ljust(PATH_BITS, "0"), 2) for bits in paths.values()]
    return build_index(keys, np.array(payloads, np.int64), len(keys))
