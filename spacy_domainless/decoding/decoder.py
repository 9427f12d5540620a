"""The one way from Docs to readings: request, plan, evidence, decode."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spacy.tokens import Doc

from ..models.batch import Batch
from ..models.encoders.interface import Encoded
from ..schema.declared import Declared
from ..schema.patterns import mark_patterns
from .evidence.quantities import favour_quantities
from .evidence.restrictions import apply_pins, close_slots
from .matches import NO_MATCHES, Matches, find_matches
from .own_marks import OwnMarks
from .plan import Plan
from .planner import Planner
from .quantity_matches import QuantityMatcher
from .query import PlannedQuery
from .readings import Decoded, read_lattice
from .request import Request
from .scores import Calibration, ScoredBatch, Scorer
from .shortcut import Shortcut

# A source of evidence edits a query's lattice. It is asked only about queries that the shortcut
# does not take: those with a match, a pin or a constraint other than the permitted set.
Evidence = Callable[[PlannedQuery], None]


class PreparedBatch(NamedTuple):
    """All that is known of a batch before its lattices are built. None of it is calibrated."""

    scored: ScoredBatch
    requests: Sequence[Request]
    matches: Sequence[Matches]


@dataclass
class Decoder:
    """Decodes for one state of a tagger."""

    scorer: Scorer
    planner: Planner
    declared: Declared
    evidence: Sequence[Evidence]
    own_marks: OwnMarks
    calibration: Calibration
    quantities: QuantityMatcher

    def __post_init__(self) -> None:
        temperatures = self.calibration.temperatures(self.planner.labels)
        self._shortcut = Shortcut(self.scorer.weights, self.planner, temperatures)

    def match(self, doc: Doc, request: Request) -> Matches:
        found = NO_MATCHES
        if request.values or not self.declared.is_empty:
            aliases = self.planner.domain_of(request)["aliases"]
            found = find_matches(doc, request, self.declared, self.planner.labels, aliases)
        if self.quantities.quantities:
            return self.quantities.add(doc, request, {*request.closed, *self.planner.closed}, found)
        return found

    def prepare(
        self, batch: Batch, requests: Sequence[Request], encoded: Encoded | None = None
    ) -> PreparedBatch:
        """Match and score a batch. Pass `encoded` if the encoder has run on it already."""
        matches = [*map(self.match, batch, requests)]
        for query, found in enumerate(matches if self.declared.marks_words else ()):
            if found.patterns:
                mark_patterns(batch, query, found.patterns)
                encoded = None if self.scorer.reads_patterns else encoded
        return PreparedBatch(self.scorer.score(batch, encoded), requests, matches)

    def decode(self, prepared: PreparedBatch) -> list[Decoded]:
        """Find the readings of each query."""
        decoded: list = self._shortcut.decode(*prepared)
        obeyed = self.declared.obeyed  # the shortcut knows nothing of a pattern that a span breaks
        for query, found in enumerate(decoded):
            if found is None or (obeyed and any(label[0] in obeyed for *_, label in found.spans)):
                decoded[query] = self.decode_query(prepared, query)
            elif self.own_marks.values and found.spans:
                self.own_marks.restore(prepared.scored.batch[query], found)
        return decoded

    def decode_query(self, prepared: PreparedBatch, number: int) -> Decoded:
        """Find the readings of one query, with no shortcut."""
        plan = self.planner.plan(prepared.requests[number], prepared.matches[number])
        if not prepared.scored.n_words(number):
            return Decoded([], [], 1.0, (), [rule.name for rule in plan.rules if rule.required])
        query = self.weigh(prepared, number, plan)
        decoded = read_lattice(query)
        if query.scored is prepared.scored:
            for reading in (decoded, *decoded.others):
                if reading.spans:
                    self.own_marks.restore(query.doc, reading)
        return decoded

    def weigh(self, prepared: PreparedBatch, number: int, plan: Plan) -> PlannedQuery:
        """Build the lattice of a query that has words, and add all the evidence to it."""
        scored, request = prepared.scored, prepared.requests[number]
        if plan.reach > scored.n_words(number):  # a pin or a match has a closing mark
            scored, number = self.prepare(Batch([scored.batch[number]]), [request]).scored, 0
        labels = self.planner.labels
        query = PlannedQuery(scored, number, request, plan, labels, self.scorer, self.calibration)
        for add_evidence in (favour_quantities, *self.evidence, close_slots, apply_pins):
            add_evidence(query)
        return query
