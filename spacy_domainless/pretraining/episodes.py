"""Episodes: a few queries of one domain, under one way of describing its slots."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from ..corpora.record import LabelledSpan, Piece, join_pieces
from ..models.described.description import Description
from .domains import Domain, Query, Slot, template_query

# Each source's share of the episodes.
SHARES = {"written": 0.46, "sgd": 0.18, "massive": 0.16, "topv2": 0.15, "multidogo": 0.05}
_N_QUERIES = 3
_N_EXAMPLES = (0, 0, 0, 0, 0, 0, 1, 2, 3, 5, 5, 5, 8)
_SLOTLESS_SHARE = 0.1  # of the queries from a corpus


class Episode(NamedTuple):
    """slots: Those of the domain's slots that are on offer. Other spans are not to be found."""

    slots: dict[str, Description]
    queries: list[tuple[str, list[LabelledSpan]]]
    domain: Domain


class Sampler:
    def __init__(self, domains: Sequence[Domain], wording: dict[str, list[str]]) -> None:
        self.domains = domains
        self.wording = wording
        self.frames = [*map(template_query, wording["frames"])]
        weights = [_query_weights(domain) for domain in domains]
        self.query_weights = [list(accumulate(own)) for own in weights]
        totals: Counter[str] = Counter()
        for domain, own in zip(domains, weights, strict=True):
            totals[domain.source] += sum(own)  # type: ignore[assignment]
        shares = (
            SHARES[domain.source] * sum(own) / totals[domain.source]
            for domain, own in zip(domains, weights, strict=True)
        )
        self.domain_weights = list(accumulate(shares))

    def sample(self, random: Random) -> Episode:
        (i,) = random.choices(range(len(self.domains)), cum_weights=self.domain_weights)
        domain = self.domains[i]
        n_examples, kept_share = random.choice(_N_EXAMPLES), random.choice((1, 1, 1, 0.8, 0.5))
        slots = {
            key: self._describe(slot, n_examples if random.random() < 0.9 else 0, random)
            for key, slot in domain.slots.items()
        }
        queries = []
        for query in random.choices(
            domain.queries, cum_weights=self.query_weights[i], k=_N_QUERIES
        ):
            if random.random() < (0.2 if domain.source == "written" else 0.03):
                query = self._framed(domain, random)
            queries.append(join_pieces(self._typed(_filled(query, domain, slots, random), random)))
        kept = {key: slot for key, slot in slots.items() if random.random() < kept_share}
        return Episode(kept or slots, queries, domain)

    def _describe(self, slot: Slot, n_examples: int, random: Random) -> Description:
        # Some values are kept back, so that queries can have others than the examples.
        n_examples = min(n_examples, max(len(slot.values) - 3, len(slot.values) // 2))
        examples = tuple(random.sample(slot.values, n_examples))
        description, chance = random.choice(slot.descriptions), random.random()
        if len(examples) > 1 and random.random() < 0.15:
            return Description((random.choice(self.wording["vague_names"]),), examples)
        if chance < 0.4:
            return Description((slot.name,), examples)
        return Description((description,) if chance < 0.6 else (slot.name, description), examples)

    def _framed(self, domain: Domain, random: Random) -> Query:
        """Values of one or two slots, in wording that suits any."""
        keys = [key for key, slot in domain.slots.items() if slot.values]
        pieces: list[Piece] = []
        for key in random.sample(keys, min(len(keys), random.choice((1, 1, 2)))):
            parts = {"name": Piece(domain.slots[key].name), "value": Piece("", key)}
            pieces.append(Piece(random.choice((" and ", ", ", " "))))
            pieces += [parts.get(piece.label or "", piece) for piece in random.choice(self.frames)]
        return tuple(pieces[1:])

    def _typed(self, pieces: list[Piece], random: Random) -> list[Piece]:
        """The query as someone might type it."""
        if random.random() < 0.08:
            pieces.insert(0, Piece(random.choice(self.wording["openings"]) + " "))
        if not "".join(piece.text for piece in pieces).endswith((".", "?", "!")):
            if random.random() < 0.08:
                pieces.append(Piece(f" {random.choice(self.wording['tails'])}".replace(" ,", ",")))
            if random.random() < 0.25:
                pieces.append(Piece(random.choice(self.wording["marks"])))
        if random.random() < 0.08:
            i = random.randrange(len(pieces))
            pieces[i] = pieces[i]._replace(text=_mistyped(pieces[i].text, random))
        if random.random() < 0.5:
            return [piece._replace(text=piece.text.lower()) for piece in pieces]
        return pieces


def _query_weights(domain: Domain) -> list[float]:
    """Weights by which a slot's share of a corpus grows slowly with its number of spans."""
    labels = [{piece.label for piece in query if piece.label} for query in domain.queries]
    if domain.source == "written":
        return [1.0] * len(labels)
    counts = Counter(label for own in labels for label in own)
    weights = [max((counts[label] ** -0.6 for label in own), default=0.0) for own in labels]
    slotless = _SLOTLESS_SHARE * sum(weights) / max(weights.count(0.0), 1)
    return [weight or slotless for weight in weights]


def _filled(
    query: Query, domain: Domain, slots: dict[str, Description], random: Random
) -> list[Piece]:
    """Give each placeholder a value, and swap some of a corpus's own."""
    pieces: list[Piece] = []
    for text, label in query:
        if label and (not text or random.random() < 0.15):
            avoided = {piece.text for piece in pieces}
            if random.random() < 0.7:
                avoided.update(slots[label].examples)
            values = domain.slots[label].values
            text = random.choice([value for value in values if value not in avoided] or values)
        pieces.append(Piece(text, label))
    return pieces


def _mistyped(text: str, random: Random) -> str:
    places = [i for i in range(1, len(text) - 2) if text[i - 1 : i + 3].isalpha()]
    if not places:
        return text
    i = random.choice(places)
    return (
        text[:i]
        + random.choice((text[i + 1], text[i + 1] + text[i], text[i] * 2 + text[i + 1]))
        + text[i + 2 :]
    )
