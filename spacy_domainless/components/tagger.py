"""The `constrained_slot_tagger` component."""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from functools import partial
from itertools import compress, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example, validate_get_examples
from spacy.vocab import Vocab
from thinc.api import Model, set_dropout_rate

from ..decoding.decoder import Decoder, PreparedBatch
from ..decoding.evidence.described import DescribedScores
from ..decoding.evidence.listed import MATCH_WEIGHTS
from ..decoding.evidence.sources import make_evidence
from ..decoding.explanation import explain
from ..decoding.own_marks import OwnMarks
from ..decoding.planner import Planner
from ..decoding.priors import Priors
from ..decoding.quantity_matches import QuantityMatcher
from ..decoding.readings import Decoded
from ..decoding.scores import Calibration, Scorer, with_outside_cost
from ..decoding.shadows import ShadowCosts
from ..features.brown import induce_clusters, read_paths
from ..features.clusters import cluster_index
from ..features.lexicon import value_counts
from ..features.vector_clusters import cluster_vectors
from ..features.words import encode_words
from ..kernels.table import pruned
from ..learning import sizes
from ..learning.annotation import Gold, gold_attrs, read_gold
from ..learning.closing_marks import learn_closing_marks
from ..learning.evidence import learn_evidence
from ..learning.fixed_copies import FixedCopies
from ..learning.quantity_counts import count_quantities
from ..learning.span_calibration import fit_calibration
from ..learning.summary import note_domain, summarize
from ..learning.targets import make_targets
from ..learning.variation import Variation
from ..models import slot_crf
from ..models.batch import Batch, read_tokens
from ..models.encoders.bert.layer import bert_reader, is_bert, slot_network
from ..models.encoders.interface import encoded_sample, predict_function
from ..models.storage import check_layers, check_weights, require
from ..models.word_table import vector_table
from ..resolvers import get_resolver, shipped_resolvers
from ..schema.declared import Declared, merge_declared
from ..schema.descriptions import (
    CANNOT_DESCRIBE,
    Described,
    checked_descriptions,
    configured_descriptions,
)
from ..schema.domains import Domain, check_domain, configured_domain, make_domain
from ..schema.labels import Label, Labels
from .attributes import read_request
from .base import SlotPipe
from .describing import note_value, scored_descriptions
from .scoring import score_slots
from .shared_states import take_states
from .writing import Annotator

MAX_LABELS = 5000  # the transitions among them take 200 MB


class _Snapshot(NamedTuple):
    decoder: Decoder
    annotator: Annotator
    encoder_name: str | None
    encoder_width: int


class ConstrainedSlotTagger(SlotPipe):
    """Tags slots with one CRF, on a lattice that is pruned for each query."""

    def __init__(
        self,
        vocab: Vocab,
        model: Model,
        name: str,
        *,
        intersect: bool,
        overwrite: bool,
        annotate_ents: bool,
        schema_weight: float,
        caller_bonus: float,
        shadows: bool,
        slots: Mapping[str, Any],
        domains: Mapping[str, Mapping[str, Any]],
        patterns: Mapping[str, Sequence[str]],
        resolvers: Mapping[str, str],
        control_words: Sequence[str],
        swap_values: float,
        lower_case: float,
        careless: float,
        domain_lattices: float,
    ) -> None:
        """docs/components.md describes the settings."""
        super().__init__(vocab, slot_crf.as_slot_model(model), name)
        self.intersect, self.overwrite, self.annotate_ents = intersect, overwrite, annotate_ents
        self.schema_weight, self.caller_bonus = schema_weight, caller_bonus
        self.patterns, self.resolvers, self.control_words = patterns, resolvers, control_words
        self.shadows, self.domain_lattices = shadows, domain_lattices
        self._configured = {name: configured_domain(name, domains[name]) for name in domains}
        self._variation = Variation(swap_values, lower_case, careless, vocab.lang or "xx")
        self._configured_slots = configured_descriptions(f"{name}: slots", slots)
        self._copies = FixedCopies(sizes.PRESET_QUERIES)
        self.cfg.update(labels=[], counts=[], trained_domains={}, added_domains={}, declared={})
        self.cfg.update(quantities={})
        self.cfg.update(n_queries=0, temperature=None, match_weights=list(MATCH_WEIGHTS))
        self.cfg.update(own_marks={}, has_shadows=True, described={}, outside_cost=0.0)
        self.cfg.update(first_values={}, evidence={})
        self._refresh()
        self._add_configured_slots()

    @property
    def labels(self) -> tuple[str, ...]:
        """The slots."""
        return tuple(self._labels.slots)

    @property
    def label_data(self) -> list[list]:
        return self.cfg["labels"]

    @property
    def slot_counts(self) -> dict[str, int]:
        """The number of each slot's spans in the distinct training queries."""
        counts = dict.fromkeys(self._labels.slots, 0)
        for (slot, _), (count, _) in zip(self.cfg["labels"], self.cfg["counts"], strict=True):
            counts[slot] += count
        return counts

    @property
    def domains(self) -> dict[str, Domain]:
        """Each trained or virtual domain's `slots`, `required`, `unique` and `aliases`."""
        return deepcopy(dict(self.decoder.planner.domains))

    @property
    def descriptions(self) -> Described:
        """The `description` and `examples` of each slot that was given any."""
        return deepcopy({**self._configured_slots, **self.cfg["described"]})

    @property
    def can_describe(self) -> bool:
        """Whether a slot can be found by its description alone."""
        self._start_from_config()
        if is_bert(self.encoder) and not self.cfg["initialized"]:
            self.model.layers[0].initialize()
        return slot_network(self.encoder) is not None

    def _add_configured_slots(self) -> None:
        self._add_labels(
            (slot, None) for slot in self._configured_slots if slot not in self._labels.named
        )

    def _start_from_config(self) -> None:
        """Described slots need no training, only the encoder. It is fetched at their first use."""
        if self._configured_slots and not self.cfg["initialized"]:
            with self._guard.changing():
                if not self.cfg["initialized"]:
                    doc = Doc(self.vocab, words=["a"])
                    self.initialize(lambda: [Example(doc, doc)])

    def _require_initialized(self, has_labels: bool = True) -> None:
        self._start_from_config()
        super()._require_initialized(has_labels)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        self._start_from_config()
        return super().to_bytes(exclude=exclude)

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        self._start_from_config()
        super().to_disk(path, exclude=exclude)

    def _load_model(self, data: bytes) -> None:
        try:
            super()._load_model(data)
        except ValueError as error:
            # The setting `slots` has put the English encoder in place of the saved one.
            if self._configured_slots and "mismatched structure" in str(error):
                raise ValueError(CANNOT_DESCRIBE) from None
            raise

    def _with_patterns(self, declared: dict[str, Any]) -> Declared:
        declared = deepcopy(declared)
        merge_declared(declared, {"patterns": self.patterns})
        return Declared(declared, self.cfg["evidence"].get("obeyed", {}))

    def _refresh(self) -> None:
        self._labels = Labels(self.cfg["labels"], self.cfg["counts"])
        self._declared = self._with_patterns(self.cfg["declared"])
        for slot in self._labels.slots:
            self.vocab.strings.add(slot)

    def _check_loaded(self) -> None:
        cfg, slots = self.cfg, self._labels.slot_of_each()
        check_weights(self.model.attrs["weights"], slots)
        check_layers(self.model, 2 * len(slots) + 1)
        require(
            len(cfg["counts"]) == len(slots) and np.min(cfg["temperature"] or 1) > 0, "settings"
        )
        require(len(cfg["match_weights"]) == len(MATCH_WEIGHTS), "settings")
        cfg["described"] = checked_descriptions("its described slots", cfg["described"])
        if self._configured_slots and slot_network(self.encoder) is None:
            raise ValueError(CANNOT_DESCRIBE)
        self._add_configured_slots()
        self._every_domain(self._labels)

    @property
    def decoder(self) -> Decoder:
        self._start_from_config()
        with self._guard:
            return self._snapshot().decoder

    def _make_snapshot(self) -> _Snapshot:
        name = self._encoder_name()
        width = encoded_sample(self.model.layers[0]).states.shape[1] if name else 0
        return _Snapshot(self._make_decoder(), self._make_annotator(), name, width)

    def _every_domain(self, labels: Labels) -> dict[str, Domain]:
        domains = {
            name: make_domain([slot for slot in slots if slot in labels.named])
            for name, slots in self.cfg["trained_domains"].items()
        }
        for name, domain in {**self._configured, **self.cfg["added_domains"]}.items():
            check_domain(name, domain, labels)
            domains[name] = domain
        return domains

    def _make_scorer(self) -> Scorer:
        encoder, trust = self.encoder, 1.0
        if (
            encoder
            and self.model.attrs["settings"].sparse
            and not encoder.attrs.get("is_pretrained")
        ):
            trust = sizes.dense_trust(self.cfg["n_queries"])
        return Scorer(
            with_outside_cost(self.model.attrs["weights"], self.cfg["outside_cost"]),
            predict_function(encoder) if encoder else lambda _: None,
            slot_crf.dense_function(self.model, trust),
            self.cfg["skipped_marks"],
            bool(encoder and encoder.attrs.get("reads_patterns")),
        )

    def _make_decoder(self) -> Decoder:
        cfg, scorer = self.cfg, self._make_scorer()
        labels = Labels(cfg["labels"], cfg["counts"])
        has_shadows = self.shadows and cfg["has_shadows"]
        priors = Priors(
            labels,
            self.schema_weight * sizes.schema_trust(cfg["n_queries"]),
            self.caller_bonus,
            ShadowCosts(labels, scorer.weights.lexicon) if has_shadows else None,
        )
        domains, closed = self._every_domain(labels), self._declared.closed
        temperatures = cfg["temperature"] or sizes.unfitted_temperatures(cfg["n_queries"])
        narrow, wide = (round(one, 6) for one in temperatures)  # JSON changes the last digits
        evidence = make_evidence(
            cfg["evidence"], self._declared, self.control_words, self.resolvers
        )
        reader, described = bert_reader(self.encoder), None
        if reader and reader.network:
            described = scored_descriptions(labels, self.descriptions, cfg["first_values"])
            evidence.insert(0, DescribedScores(reader, described))
        return Decoder(
            scorer,
            Planner(labels, domains, closed, priors, self.intersect, described),
            self._declared,
            evidence,
            OwnMarks(cfg["own_marks"]),
            Calibration(float(narrow), float(wide), cfg["match_weights"]),
            QuantityMatcher(shipped_resolvers(self.resolvers), cfg["quantities"], labels),
        )

    def _make_annotator(self) -> Annotator:
        functions = {slot: get_resolver(name) for slot, name in self.resolvers.items()}
        return Annotator(
            self.annotate_ents,
            self.overwrite,
            self._labels.has_roles,
            self._declared.lists,
            functions,
        )

    def add_label(
        self,
        label: str,
        role: str | None = None,
        *,
        description: str | None = None,
        examples: Iterable[str] | None = None,
    ) -> int:
        """Add a slot, or a role of one. With a description or examples it is found at once. With
        neither, only a pin, a listed value or a rule can fill it until it is trained.

        description (str): What the slot holds. An empty one leaves that to the slot's name.
        examples (Iterable[str]): Some of its values, as samples of their kind.
        RETURNS (int): 1 if the label is new, else 0.
        """
        if not isinstance(label, str) or not label:
            raise ValueError(f"{self.name}: a label must be a non-empty string: got {label!r}.")
        if description is None and examples is None:
            return self._add_labels([(label, role)])
        name = label if role is None else f"{label}:{role}"
        said = {name: {"description": description, "examples": examples}}
        described = checked_descriptions(f"{self.name}: slots", said)
        if not self.can_describe:
            raise ValueError(f"{self.name}: {CANNOT_DESCRIBE}.")
        with self._guard.changing():
            is_new = name not in self._labels.named
            self.cfg["described"] = {**self.cfg["described"], **described}
            return self._add_labels([(label, role)] if is_new else [])

    def _add_labels(self, labels: Iterable[Label]) -> int:
        new = sorted(set(labels) - self._labels.numbers.keys(), key=lambda l: (l[0], l[1] or ""))  # noqa: E741
        if len(self.cfg["labels"]) + len(new) > MAX_LABELS:
            raise ValueError(f"{self.name}: there can be at most {MAX_LABELS:,} slots and roles.")
        if new:
            with self._guard.changing():
                every = [*self.cfg["labels"], *map(list, new)]
                counts = [*self.cfg["counts"], *([0, 0] for _ in new)]
                if self.cfg["initialized"]:
                    slot_crf.set_labels(self.model, Labels(every, counts).slot_of_each())
                self.cfg.update(labels=every, counts=counts)
                self._refresh()
        return len(new)

    def add_domain(
        self,
        name: str,
        slots: Iterable[str] = (),
        required: Iterable[str] = (),
        unique: Iterable[str] = (),
        aliases: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        """Make a domain from trained slots, or redefine one. It is saved with the pipeline.

        slots (Iterable[str]): The permitted slots.
        required, unique (Iterable[str]): Those that appear at least once, and at most once.
        aliases (Mapping): New slot names, each with the trained slots that serve it.
        """
        domain = make_domain(slots, required, unique, aliases)
        check_domain(name, domain, self._labels)
        with self._guard.changing():
            self.cfg["added_domains"][name] = domain

    def has_seen(self, slot: str, words: Sequence[str]) -> bool:
        """Whether training had these words, in any letter case, as a value of this slot."""
        attributes, labels = encode_words([words], self.cfg["skipped_marks"])[0], self._labels
        if slot not in labels.slot_numbers or not len(attributes):
            return False
        with self._guard:
            lexicon = self.model.attrs["weights"].lexicon
            counts = value_counts(lexicon, attributes, len(self._labels.slots))
        return bool(counts[labels.slot_numbers[slot]])

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: Sequence[Any] | None = None,
        clusters: int | str | None = None,
    ) -> None:
        """Take labels, domains and declarations from the examples, and reset the weights.

        labels (list): More labels, each a slot or a pair of slot and role.
        clusters (int | str): How many Brown clusters to induce, the path of a paths file,
            or "vectors" to cluster the pipeline's word vectors.
        """
        validate_get_examples(get_examples, "ConstrainedSlotTagger.initialize")
        summary, marks = summarize(get_examples), learn_closing_marks(get_examples())
        given = {(one, None) if isinstance(one, str) else tuple(one) for one in labels or ()}
        named = {slot for slot, _ in summary.labels | given}
        declared = self._with_patterns(summary.declared)
        evidence = learn_evidence(get_examples, declared.patterns, self.vocab.lang)
        listed = [*declared.slots, *self.resolvers]
        unannotated = {(slot, None) for slot in listed if slot not in named}
        quantities = count_quantities(get_examples, shipped_resolvers(self.resolvers))
        with self._guard.changing():
            self.cfg.update(initialized=False, n_queries=0, temperature=None, has_shadows=True)
            self._add_labels(summary.labels | given | unannotated)
            self.cfg.update(
                counts=[[0, 0] for _ in self.cfg["labels"]],
                quantities=quantities,
                trained_domains=summary.domains,
                declared=summary.declared,
                own_marks=marks.own,
                evidence=evidence,
                match_weights=list(MATCH_WEIGHTS),
            )
            self._reset(marks.skipped)
            self._refresh()
            self.cfg.update(outside_cost=self._variation.outside_cost, first_values={})
            if is_bert(self.encoder):
                self.cfg["outside_cost"] += sizes.frozen_outside_cost(summary.n_queries)
            self._variation.reset(summary.n_queries)
            self._copies = FixedCopies(summary.n_queries)
            sample = self._make_batch([example.predicted for example in islice(get_examples(), 10)])
            n_tags = 2 * len(self.cfg["labels"]) + 1
            self.model.initialize(X=sample, Y=[np.zeros((len(doc), n_tags), "f") for doc in sample])
            slot_crf.set_labels(self.model, self._labels.slot_of_each())
            if self.descriptions and slot_network(self.encoder) is None:
                self.cfg["initialized"] = False
                raise ValueError(f"{self.name}: {CANNOT_DESCRIBE}.")
        if nlp is not None:
            self._share_encoder(nlp)
        if isinstance(clusters, int) and clusters:
            texts = ([t.casefold() for t in read_tokens(eg.predicted)] for eg in get_examples())
            self.set_clusters(induce_clusters(texts, clusters))
        elif clusters == "vectors":
            self.set_clusters(cluster_vectors(*vector_table(self.vocab)))
        elif clusters:
            self.set_clusters(read_paths(Path(str(clusters))))
        self._every_domain(self._labels)

    def set_clusters(self, paths: Mapping[str, str]) -> None:
        """Before training, give each word its path in a cluster tree, as a string of bits."""
        with self._guard.changing():
            weights = self.model.attrs["weights"]
            self.model.attrs["weights"] = weights._replace(clusters=cluster_index(paths))

    def _make_batch(self, docs: Sequence[Doc]) -> Batch:
        return Batch(docs, skipped_marks=self.cfg["skipped_marks"])

    def _prepare(self, docs: Sequence[Doc], snapshot: _Snapshot) -> PreparedBatch:
        """Match and score a batch, with the states that the predictor left if they are ours."""
        name = snapshot.encoder_name
        taken = take_states(docs, name, snapshot.encoder_width) if name else None
        batch, encoded = taken or (self._make_batch(docs), None)
        return snapshot.decoder.prepare(batch, [*map(read_request, docs)], encoded)

    def predict(self, docs: Sequence[Doc]) -> list[Decoded]:
        """Find the readings of each Doc under its constraints."""
        self._require_initialized(bool(self.cfg["labels"]))
        with self._guard:
            snapshot = self._snapshot()
            return snapshot.decoder.decode(self._prepare(docs, snapshot))

    @property
    def annotator(self) -> Annotator:
        with self._guard:
            return self._snapshot().annotator

    def set_annotations(self, docs: Sequence[Doc], decoded: Sequence[Decoded]) -> None:
        annotate = self.annotator.annotate
        for doc, readings in zip(docs, decoded, strict=True):
            annotate(doc, readings)

    def check_constraints(self, doc: Doc) -> None:
        """Raise the ValueError that tagging would, if the Doc's constraints make no sense."""
        self._start_from_config()
        with self._guard:
            decoder, request = self._snapshot().decoder, read_request(doc)
            decoder.planner.check_names(request)
            if request.required or request.values or request.domain:
                decoder.planner.plan(request, decoder.match(doc, request))

    def explain(self, doc: Doc) -> dict[str, Any]:
        """The lattice of a Doc that the components before this one have seen, as JSON values.

        RETURNS (dict): `tokens` (the words); `rows`, one for each slot and role, with `slot`,
            `role`, `permitted` and the probabilities `begin` and `inside` at each word; `outside`,
            those of O; and `path`, the row of each word on the best path, or None.
        """
        self._start_from_config()
        with self._guard:
            snapshot = self._snapshot()
            return explain(snapshot.decoder, self._prepare([doc], snapshot))

    def _targets(self, docs: Sequence[Doc], golds: Sequence[Gold]) -> slot_crf.Targets:
        """Give the targets of queries as they are, each on the whole lattice."""
        batch = Batch(docs, [gold.tokens for gold in golds], self.cfg["skipped_marks"])
        patterns = [*map(self._declared.find_patterns, docs)]
        return make_targets(self._labels, batch, golds, patterns)

    def _varied_targets(self, docs: Sequence[Doc], golds: Sequence[Gold]) -> slot_crf.Targets:
        patterns = [*map(self._declared.find_patterns, docs)]
        varied = [
            self._variation.vary(gold, may_move=not found)
            for gold, found in zip(golds, patterns, strict=True)
        ]
        batch = Batch(docs, [gold.tokens for gold in varied], self.cfg["skipped_marks"])
        domains = self.cfg["trained_domains"]
        return make_targets(self._labels, batch, varied, patterns, domains, self.domain_lattices)

    def _take_note(self, examples: Sequence[Example]) -> list[Gold]:
        """Read the examples' annotation, and remember their labels, domains and values."""
        golds = [read_gold(example) for example in examples]
        self._add_labels(label for gold in golds for _, _, label in gold.spans)
        # A varied copy would count its values again, and so defeat leaving one out.
        own = [i for i, eg in enumerate(examples) if not gold_attrs(eg.reference).get("varied")]
        counted = self._targets([examples[i].predicted for i in own], [golds[i] for i in own])
        for i in compress(own, slot_crf.learn_values(self.model, counted)):
            self._note_query(golds[i], examples[i].reference)
        return golds

    def _note_query(self, gold: Gold, reference: Doc) -> None:
        self.cfg["n_queries"] += 1
        self._variation.remember(gold)
        slots = [slot for _, _, (slot, _) in gold.spans]
        note_domain(self.cfg["trained_domains"], gold_attrs(reference), slots)
        for start, end, label in gold.spans:
            if slot_network(self.encoder):
                note_value(self.cfg["first_values"], label, gold.tokens[start:end])
            counts = self.cfg["counts"][self._labels.numbers[label]]
            counts[0] += 1
            counts[1] += gold.tokens[start][:1].isupper()
        if gold.n_misaligned:
            warnings.warn(
                f"{self.name}: {gold.n_misaligned} gold slot(s) cut a token in {reference.text!r}. "
                "Their tokens are trained as missing.",
                stacklevel=2,
            )

    def _learn(self, examples: list[Example], drop: float) -> float:
        docs, golds = [example.predicted for example in examples], self._take_note(examples)
        targets = self._varied_targets(docs, golds)
        if not len(targets.tags):
            return 0.0
        loss = slot_crf.learn_sparse(self.model, targets)
        if self.encoder is not None:
            set_dropout_rate(self.model, drop)
            if self.encoder.attrs.get("reads_docs"):
                targets = self._targets(docs, golds)
            elif self.encoder.attrs.get("frozen"):
                vary = partial(self._variation.vary, may_move=True)
                targets = self._targets(docs, [self._copies.choose(gold, vary) for gold in golds])
            loss += slot_crf.learn_dense(self.model, targets)
        return loss

    def get_loss(
        self, examples: Iterable[Example], scores: Sequence[Decoded] | np.ndarray
    ) -> tuple[float, np.ndarray]:
        """Compute the loss of the model's tag scores at each word, and its gradient.

        scores: The output of the model, or what `predict` gave. Readings do not hold those scores,
            so for them the model is run again.
        """
        examples = list(examples)
        docs, golds = [eg.predicted for eg in examples], [read_gold(eg) for eg in examples]
        unknown = {label for gold in golds for _, _, label in gold.spans} - {*self._labels.labels}
        if unknown:
            raise ValueError(f"{self.name} lacks the slot {min(unknown)[0]!r}: call `add_label`.")
        # A model that is given Docs reads their closing marks too.
        batch = Batch(docs, [gold.tokens for gold in golds])
        targets = make_targets(self._labels, batch, golds)
        if not isinstance(scores, np.ndarray):
            with self._guard:
                scores = np.asarray(self.model.predict(batch))
        return slot_crf.target_loss(scores, targets)

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        return score_slots(examples)

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Fit the temperature and the weights of listed values, on examples that training has not
        seen. Each `example.predicted` should have passed through the components before this one.
        """
        with self._guard.changing():
            snapshot = self._snapshot()
            prepared = self._prepare([example.predicted for example in examples], snapshot)
            fitted = fit_calibration(snapshot.decoder, prepared, [*map(read_gold, examples)])
            self.cfg["temperature"] = [fitted.temperature, fitted.open_temperature]
            self.cfg["match_weights"] = fitted.match_weights

    def compact(self) -> None:
        """Drop the weights that are too small to matter."""
        with self._guard.changing():
            weights = self.model.attrs["weights"]
            features = pruned(weights.features, 0.05, len(weights.slots) + 1)
            self.model.attrs["weights"] = weights._replace(features=features)
