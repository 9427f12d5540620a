"""The predictor's intents: a classifier on the examples, joined with the network's logits."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch
from thinc.api import Model

from ..intents import Intents
from ..learning.annotation import gold_attrs, gold_intent
from ..learning.intent_examples import IntentTeacher
from ..models.batch import Batch, read_tokens
from ..models.encoders.interface import Encoded
from ..models.heads.intents import storage  # noqa: F401  (it registers how a classifier is saved)
from ..models.heads.intents.classifier import IntentClassifier
from ..models.heads.intents.machine import Machine
from ..models.heads.intents.terms import join_tokens
from ..models.storage import require
from .attributes import KEYS
from .selection import ADDED_INTENT, INTENT, NO_INTENT, SLOT

_DOMAIN = KEYS["domain"]
_MOST_FINISHED = 20_000  # a longer corpus has had a whole pass of updates
_MOST_SWAPPED_QUERIES = 4000  # more of them show enough values as they are
_LONGEST_RESPELLED = 30  # tokens: in a longer query, one slip changes little
_PRETRAINED_WEIGHT = 0.5  # of a fine-tuned network, at least: it needs little data


@dataclass(frozen=True)
class IntentScorer:
    """What a prediction needs, until the predictor changes."""

    intents: Intents
    machine: Machine | None  # None if the network alone decides
    scale: tuple[float, float, float]  # see `Scale`
    kinds: np.ndarray  # of each of the network's outputs
    excluded: Mapping[str, np.ndarray]  # for a domain, which intents it lacks
    encode: Callable[[list[Doc]], np.ndarray] | None  # see `IntentTeacher`

    def scores(self, batch: Batch, encoded: Encoded) -> np.ndarray:
        """Give the classifier's scores, and -inf for the intents that a Doc's domain lacks."""
        if self.machine is None:
            return np.zeros((len(batch), np.count_nonzero(self.kinds)), np.float32)
        scores = self.machine.scores([*map(join_tokens, batch.tokens)], _vectors_of(encoded))
        if self.encode:
            self._try_respelling(scores, batch, self.machine, self.encode)
        for query, doc in enumerate(batch):
            if doc.user_data and (domain := doc.user_data.get(_DOMAIN, "")) in self.excluded:
                scores[query, self.excluded[domain]] = -np.inf
        return scores

    @staticmethod
    def _try_respelling(
        scores: np.ndarray, batch: Batch, machine: Machine, encode: Callable
    ) -> None:
        """Encode again each query that has a slip, mended, and keep the reading that fits best."""
        for query, (doc, tokens) in enumerate(zip(batch, batch.tokens, strict=True)):
            if len(tokens) <= _LONGEST_RESPELLED and (words := machine.respell(tokens)) != tokens:
                mended = Doc(doc.vocab, words, [bool(token.whitespace_) for token in doc])
                (row,) = machine.scores([join_tokens(words)], encode([mended]))
                if row.max() > scores[query].max():
                    scores[query] = row


@dataclass
class IntentHead:
    """A view of the intents' part of a predictor. It holds no state of its own."""

    model: Model
    cfg: dict[str, Any]
    names: Sequence[str]  # of the classifier's intents in turn, those out of scope too
    intents: Intents
    tokenizer: Callable[[str], Doc]
    make_batch: Callable[[Iterable[Doc]], Batch]

    @staticmethod
    def fresh_cfg() -> dict[str, Any]:
        """Give the keys of a new predictor's `cfg`. Without `classifies_intents`, the intents are
        a softmax of the network's logits, at `intent_temperature`.
        """
        return {
            "classifies_intents": True,
            "intent_temperature": 1.0,
            "intent_domains": {},
            "added_intents": [],
        }

    @staticmethod
    def reset(model: Model) -> None:
        model.attrs["intents"] = IntentClassifier()

    @property
    def classifier(self) -> IntentClassifier:
        return self.model.attrs["intents"]

    def _teacher(self) -> IntentTeacher:
        return IntentTeacher(self.classifier, self.tokenizer, self._encode())

    def _encode(self) -> Callable[[list[Doc]], np.ndarray] | None:
        """Give the encoder, unless it learns, which would make the examples' vectors stale."""
        return self._vectors if self.model.layers[0].attrs.get("frozen") else None

    def _vectors(self, docs: list[Doc]) -> np.ndarray:
        return self.model.layers[0].predict(self.make_batch(docs)).vectors

    def learn_names(self, new: Iterable[str]) -> None:
        """Take in the intents that the network has just been given outputs for."""
        if self.cfg["classifies_intents"]:
            self.classifier.widen(len(self.names))
            numbers = self._numbers()
            names = [name for name in new if not self.intents.is_out_of_scope(name)]
            self._teacher().show_names(names, [numbers[name] for name in names])

    def _numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    def learn(self, examples: Sequence[Example], tokens: Sequence[list[str]]) -> None:
        """Take in a batch that the network learns too."""
        if not (self.cfg["classifies_intents"] and self.names):
            return
        numbers, references = self._numbers(), [example.reference for example in examples]
        golds = [*map(gold_intent, references)]
        rows = [row for row, intent in enumerate(golds) if intent in numbers]
        self._teacher().show_queries(
            [examples[row].predicted for row in rows],
            [tokens[row] for row in rows],
            [references[row] for row in rows],
            [numbers[str(golds[row])] for row in rows],
        )
        for row in rows:
            self._join_domain(str(golds[row]), gold_attrs(references[row]).get("domain"))
        self.cfg["added_intents"] = [n for n in self.cfg["added_intents"] if n not in golds]

    def _join_domain(self, name: str, domain: str | None) -> None:
        domains = self.cfg["intent_domains"]
        if domain is not None and name not in domains.get(domain, ()):
            domains[domain] = sorted([*domains.get(domain, ()), name])

    def finish(self, examples: Iterable[Example]) -> None:
        """Take in the training data whole, and decide the texts that it labels in several ways."""
        numbers, labelled = self._numbers(), dict[Any, Any]()
        for batch in minibatch(islice(examples, _MOST_FINISHED), 256):
            self.learn(batch, [read_tokens(example.predicted) for example in batch])
            for example in batch if len(labelled) <= _MOST_SWAPPED_QUERIES else ():
                if (intent := gold_intent(example.reference)) in numbers:
                    labelled[example.reference] = numbers[str(intent)]
        is_due = self.cfg["classifies_intents"] and not self.classifier.has_swapped_values
        if is_due and len(labelled) <= _MOST_SWAPPED_QUERIES:
            self._teacher().show_swapped_values(list(labelled), list(labelled.values()))
            self.classifier.has_swapped_values = True
            self.classifier.forget_scale()
        self.classifier.settle()

    def add_intent(self, name: str, docs: list[Doc], domain: str | None, is_new: bool) -> None:
        """Take in examples that the network does not learn."""
        tokens, intents = [*map(read_tokens, docs)], [self.names.index(name)] * len(docs)
        self._teacher().show_queries(docs, tokens, docs, intents, overrules=True)
        self._join_domain(name, domain)
        if is_new:
            self.cfg["added_intents"] = [*self.cfg["added_intents"], name]

    def calibrate(
        self, batch: Batch, encoded: Encoded, logits: np.ndarray, truths: np.ndarray
    ) -> None:
        """logits, truths: The network's for each held-out query and intent, and which is right."""
        fitted, is_known = self.classifier.fitted(), truths.any(axis=1)
        if fitted and is_known.any():
            scores = fitted.machine.scores([*map(join_tokens, batch.tokens)], _vectors_of(encoded))
            logits = np.where(np.isin(self.names, self.cfg["added_intents"]), np.nan, logits)
            self.classifier.calibrate(
                scores[is_known], logits[is_known], truths[is_known].argmax(1)
            )

    def scorer(self, is_intent: np.ndarray, threshold: float | None) -> IntentScorer:
        """is_intent: Which of the network's outputs are intents.
        threshold: The setting, which is None for the fitted one.
        """
        kinds = np.full(len(is_intent), SLOT, np.int8)
        kinds[is_intent] = [self._kind(name) for name in self.names]
        fitted = self.classifier.fitted()
        if fitted is None:
            softmax = 1.0, -np.inf, 1 / self.cfg["intent_temperature"]
            return IntentScorer(
                self.intents.with_threshold(threshold or 0), None, softmax, kinds, {}, None
            )
        sharpness, bar, weight = fitted.scale
        encoder = self.model.layers[0].attrs
        if encoder.get("is_pretrained") and not encoder.get("frozen"):
            weight = max(weight, _PRETRAINED_WEIGHT)
        intents = self.intents.with_threshold(fitted.threshold if threshold is None else threshold)
        is_inside = kinds[is_intent] != NO_INTENT
        lacked = {d: ~np.isin(self.names, own) for d, own in self.cfg["intent_domains"].items()}
        excluded = {d: mask & is_inside for d, mask in lacked.items() if (is_inside & ~mask).any()}
        return IntentScorer(
            intents, fitted.machine, (sharpness, bar, weight), kinds, excluded, self._encode()
        )

    def _kind(self, name: str) -> int:
        if self.intents.is_out_of_scope(name):
            return NO_INTENT
        return ADDED_INTENT if name in self.cfg["added_intents"] else INTENT

    def counts(self) -> dict[str, int]:
        """Count each intent's distinct examples, less its name and the copies."""
        fitted = self.classifier.fitted()
        if fitted is None:
            return {}
        examples = fitted.machine.examples
        counts = np.bincount(examples.intents[examples.patterns > 0], minlength=len(self.names))
        return dict(zip(self.names, counts.tolist(), strict=True))

    def check_loaded(self) -> None:
        fitted = self.classifier.fitted()
        require(self.cfg["intent_temperature"] > 0, "settings")
        require(fitted is None or fitted.machine.n_intents == len(self.names), "intents")


def _vectors_of(encoded: Encoded) -> np.ndarray:
    """Give the queries' vectors. A user's own architecture has no encoder, and so gives none."""
    return encoded.vectors if isinstance(encoded, Encoded) else np.zeros((0, 0), np.float32)
