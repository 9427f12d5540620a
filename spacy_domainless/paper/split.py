"""The data of one experiment: what is trained on, and what is tested."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from spacy.language import Language
from spacy.tokens import Doc

from ..evaluation.records import GoldQuery
from .cache import digest

N_HELD_OUT = 3  # as in the paper's Table 6


class Split:
    """Training and dev docs, and test queries. Every method tokenizes the test text with `nlp`."""

    def __init__(
        self, nlp: Language, train: Sequence[Doc], dev: Sequence[Doc], test: Sequence[GoldQuery]
    ) -> None:
        self.nlp, self.train, self.dev, self.test = nlp, train, dev, test

    @cached_property
    def train_queries(self) -> list[GoldQuery]:
        return [GoldQuery.from_doc(doc) for doc in self.train]

    @cached_property
    def test_docs(self) -> list[Doc]:
        return [self.nlp.make_doc(query.text) for query in self.test]

    @cached_property
    def slots(self) -> list[str]:
        """The master schema."""
        return sorted({slot.label for query in self.train_queries for slot in query.slots})

    @cached_property
    def domains(self) -> list[str]:
        return sorted({domain_of(doc) for doc in self.train})

    @cached_property
    def key(self) -> str:
        dev = [GoldQuery.from_doc(doc) for doc in self.dev]
        return digest(self.nlp.lang, self.train_queries, dev, self.test)

    def only(self, domains: Collection[str], test: Sequence[GoldQuery]) -> "Split":
        """A split that learns from these domains alone."""
        train, dev = (
            [d for d in docs if domain_of(d) in domains] for docs in (self.train, self.dev)
        )
        return Split(self.nlp, train, dev, test)


def domain_of(doc: Doc) -> str:
    domain = doc.spans["slots"].attrs.get("domain")
    if domain is None:
        raise ValueError(f"The paper's tables are by domain, but {doc.text[:80]!r} has none.")
    return domain


def domain_schemas(queries: Iterable[GoldQuery]) -> dict[str | None, tuple[str, ...]]:
    """Each domain's slots: those that the data declares, or else those that its queries have."""
    schemas: dict[str | None, set[str]] = defaultdict(set)
    for query in queries:
        schemas[query.domain].update(query.labels if query.schema is None else query.schema)
    return {domain: tuple(sorted(slots)) for domain, slots in schemas.items()}


def choose_held_out(queries: Sequence[GoldQuery], candidates: Collection[str]) -> list[str]:
    """The domains whose training spans are best covered by the slots of those that remain.

    The paper's new domains are mostly covered too. At most a third of the domains are taken, and
    none that has under a quarter of the mean number of spans.
    """
    spans: dict[str | None, Counter[str]] = defaultdict(Counter)
    for query in queries:
        spans[query.domain].update(slot.label for slot in query.slots)
    mean = sum(counts.total() for counts in spans.values()) / len(spans)
    eligible = sorted(d for d in candidates if d in spans and 4 * spans[d].total() >= mean > 0)

    def coverage(held_out: list[str]) -> float:
        known = {slot for domain in spans if domain not in held_out for slot in spans[domain]}
        return sum(sum(spans[d][slot] for slot in known) / spans[d].total() for d in held_out)

    chosen: list[str] = []
    while eligible and len(chosen) < min(N_HELD_OUT, max(1, len(spans) // 3)):
        chosen.append(max(eligible, key=lambda domain: coverage([*chosen, domain])))
        eligible.remove(chosen[-1])
    return sorted(chosen)
