"""From Docs to readings: constraints are resolved, turned into lattices and decoded."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from spacy.tokens import Doc
from thinc.api import Model

from ..crf.decoding import Dense, Readings, query_lattice, temperature_for
from ..lattice import edits
from ..lattice.layout import Lattice
from ..lattice.marginals import PathSums, enter_weights, path_sums, span_probabilities
from ..lattice.rules import Rule, decode
from ..learning.annotation import Label
from ..models.batch import Batch, take_batch
from ..models.encoding import ready
from ..models.slot_crf import dense_inputs, dense_scores, tag_batch
from ..schema.values import mark_patterns
from .evidence.answers import Answers
from .evidence.listed import COMMON_WORD, QueryWords
from .plan import Column, Constraints, Details, Resolver

MAX_CELLS = 2**25  # words x tags in one lattice: 100,000 words with 167 permitted slots
MAX_OVERLAPS = 200  # each takes a column of its own
_UNKNOWN_WORD = "zqxjv"
_MOST_DISGUISED = 3  # matches of one slot in one query, each of which scores the query again
_DISGUISE_COST = 1.3  # in log odds
_LOWEST_SCALE = 1.7
_UNTRAINED_COST = 6.0  # of beginning a slot that has no examples, in log odds


@dataclass(slots=True)
class Reading:
    spans: Sequence[tuple[int, int, Label]]  # start and end count tokens
    scores: list[float]  # the probability of each span
    score: float  # the probability of them all, and of no others


@dataclass(slots=True)
class Decoded(Reading):
    """The best reading of a query, and what else decoding found."""

    others: Sequence[Reading] = ()
    unmet: Sequence[str] = ()
    details: Details | None = None


@dataclass(frozen=True)
class Calibration:
    """What is best fitted on held-out queries, with values that serve until it is."""

    temperature: float  # of a lattice with few labels, and the unit of all evidence
    open_temperature: float  # of one with every label
    schema_weight: float  # of the predictor's logit for a slot, on that slot's B tag
    caller_bonus: float  # on each B tag, when the caller has chosen the permitted slots
    match_weights: Sequence[float]


@dataclass
class Scored:
    """A batch with all that does not depend on calibration."""

    batch: Batch
    inputs: tuple  # see `dense_inputs`
    constraints: list[Constraints]

    @cached_property
    def dense(self) -> Dense:
        return dense_scores(self.inputs, self.batch)

    def encoded(self) -> "Scored":
        """A copy with its states computed, for a batch that is decoded many times."""
        return replace(self, inputs=(ready(self.dense.states), *self.inputs[1:]))


@dataclass
class Decoder:
    model: Model
    resolver: Resolver
    answers: Answers
    calibration: Calibration
    dense_trust: float

    def score(self, docs: Sequence[Doc], detailed: bool = False) -> Scored:
        batch, resolver = take_batch(docs), self.resolver
        constraints = []
        for query, doc in enumerate(docs):
            patterns = resolver.declared.find_patterns(doc) if resolver.declared.patterns else {}
            if patterns:
                mark_patterns(batch, query, patterns)
            found = resolver.resolve(doc, patterns, detailed)
            constraints.append(found)
            if len(doc) * (2 * len(found.labels) + 1) > MAX_CELLS:
                raise ValueError(
                    f"A text of {len(doc):,} tokens with {len(found.labels):,} permitted slots "
                    f"needs a lattice of over {MAX_CELLS:,} cells. Split it, or permit fewer slots."
                )
        return Scored(batch, dense_inputs(self.model, batch, self.dense_trust), constraints)

    def decode(self, scored: Scored) -> list[Decoded]:
        """Plain queries are decoded in one kernel call, and the others one by one."""
        constraints, everything, shared = scored.constraints, self.resolver.everything, None
        labels: list[int] = []
        biases: list[float] = []
        ranges: list[int] = []
        for found in constraints:
            start = len(labels)
            if found is everything and shared:
                ranges += shared
                continue
            if found.details is None:
                labels += found.labels
                if found.logits is None:
                    biases += [self._bonus(found)] * len(found.labels)
                else:
                    biases += self._schema_biases(found.logits)
            ranges += (start, len(labels))
            shared = ranges[-2:] if found is everything else shared
        weights, named = self.model.attrs["weights"], self.resolver.labels.labels
        plain: Readings = [], [], [(0, 1.0)] * len(constraints)
        if labels:
            plain = tag_batch(
                weights, scored.batch, scored.inputs, ranges, labels, biases, self._temperatures
            )
        spans, scores, readings = plain
        every_span = [(start, end, named[label]) for start, end, label in spans]
        decoded, first = [], 0
        for query, (last, score) in enumerate(readings):
            if constraints[query].details is None:
                decoded.append(Decoded(every_span[first:last], scores[first:last], score))
            else:
                decoded.append(self.decode_detailed(scored, query)[0])
            first = last
        return decoded

    def _schema_biases(self, logits: Sequence[float]) -> list[float]:
        """Doubt counts against a slot. Certainty earns nothing, since it would split spans."""
        weight = self.calibration.schema_weight
        return [weight * logit if logit < 0 else 0.0 for logit in logits]

    def _bonus(self, found: Constraints) -> float:
        """Pruning removes the probability of slots like the permitted ones, which should not all
        fall to O. The more of the schema is gone, the larger the bonus.
        """
        kept = len(found.labels) / max(len(self.resolver.labels.trained), 1)
        return self.calibration.caller_bonus * (1 - kept)

    def words_of(self, scored: Scored, query: int) -> QueryWords:
        docs, tokens, words = scored.batch.docs, scored.batch.tokens, scored.batch.words
        attributes = words.attributes[words.offsets[query] : words.offsets[query + 1]]
        return QueryWords(tokens[query], attributes, self.model.attrs["weights"], docs[query].vocab)

    def lattice(self, scored: Scored, query: int) -> tuple[Lattice, list[int]]:
        """The lattice of a query with details, and which `Column` each of its columns serves."""
        found, calibration = scored.constraints[query], self.calibration
        assert found.details is not None
        columns, pins, temperature = (
            found.details.columns,
            found.details.pins,
            calibration.temperature,
        )
        # A closed slot needs a column for each set of its values that do not overlap.
        served: list[int] = []
        allowed: list[list[edits.Range] | None] = []
        for place, column in enumerate(columns):
            groups: list[Any] = [None]
            if column.closed:
                pinned = [span for span, places in pins if place in places]
                groups = edits.separate_overlaps([*column.matches, *pinned])
            served += [place] * len(groups)
            allowed += groups
        if len(served) > len(columns) + MAX_OVERLAPS:
            raise ValueError(
                f"Over {MAX_OVERLAPS} values of closed slots overlap in this text. List fewer."
            )
        used = [columns[place] for place in served]

        weights, labels = self.model.attrs["weights"], np.array(found.labels, np.int64)
        no_biases = np.zeros(len(labels), np.float32)
        lattice = query_lattice(weights, scored.batch.words, scored.dense, query, labels, no_biases)
        where = {label: i for i, label in enumerate(found.labels)}
        lattice = edits.pool_columns(lattice, [[where[n] for n in c.trained] for c in used])
        lattice.emissions[:, 1 : 1 + len(used)] += [self._bias(found, column) for column in used]

        # A model of a few examples is unsure overall, but as set against odd contexts as any.
        scale = max(temperature, _LOWEST_SCALE)
        is_expecting = any(column.expected for column in used)
        if is_expecting or any(column.matches for column in used):
            words = self.words_of(scored, query)
        for i, column in enumerate(used):
            if column.matches:
                kinds = [words.match_kind(span, column.trained) for span in column.matches]
                odds = [scale * calibration.match_weights[kind] for kind in kinds]
                for j in [j for j, kind in enumerate(kinds) if kind == COMMON_WORD][
                    :_MOST_DISGUISED
                ]:
                    odds[j] += self._name_bonus(scored, query, column, column.matches[j][0])
                edits.favour_spans(lattice, i, zip(column.matches, odds, strict=True))
            if (spans := allowed[i]) is not None:
                edits.close_column(lattice, i, spans)
        if is_expecting:
            self.answers.favour(lattice, used, words, temperature)
        for span, places in pins:
            edits.pin_span(lattice, span, [i for i, place in enumerate(served) if place in places])
        return lattice, served

    def _name_bonus(self, scored: Scored, query: int, column: Column, word: int) -> float:
        """What a listed everyday word loses by being familiar. Without it, the context decides:
        an unknown word is a name in `call will`, and still is none in `will it rain`.
        """
        if not column.trained:
            return 0.0
        docs, tokens, words = scored.batch.docs, scored.batch.tokens, scored.batch.words
        disguised = list(tokens[query])
        disguised[words.positions[words.offsets[query] + word]] = _UNKNOWN_WORD
        labels, leads = np.array(column.trained), []
        for batch in (Batch([docs[query]], [own]) for own in (tokens[query], disguised)):
            dense = dense_scores(dense_inputs(self.model, batch, self.dense_trust), batch)
            weights, no_biases = self.model.attrs["weights"], np.zeros(len(labels), np.float32)
            scores = query_lattice(weights, batch.words, dense, 0, labels, no_biases).emissions[
                word
            ]
            leads.append(scores[1 : 1 + len(labels)].max() - scores[0])
        return max(0.0, leads[1] - leads[0] - _DISGUISE_COST * self.calibration.temperature)

    def _bias(self, found: Constraints, column: Column) -> float:
        if not column.trained:
            return 0.0 if column.closed else -_UNTRAINED_COST * self.calibration.temperature
        if found.logits is None:
            return self._bonus(found)
        return self._schema_biases([column.logit])[0]

    @cached_property
    def _temperatures(self) -> tuple[float, float]:
        """For `temperature_for`, which counts every label. Only trained ones open a lattice."""
        few, labels = self.calibration.temperature, self.resolver.labels
        stretch = len(labels.labels) / max(len(labels.trained), 1)
        return few, few + stretch * (self.calibration.open_temperature - few)

    def _temperature(self, found: Constraints) -> float:
        kept = len(found.labels) / max(len(self.resolver.labels.labels), 1)
        return temperature_for(self._temperatures, kept)

    def sums(self, lattice: Lattice, found: Constraints) -> PathSums:
        temperature = self._temperature(found)
        return path_sums(lattice, enter_weights(lattice.enter, temperature), temperature)

    def decode_detailed(
        self, scored: Scored, query: int
    ) -> tuple[Decoded, list[int], PathSums | None]:
        """RETURNS: The readings, what `lattice` says of its columns, and its sums over paths."""
        details, words = scored.constraints[query].details, scored.batch.words
        assert details is not None
        positions = words.positions[words.offsets[query] : words.offsets[query + 1]].tolist()
        if not positions:
            unmet = [name for name, _, is_required in details.rules if is_required]
            return Decoded([], [], 1.0, (), unmet, details), [], None
        lattice, served = self.lattice(scored, query)
        # A slot that is both required and unique needs one counter, not two.
        bounds: dict[str, Rule] = {}
        for name, places, is_required in details.rules:
            own = tuple(i for i, place in enumerate(served) if place in places)
            rule = bounds.get(name, Rule(own, False, False))
            bounds[name] = Rule(own, rule.required or is_required, rule.unique or not is_required)
        found, scores, broken = decode(lattice, list(bounds.values()), details.n_best)
        sums, labels = (
            self.sums(lattice, scored.constraints[query]),
            [details.columns[place].label for place in served],
        )
        log_shares = np.minimum(
            scores / self._temperature(scored.constraints[query]) - sums.log_total, 0
        )
        readings = [
            Reading(
                [(positions[s], positions[e - 1] + 1, labels[c]) for s, e, c in spans.tolist()],
                span_probabilities(sums, spans).tolist(),
                share,
            )
            for spans, share in zip(found, np.exp(log_shares).tolist(), strict=True)
        ]
        best, unmet = readings[0], [list(bounds)[i] for i in broken]
        return (
            Decoded(best.spans, best.scores, best.score, readings[1:], unmet, details),
            served,
            sums,
        )

    def calibrated(self, **changes: Any) -> "Decoder":
        return replace(self, calibration=replace(self.calibration, **changes))
