"""Episodes: a query of one domain, with some ways of describing its slots."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from ..corpora.record import LabelledSpan, Piece, join_pieces
from ..models.described.description import Description
from .domains import Domain, Query, Slot, template_query

View = dict[str, Description]

# Each source's share of the episodes.
SHARES = {"written": 0.66, "sgd": 0.1, "massive": 0.12, "topv2": 0.09, "multidogo": 0.03}
_N_EXAMPLES = (1, 2, 3, 4, 5, 6, 6)
_OFFERED_SHARES = (1, 1, 1, 1, 0.8, 0.5)  # of a domain's slots
_MOST_SLOTS = 12
_CLOSED = 8  # a slot with no more values than this is taken to have no others
_SLOTLESS_SHARE = 0.1  # of the queries from a corpus
_OFF_TOPIC_SHARE = 0.04


class Episode(NamedTuple):
    """views: The slots that are on offer, first without examples and then with them. The spans of
    other slots are not to be found.
    """

    text: str
    spans: list[LabelledSpan]
    views: tuple[View, View]


class Sampler:
    def __init__(self, domains: Sequence[Domain], wording: dict[str, list[str]]) -> None:
        self.domains = domains
        self.wording = wording
        self.frames = [*map(template_query, wording["frames"])]
        self.slotless = [
            query
            for domain in domains
            if domain.source == "written"
            for query in domain.queries
            if len(query) == 1
        ]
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
        (query,) = random.choices(domain.queries, cum_weights=self.query_weights[i])
        if random.random() < (0.08 if domain.source == "written" else 0.03):
            query = self._framed(domain, random)
        elif random.random() < _OFF_TOPIC_SHARE:
            query = random.choice(self.slotless)
        elif domain.source == "written" and random.random() < 0.05:
            query = self._with_a_series(query, random)
        named, sampled, n_examples = {}, {}, random.choice(_N_EXAMPLES)
        for key in _offered(domain, query, random):
            slot = domain.slots[key]
            named[key] = Description(_wording(slot, random))
            sampled[key] = self._with_examples(slot, n_examples * (random.random() < 0.9), random)
        pieces = self._typed(_filled(query, domain, sampled, random), random)
        return Episode(*join_pieces(pieces), (named, sampled))

    def _with_examples(self, slot: Slot, n_examples: int, random: Random) -> Description:
        examples = tuple(random.sample(slot.examples, min(n_examples, len(slot.examples))))
        if len(examples) > 1 and random.random() < 0.15:
            return Description((random.choice(self.wording["vague_names"]),), examples)
        return Description(_wording(slot, random), examples)

    def _framed(self, domain: Domain, random: Random) -> Query:
        """Values of one or two slots, in wording that suits any."""
        keys = [key for key, slot in domain.slots.items() if slot.values]
        pieces: list[Piece] = []
        for key in random.sample(keys, min(len(keys), random.choice((1, 1, 2)))):
            parts = {"name": Piece(domain.slots[key].name), "value": Piece("", key)}
            pieces.append(Piece(random.choice((" and ", ", ", " "))))
            pieces += [parts.get(piece.label or "", piece) for piece in random.choice(self.frames)]
        return tuple(pieces[1:])

    def _with_a_series(self, query: Query, random: Random) -> Query:
        """The query with one of its slots said twice, as in "tea and toast"."""
        places = [i for i, piece in enumerate(query) if piece.label]
        if not places:
            return query
        i = random.choice(places)
        return (*query[: i + 1], Piece(random.choice(self.wording["links"])), *query[i:])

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
        if random.random() < 0.55:
            return [piece._replace(text=piece.text.lower()) for piece in pieces]
        return pieces


def _offered(domain: Domain, query: Query, random: Random) -> list[str]:
    """Choose an episode's slots. If there are too many, the query's own go last."""
    share, own = random.choice(_OFFERED_SHARES), {piece.label for piece in query}
    keys = random.sample(list(domain.slots), len(domain.slots))
    keys = [key for key in keys if random.random() < share] or keys
    return sorted(keys, key=lambda key: key not in own)[:_MOST_SLOTS]


def _wording(slot: Slot, random: Random) -> tuple[str, ...]:
    description, chance = random.choice(slot.descriptions), random.random()
    if chance < 0.45:
        return (slot.name,)
    return (description,) if chance < 0.7 else (slot.name, description)


def _query_weights(domain: Domain) -> list[float]:
    """Weights by which a slot's share of a corpus grows slowly with its number of spans."""
    labels = [{piece.label for piece in query if piece.label} for query in domain.queries]
    if domain.source == "written":
        return [1.0] * len(labels)
    counts = Counter(label for own in labels for label in own)
    weights = [max((counts[label] ** -0.6 for label in own), default=0.0) for own in labels]
    slotless = _SLOTLESS_SHARE * sum(weights) / max(weights.count(0.0), 1)
    return [weight or slotless for weight in weights]


def _filled(query: Query, domain: Domain, slots: View, random: Random) -> list[Piece]:
    """Give each placeholder a value, and swap some of a corpus's own."""
    pieces: list[Piece] = []
    for text, label in query:
        if label and (not text or random.random() < 0.15):
            avoided = {piece.text for piece in pieces}
            values = domain.slots[label].values
            if label in slots and len(values) > _CLOSED and random.random() < 0.7:
                avoided.update(slots[label].examples)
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
