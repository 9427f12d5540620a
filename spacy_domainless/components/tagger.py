"""The `constrained_slot_tagger` component."""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from itertools import compress, islice
from pathlib import Path
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example, validate_get_examples
from spacy.vocab import Vocab
from thinc.api import Model, set_dropout_rate

from ..decoding.decoder import Calibration, Decoded, Decoder
from ..decoding.evidence.answers import Answers
from ..decoding.evidence.listed import MATCH_WEIGHTS
from ..decoding.explanation import explain
from ..decoding.plan import Resolver
from ..features.brown import induce_clusters, read_paths
from ..features.clusters import cluster_index
from ..features.lexicon import value_counts
from ..features.vector_clusters import cluster_vectors
from ..features.words import encode_words
from ..kernels.table import pruned
from ..learning.annotation import Gold, Label, gold_attrs, gold_declarations, gold_spans, read_gold
from ..learning.span_calibration import fit_calibration
from ..learning.targets import make_lesson
from ..learning.variation import Variation
from ..models import slot_crf
from ..models.batch import Batch, read_tokens
from ..models.encoder import reads_docs
from ..models.storage import check_layers, check_weights, require
from ..models.word_table import vector_table
from ..schema.domains import Domain, check_domain, configured_domain, make_domain
from ..schema.labels import Labels
from ..schema.values import Declared, merge_declared
from .base import SlotPipe
from .scoring import score_slots
from .writing import Annotator

MAX_LABELS = 5000  # the transitions among them take 200 MB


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
        domains: Mapping[str, Mapping[str, Any]],
        patterns: Mapping[str, Sequence[str]],
        resolvers: Mapping[str, str],
        control_words: Sequence[str],
        swap_values: float,
        lower_case: float,
        domain_lattices: float,
        trainer: str,
    ) -> None:
        """docs/components.md describes the settings."""
        super().__init__(vocab, model, name)
        self.intersect, self.overwrite, self.annotate_ents = intersect, overwrite, annotate_ents
        self.schema_weight, self.caller_bonus = schema_weight, caller_bonus
        self.patterns, self.resolvers, self.control_words = patterns, resolvers, control_words
        if trainer not in ("online", "crfsuite"):
            raise ValueError(f"{name}: trainer must be 'online' or 'crfsuite': got {trainer!r}.")
        self.domain_lattices, self.trainer = domain_lattices, trainer
        self._configured = {name: configured_domain(name, domains[name]) for name in domains}
        self._variation = Variation(swap_values, lower_case)
        self.cfg.update(labels=[], counts=[], trained_domains={}, added_domains={}, declared={})
        self.cfg.update(n_queries=0, temperature=None, match_weights=list(MATCH_WEIGHTS))
        self._refresh()

    @property
    def labels(self) -> tuple[str, ...]:
        """The slots."""
        return tuple(self._labels.slots)

    @property
    def label_data(self) -> list[list]:
        return self.cfg["labels"]

    @property
    def domains(self) -> dict[str, Domain]:
        """Each trained or virtual domain's `slots`, `required`, `unique` and `aliases`."""
        return deepcopy(dict(self.decoder.resolver.domains))

    def _refresh(self) -> None:
        self._labels = Labels(self.cfg["labels"], self.cfg["counts"])
        declared = deepcopy(self.cfg["declared"])
        merge_declared(declared, {"patterns": self.patterns})
        self._declared = Declared(declared)
        self._state: tuple[tuple, Decoder, Annotator] | None = None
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
        self._current()

    @property
    def decoder(self) -> Decoder:
        return self._current()[0]

    def _current(self) -> tuple[Decoder, Annotator]:
        """The decoder and annotator, made afresh once training or a setting has changed."""
        settings = (
            self.intersect,
            self.overwrite,
            self.annotate_ents,
            self.schema_weight,
            self.caller_bonus,
            self.model,
        )
        state = self._state
        if state is None or state[0] != settings:
            state = self._state = (settings, self._make_decoder(), self._make_annotator())
        return state[1], state[2]

    def _make_decoder(self) -> Decoder:
        cfg = self.cfg
        labels = self._labels = Labels(cfg["labels"], cfg["counts"])
        domains = {
            name: make_domain([slot for slot in slots if slot in labels.named])
            for name, slots in cfg["trained_domains"].items()
        }
        for name, domain in {**self._configured, **cfg["added_domains"]}.items():
            check_domain(name, domain, labels)
            domains[name] = domain
        # A predictor that has seen few queries knows too little to sway the tagger.
        schema_weight = self.schema_weight * min(1.0, cfg["n_queries"] / 5000)
        # Until it is fitted: the more queries a model has seen, the more overconfident it is.
        unfitted = min(2.3, max(1.0, 0.35 * cfg["n_queries"] ** 0.21))
        narrow, wide = cfg["temperature"] or (1.1 * unfitted, unfitted)
        calibration = Calibration(
            float(narrow),
            float(wide),
            schema_weight,
            self.caller_bonus,
            cfg["match_weights"],
        )
        return Decoder(
            self.model,
            Resolver(labels, domains, self._declared, self.intersect),
            Answers(labels, self.vocab.lang or "en", self.control_words),
            calibration,
            slot_crf.dense_trust(self.model, cfg["n_queries"]),
        )

    def _make_annotator(self) -> Annotator:
        functions = {}
        if self.resolvers:
            from ..resolvers import get_resolver

            functions = {slot: get_resolver(name) for slot, name in self.resolvers.items()}
        return Annotator(
            self.annotate_ents,
            self.overwrite,
            self._labels.has_roles,
            self._declared.lists,
            functions,
        )

    def add_label(self, label: str, role: str | None = None) -> int:
        """Add a slot, or a role of one. Until it is trained, only a pin, a listed value or a rule
        can fill it.

        RETURNS (int): 1 if the label is new, else 0.
        """
        if not isinstance(label, str) or not label:
            raise ValueError(f"{self.name}: a label must be a non-empty string: got {label!r}.")
        return self._add_labels([(label, role)])

    def _add_labels(self, labels: Iterable[Label]) -> int:
        new = sorted(set(labels) - self._labels.numbers.keys(), key=lambda l: (l[0], l[1] or ""))  # noqa: E741
        if len(self.cfg["labels"]) + len(new) > MAX_LABELS:
            raise ValueError(f"{self.name}: there can be at most {MAX_LABELS:,} slots and roles.")
        if new:
            self.cfg["labels"] += map(list, new)
            self.cfg["counts"] += [[0, 0] for _ in new]
            self._refresh()
            slot_crf.set_labels(self.model, self._labels.slot_of_each())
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
        self.cfg["added_domains"][name] = domain
        self._state = None

    def has_seen(self, slot: str, words: Sequence[str]) -> bool:
        """Whether training had these words, in any letter case, as a value of this slot."""
        attributes, labels = encode_words([words]).attributes, self._labels
        if slot not in labels.slot_numbers or not len(attributes):
            return False
        counts = value_counts(self.model.attrs["weights"].lexicon, attributes, len(labels.slots))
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
        if self.trainer == "crfsuite":
            from ..paper import crfsuite  # noqa: F401  (a missing extra is reported before training)
        cfg = self.cfg
        cfg.update(counts=[[0, 0] for _ in cfg["labels"]], trained_domains={}, declared={})
        cfg.update(
            n_queries=0, temperature=None, match_weights=list(MATCH_WEIGHTS), initialized=True
        )
        self.model.initialize(X=Batch([eg.predicted for eg in islice(get_examples(), 10)]))
        found = {(one, None) if isinstance(one, str) else tuple(one) for one in labels or ()}
        n_queries = 0
        for example in get_examples():
            n_queries += 1
            spans, attrs = gold_spans(example.reference), gold_attrs(example.reference)
            found.update(label for _, label in spans)
            self._note_domain(attrs, (slot for _, (slot, _) in spans))
            merge_declared(cfg["declared"], gold_declarations(example.reference))
        self._variation.reset(n_queries)
        trained = {slot for slot, _ in found}
        listed = [*cfg["declared"].get("lookups", ()), *self.resolvers]
        self._add_labels(found | {(slot, None) for slot in listed if slot not in trained})
        if closed := cfg["declared"].get("closed"):  # their examples' values are listed too
            for example in get_examples():
                for span, (slot, _) in gold_spans(example.reference):
                    if slot in closed:
                        cfg["declared"].setdefault("lookups", {}).setdefault(slot, []).append(
                            span.text
                        )
        self._refresh()
        slot_crf.set_labels(self.model, self._labels.slot_of_each())
        if isinstance(clusters, int) and clusters:
            texts = ([t.casefold() for t in read_tokens(eg.predicted)] for eg in get_examples())
            self.set_clusters(induce_clusters(texts, clusters))
        elif clusters == "vectors":
            self.set_clusters(cluster_vectors(*vector_table(self.vocab)))
        elif clusters:
            self.set_clusters(read_paths(Path(str(clusters))))
        self._current()

    def set_clusters(self, paths: Mapping[str, str]) -> None:
        """Before training, give each word its path in a cluster tree, as a string of bits."""
        weights = self.model.attrs["weights"]
        self.model.attrs["weights"] = weights._replace(clusters=cluster_index(paths))

    def _note_domain(self, attrs: Mapping[str, Any], slots: Iterable[str]) -> None:
        if attrs.get("domain") is not None:
            known = self.cfg["trained_domains"].setdefault(attrs["domain"], [])
            for slot in (*attrs.get("schema", ()), *slots):
                if slot not in known:
                    known.append(slot)

    def predict(self, docs: Sequence[Doc]) -> list[Decoded]:
        self._require_initialized(bool(self.cfg["labels"]))
        decoder = self._current()[0]
        return decoder.decode(decoder.score(docs))

    def set_annotations(self, docs: Sequence[Doc], decoded: Sequence[Decoded]) -> None:
        annotate = self._current()[1].annotate
        for doc, readings in zip(docs, decoded, strict=True):
            annotate(doc, readings)

    def check_constraints(self, doc: Doc) -> None:
        """Raise the ValueError that tagging would, if the Doc's constraints make no sense."""
        self.decoder.resolver.resolve(doc, {})

    def explain(self, doc: Doc) -> dict[str, Any]:
        """The lattice of a Doc that the components before this one have seen, as JSON values.

        RETURNS (dict): `tokens` (the words); `rows`, one for each slot and role, with `slot`,
            `role`, `permitted` and the probabilities `begin` and `inside` at each word; `outside`,
            those of O; and `path`, the row of each word on the best path, or None.
        """
        return explain(self.decoder, doc)

    def lesson(self, examples: Sequence[Example], vary: bool = True) -> tuple[Any, Any]:
        """Take note of the examples' labels, domains and values.

        RETURNS (tuple): A `Lesson` of the queries as they are, and one of varied copies.
        """
        docs, golds = [eg.predicted for eg in examples], [read_gold(eg) for eg in examples]
        self._add_labels(label for gold in golds for _, _, label in gold.spans)
        patterns = [self._declared.find_patterns(doc) for doc in docs]
        plain = make_lesson(self._labels, docs, golds, patterns)
        # A varied copy would count its values again, and so defeat leaving one out.
        own = [i for i, eg in enumerate(examples) if not gold_attrs(eg.reference).get("varied")]
        counted = plain
        if len(own) < len(docs):
            counted = make_lesson(self._labels, [docs[i] for i in own], [golds[i] for i in own])
        for i in compress(own, slot_crf.learn_values(self.model, counted)):
            self._note_query(golds[i], examples[i].reference)
        self.cfg["updated"], self._state = True, None
        if not vary:
            return plain, plain
        varied = [self._variation.vary(g, not p) for g, p in zip(golds, patterns, strict=True)]
        domains = self.cfg["trained_domains"]
        return plain, make_lesson(
            self._labels,
            docs,
            varied,
            patterns,
            domains,
            self._variation.takes_new_names,
            self.domain_lattices,
        )

    def _note_query(self, gold: Gold, reference: Doc) -> None:
        self.cfg["n_queries"] += 1
        self._variation.remember(gold)
        self._note_domain(gold_attrs(reference), (slot for _, _, (slot, _) in gold.spans))
        for start, _, label in gold.spans:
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
        plain, varied = self.lesson(examples)
        if not len(plain.tags):
            return 0.0
        loss = slot_crf.learn_sparse(self.model, varied)
        if self.model.layers:
            set_dropout_rate(self.model, drop)
            dense = plain if reads_docs(self.model.layers[0]) else varied
            loss += slot_crf.learn_dense(self.model, dense)
        return loss

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        return score_slots(examples)

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Fit the temperature and the weights of listed values, on examples that training has not
        seen. Each `example.predicted` should have passed through the components before this one.
        """
        fitted = fit_calibration(self.decoder, examples)
        self.cfg["temperature"] = [fitted.temperature, fitted.open_temperature]
        self.cfg["match_weights"] = fitted.match_weights
        self._state = None

    def finish(self, examples: Iterable[Example]) -> None:
        """Replace the sparse weights by CRFsuite's, if that is the trainer."""
        if self.trainer == "crfsuite":
            from ..paper.crfsuite import retrained

            lesson, attrs = self.lesson(list(examples), vary=False)[0], self.model.attrs
            attrs["weights"] = retrained(attrs["weights"], lesson.batch.words, lesson.tags)

    def compact(self) -> None:
        """Drop the weights that are too small to matter."""
        weights = self.model.attrs["weights"]
        features = pruned(weights.features, 0.05, len(weights.slots) + 1)
        self.model.attrs["weights"] = weights._replace(features=features)
