"""Span F1 on the domains that pretraining never sees, by which its settings are chosen."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from ..corpora.record import Piece, join_pieces
from ..models.described.description import Description
from .domains import Domain
from .episodes import Episode
from .learner import Learner

_N_QUERIES = 300  # of each source
_N_EXAMPLES = 5


def held_out_episodes(domain: Domain, n_queries: int) -> list[Episode]:
    """SGD's slots have their descriptions, and the others only their names."""
    random, named, sampled = Random(domain.name), {}, {}
    for key, slot in domain.slots.items():
        texts = (slot.name, *slot.descriptions) if domain.source == "sgd" else (slot.name,)
        examples = random.sample(slot.examples, min(_N_EXAMPLES, len(slot.examples)))
        named[key], sampled[key] = Description(texts), Description(texts, tuple(examples))
    labelled = [query for query in domain.queries if any(piece.label for piece in query)]
    filled = (
        [
            Piece(text or random.choice(domain.slots[label].values), label)
            if label
            else Piece(text)
            for text, label in query
        ]
        for query in random.sample(labelled, min(len(labelled), n_queries))
    )
    return [Episode(*join_pieces(pieces), (named, sampled)) for pieces in filled]


def score_held_out(learner: Learner, domains: Sequence[Domain]) -> dict[str, float]:
    """Give the F1 of each source, without examples and with them."""
    learner.eval()
    n_domains = Counter(domain.source for domain in domains)
    n_right: Counter[str] = Counter()
    n_spans: Counter[str] = Counter()
    for domain in domains:
        episodes = held_out_episodes(domain, _N_QUERIES // n_domains[domain.source])
        for views, tags in learner.predict(episodes):
            gold = _spans(tags.tolist())
            for suffix, scores in zip(("", "+examples"), views, strict=True):
                found = _spans(_best_tags(scores))
                n_right[domain.source + suffix] += 2 * len(found & gold)
                n_spans[domain.source + suffix] += len(found) + len(gold)
    learner.train()
    return {name: round(100 * n_right[name] / total, 1) for name, total in n_spans.items()}


def _best_tags(scores: np.ndarray) -> list[int]:
    """Viterbi, where a path scores only its tags."""
    best: tuple[float, list[int]] = (0.0, [])
    inside: list[tuple[float, list[int]]] = [(-np.inf, [])] * scores.shape[1]
    for word in scores.tolist():
        inside = [
            max(
                (best[0] + begin, [*best[1], 2 * slot + 1]), (total + extend, [*path, 2 * slot + 2])
            )
            for slot, ((begin, extend), (total, path)) in enumerate(zip(word, inside, strict=True))
        ]
        best = max((best[0], [*best[1], 0]), *inside)
    return best[1]


def _spans(tags: Sequence[int]) -> set[tuple[int, ...]]:
    spans: list[list[int]] = []
    for i, tag in enumerate(tags):
        if tag % 2:
            spans.append([i, i + 1, tag])
        elif tag:
            spans[-1][1] = i + 1
    return {tuple(span) for span in spans}
