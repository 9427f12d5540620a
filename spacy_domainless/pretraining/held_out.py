"""Span F1 on the domains that pretraining never sees, by which its settings are chosen."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np

from ..corpora.record import Piece, join_pieces
from ..models.described.description import Description
from .domains import Domain
from .episodes import Episode
from .learner import Learner

_N_QUERIES = 160  # of each source
_N_EXAMPLES = 5


def held_out_episodes(domains: Sequence[Domain], with_examples: bool) -> list[Episode]:
    """SGD's slots have their descriptions, and the others only their names."""
    episodes, n_domains = [], Counter(domain.source for domain in domains)
    for domain in domains:
        random, slots = Random(domain.name), {}
        for key, slot in domain.slots.items():
            texts = (slot.name, *slot.descriptions) if domain.source == "sgd" else (slot.name,)
            examples = random.sample(slot.values, min(_N_EXAMPLES, len(slot.values)))
            slots[key] = Description(texts, tuple(examples) if with_examples else ())
        labelled = [query for query in domain.queries if any(piece.label for piece in query)]
        queries = [
            join_pieces(
                Piece(text or random.choice(domain.slots[label].values), label)
                if label
                else Piece(text)
                for text, label in query
            )
            for query in random.sample(
                labelled, min(len(labelled), _N_QUERIES // n_domains[domain.source])
            )
        ]
        episodes.append(Episode(slots, queries, domain))
    return episodes


def score_held_out(
    learner: Learner, domains: Sequence[Domain], biases: Sequence[float] = (0.0,)
) -> dict[str, list[float]]:
    """RETURNS: For each source, without examples and with them, the F1 under each bias."""
    learner.eval()
    counts: defaultdict[str, np.ndarray] = defaultdict(lambda: np.zeros((len(biases), 2)))
    for suffix in ("", "+examples"):
        for episode in held_out_episodes(domains, bool(suffix)):
            for scores, tags in learner.predict(episode):
                gold = _spans(tags.tolist())
                for row, bias in zip(counts[episode.domain.source + suffix], biases, strict=True):
                    found = _spans(_best_tags(scores + bias))
                    row += 2 * len(found & gold), len(found) + len(gold)
    learner.train()
    return {
        name: (100 * both[:, 0] / both[:, 1]).round(1).tolist() for name, both in counts.items()
    }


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
