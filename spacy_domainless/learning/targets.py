"""Gold annotation as arrays to train on, each query with the labels of its own lattice."""

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from spacy.tokens import Doc

from ..crf.training import NOT_INSIDE, PRUNED, UNKNOWN
from ..models.batch import Batch, token_rows
from ..models.slot_crf import Lesson
from ..schema.labels import Labels
from ..schema.values import Range, mark_patterns
from .annotation import Gold


def make_lesson(
    labels: Labels,
    docs: Sequence[Doc],
    golds: Sequence[Gold],
    patterns: Sequence[Mapping[str, list[Range]]] = (),
    domains: Mapping[str, Sequence[str]] | None = None,
    takes_names: Callable[[str], bool] = bool,
    pruned_share: float = 0.0,
) -> Lesson:
    """pruned_share: The share of queries that train on a pruned lattice, as a caller's would be."""
    numbers = list(range(len(labels.labels)))
    tags: list[int] = []
    ranges: list[int] = []
    for gold in golds:
        own, pruned = _gold_tags(labels, gold), []
        if pruned_share and random.random() < pruned_share:
            pruned = _prune(labels, gold, own, (domains or {}).get(gold.domain or ""), takes_names)
        ranges += (len(numbers), len(numbers) + len(pruned)) if pruned else (0, len(labels.labels))
        numbers += pruned
        tags += own
    batch = Batch(docs, [gold.tokens for gold in golds])
    for query, matches in enumerate(patterns):
        if matches:
            mark_patterns(batch, query, matches)
    word_tags = np.array(tags, np.int64)
    if len(word_tags) != len(batch.words.positions):
        word_tags = word_tags[token_rows(batch)]
    return Lesson(batch, word_tags, np.array(ranges, int).reshape(-1, 2), np.array(numbers, int))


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


def _prune(
    labels: Labels,
    gold: Gold,
    tags: list[int],
    domain: Sequence[str] | None,
    takes_names: Callable[[str], bool],
) -> list[int]:
    """The labels of the query's domain, if it has one.

    Or at times a set that lacks a gold slot, for which `tags` are changed. In `to Oslo tomorrow`
    with only `city` permitted, that teaches the city not to run on into the date; with no slot for
    names permitted, it teaches the date not to take `Oslo`.
    """
    slots = [slot for _, _, (slot, _) in gold.spans]
    followers = [
        after
        for before, after in pairwise(gold.spans)
        if before[1] == after[0] and slots.count(after[2][0]) == 1
    ]
    if followers and random.random() < 0.5:
        start, end, (slot, _) = random.choice(followers)
        tags[start:end] = [NOT_INSIDE] + [UNKNOWN] * (end - start - 1)
        slots.remove(slot)
    elif any(map(labels.holds_names, slots)) and random.random() < 0.4:
        others = random.sample(labels.slots, min(len(labels.slots), 4))
        known = [slot for slot in (*slots, *(domain or ()), *others) if slot in labels.named]
        slots = [slot for slot in known if not (labels.holds_names(slot) or takes_names(slot))]
        for start, end, (slot, _) in gold.spans if slots else ():
            if slot not in slots:
                tags[start:end] = [PRUNED] * (end - start)
    elif domain:
        slots += domain
    else:
        return []
    return [number for slot in dict.fromkeys(slots) for number in labels.named.get(slot, ())]
