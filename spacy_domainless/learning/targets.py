"""Gold annotation as arrays to train on, each query with the labels of its own lattice."""

import random
from collections.abc import Mapping, Sequence

import numpy as np

from ..crf.training import UNKNOWN
from ..lattice.edits import Range
from ..models.batch import Batch, token_rows
from ..models.slot_crf import Targets
from ..schema.labels import Labels
from ..schema.patterns import mark_patterns
from .annotation import Gold


def make_targets(
    labels: Labels,
    batch: Batch,
    golds: Sequence[Gold],
    patterns: Sequence[Mapping[str, list[Range]]] = (),
    domains: Mapping[str, Sequence[str]] = {},
    pruned_share: float = 0.0,
) -> Targets:
    """Give the gold tag of each word of a batch, and the labels of each query's lattice.

    patterns: For each query, where the declared patterns match.
    pruned_share: The share of queries that train on their domain's lattice, as a caller's would be.
    """
    numbers = list(range(len(labels.labels)))
    tags: list[int] = []
    ranges: list[int] = []
    for gold in golds:
        pruned = []
        if gold.domain and gold.domain in domains and random.random() < pruned_share:
            slots = dict.fromkeys(
                [*(slot for _, _, (slot, _) in gold.spans), *domains[gold.domain]]
            )
            pruned = [number for slot in slots for number in labels.named.get(slot, ())]
        ranges += (len(numbers), len(numbers) + len(pruned)) if pruned else (0, len(labels.labels))
        numbers += pruned
        tags += _gold_tags(labels, gold)
    for query, matches in enumerate(patterns):
        if matches:
            mark_patterns(batch, query, matches)
    word_tags = np.array(tags, np.int64)
    if len(word_tags) != len(batch.words.positions):
        word_tags = word_tags[token_rows(batch)]
    return Targets(batch, word_tags, np.array(ranges, int).reshape(-1, 2), np.array(numbers, int))


def _gold_tags(labels: Labels, gold: Gold) -> list[int]:
    tags = [0] * len(gold.tokens)
    for i in gold.missing:
        tags[i] = UNKNOWN
    for start, end, label in gold.spans:
        tags[start:end] = [2 + 2 * labels.numbers[label]] * (end - start)
        while start < end - 1 and gold.tokens[start].isspace():
            start += 1
        tags[start] -= 1
    return tags
