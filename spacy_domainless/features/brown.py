"""Brown clusters (Brown et al., 1992): induced from text, or read from a paths file.

Words enter a window of clusters in order of frequency. After each, the two clusters are merged
whose union loses the least mutual information between neighbouring clusters. The clusters left at
the end are merged into one tree, and a word's bit string is its cluster's path from the root.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from ..kernels.jit import kernel

MAX_CLUSTERS = 2000


def induce_clusters(sentences: Iterable[Sequence[str]], n_clusters: int) -> dict[str, str]:
    """Cluster words by their neighbours, in time proportional to words x clusters squared.

    sentences (Iterable[Sequence[str]]): Tokenized text. Words are taken as they are spelled.
    n_clusters (int): How many clusters to make. With fewer words than that, each is alone.
    RETURNS (dict[str, str]): Each word's bit string. Similar clusters share a long prefix.
    """
    if not 1 <= n_clusters <= MAX_CLUSTERS:
        raise ValueError(f"n_clusters must be between 1 and {MAX_CLUSTERS}, not {n_clusters}.")
    sentences = [sentence for sentence in sentences if len(sentence)]
    counts = Counter(word for sentence in sentences for word in sentence)
    words = sorted(counts, key=lambda word: (-counts[word], word))
    if not words:
        return {}
    boundary = len(words)
    rank = {word: i for i, word in enumerate(words)}
    ranks = [boundary]
    for sentence in sentences:
        ranks += [rank[word] for word in sentence]
        ranks.append(boundary)
    stream = np.array(ranks, dtype=np.int64)
    # A bigram is counted when the rarer of its two words enters the window.
    entry = np.where(stream == boundary, -1, stream)
    enters_with = np.maximum(entry[:-1], entry[1:])
    order = np.argsort(enters_with, kind="stable")
    starts = np.searchsorted(enters_with[order], np.arange(len(words) + 1))
    n_clusters = min(n_clusters, len(words))
    cluster_of, merges = _agglomerate(
        stream[:-1][order], stream[1:][order], starts, np.bincount(stream[1:]), n_clusters
    )
    paths = {int(merges[-1, 0]) if len(merges) else int(cluster_of[0]): ""}
    for kept, absorbed in merges[::-1].tolist():
        paths[kept], paths[absorbed] = paths[kept] + "0", paths[kept] + "1"
    return {word: paths[c] or "0" for word, c in zip(words, cluster_of.tolist(), strict=True)}


def read_paths(path: str | Path) -> dict[str, str]:
    """Read a paths file: on each line a bit string, a word and, optionally, its count.

    RETURNS (dict[str, str]): Each word's bit string.
    """
    try:
        text = Path(path).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"{path} is not UTF-8 text ({error.reason}). Save it as UTF-8.") from None
    clusters = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        fields = [field.strip() for field in line.strip().split("\t" if "\t" in line else None)]
        if len(fields) not in (2, 3) or not all(fields) or set(fields[0]) - {"0", "1"}:
            raise ValueError(
                f"{path}:{number}: expected a bit string, a word and a count, separated by tabs, "
                f"but found {line[:80]!r}."
            )
        clusters[fields[1]] = fields[0]
    if not clusters:
        raise ValueError(f"{path} holds no word clusters.")
    return clusters


@kernel
def _agglomerate(
    lefts: np.ndarray, rights: np.ndarray, starts: np.ndarray, counts: np.ndarray, n_clusters: int
) -> tuple[np.ndarray, np.ndarray]:
    """RETURNS: Each word's cluster, and the (kept, absorbed) pairs that join those into a tree."""
    n_words = len(starts) - 1
    width = n_clusters + 1
    # The last row and column are the sentence boundary: a neighbour that is never merged.
    bigrams = np.zeros((width + 1, width + 1), dtype=np.int64)
    sizes = np.zeros(width, dtype=np.int64)
    # For a < b, gain[a, b] is the rise in the sum of n log n over bigram counts if they merge.
    gain = np.zeros((width, width))
    n = np.arange(len(lefts) + 1)
    log = np.log(np.maximum(n, 1))
    xlogx = n * log
    cluster_of = np.full(n_words + 1, width, dtype=np.int64)
    free = 0
    for word in range(n_words):
        cluster_of[word] = free
        sizes[free] = counts[word]
        for i in range(starts[word], starts[word + 1]):
            bigrams[cluster_of[lefts[i]], cluster_of[rights[i]]] += 1
        _count_as_neighbour(free, 1.0, bigrams, gain, xlogx)
        _score_pairs_with(free, bigrams, gain, xlogx)
        if word < n_clusters:
            free += 1
        else:
            kept, free = _merge_cheapest(bigrams, sizes, gain, log, xlogx)
            for earlier in range(word + 1):
                if cluster_of[earlier] == free:
                    cluster_of[earlier] = kept
    merges = np.empty((n_clusters - 1, 2), dtype=np.int64)
    for i in range(n_clusters - 1):
        merges[i, 0], merges[i, 1] = _merge_cheapest(bigrams, sizes, gain, log, xlogx)
    return cluster_of[:n_words], merges


@kernel
def _merge_cheapest(
    bigrams: np.ndarray, sizes: np.ndarray, gain: np.ndarray, log: np.ndarray, xlogx: np.ndarray
) -> tuple[int, int]:
    mass = bigrams.sum(axis=0) + bigrams.sum(axis=1)
    own = mass[:-1] * log[sizes]
    lowest, kept, absorbed = np.inf, 0, 0
    for a in range(len(sizes)):
        for b in range(a + 1, len(sizes)):
            if sizes[a] and sizes[b]:
                joint = (mass[a] + mass[b]) * log[sizes[a] + sizes[b]]
                loss = joint - own[a] - own[b] - gain[a, b]
                if loss < lowest:
                    lowest, kept, absorbed = loss, a, b
    _count_as_neighbour(kept, -1.0, bigrams, gain, xlogx)
    _count_as_neighbour(absorbed, -1.0, bigrams, gain, xlogx)
    for c in range(len(bigrams)):
        bigrams[kept, c] += bigrams[absorbed, c]
        bigrams[absorbed, c] = 0
    for c in range(len(bigrams)):
        bigrams[c, kept] += bigrams[c, absorbed]
        bigrams[c, absorbed] = 0
    sizes[kept] += sizes[absorbed]
    sizes[absorbed] = 0
    _count_as_neighbour(kept, 1.0, bigrams, gain, xlogx)
    _score_pairs_with(kept, bigrams, gain, xlogx)
    return kept, absorbed


@kernel
def _count_as_neighbour(
    c: int, sign: float, bigrams: np.ndarray, gain: np.ndarray, xlogx: np.ndarray
) -> None:
    """Add to (or take from) the gain of other pairs the part that comes of both being next to c."""
    for counts in (bigrams[c, :-1].copy(), bigrams[:-1, c].copy()):
        counts[c] = 0
        beside = np.flatnonzero(counts)
        for i, a in enumerate(beside):
            for b in beside[i + 1 :]:
                x, y = counts[a], counts[b]
                gain[a, b] += sign * (xlogx[x + y] - xlogx[x] - xlogx[y])


@kernel
def _score_pairs_with(a: int, bigrams: np.ndarray, gain: np.ndarray, xlogx: np.ndarray) -> None:
    """Compute from scratch the gain of merging a with each other cluster."""
    after, before = np.flatnonzero(bigrams[a]), np.flatnonzero(bigrams[:, a])
    for b in range(len(gain)):
        if b == a:
            continue
        aa, ab, ba, bb = bigrams[a, a], bigrams[a, b], bigrams[b, a], bigrams[b, b]
        total = xlogx[aa + ab + ba + bb] - xlogx[aa] - xlogx[ab] - xlogx[ba] - xlogx[bb]
        for c in after:
            if c != a and c != b:
                x, y = bigrams[a, c], bigrams[b, c]
                total += xlogx[x + y] - xlogx[x] - xlogx[y]
        for c in before:
            if c != a and c != b:
                x, y = bigrams[c, a], bigrams[c, b]
                total += xlogx[x + y] - xlogx[x] - xlogx[y]
        gain[min(a, b), max(a, b)] = total
