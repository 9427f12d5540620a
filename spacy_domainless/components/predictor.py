"""The `schema_predictor` component."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple, cast

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example, validate_get_examples
from spacy.vocab import Vocab
from thinc.api import Model, set_dropout_rate

from ..decoding.request import PredictedSchema
from ..intents import OUT_OF_SCOPE, Intents
from ..kernels.table import pruned
from ..learning import sizes
from ..learning.annotation import gold_intent, gold_spans, missing_tokens
from ..learning.closing_marks import learn_closing_marks
from ..models.batch import Batch
from ..models.dense import resize_dense, run_dense
from ..models.encoders.interface import Encoded, predict_function
from ..models.heads.schema import batch_loss
from ..models.schema_lstm import SchemaScorer, as_schema_model, learn_ngrams
from ..models.storage import check_layers, check_table, require
from .attributes import PREDICTION, checked_strings
from .base import SlotPipe
from .intent_head import IntentHead, IntentScorer
from .predictor_shortcut import PredictorShortcut
from .scoring import score_schemas
from .selection import Selection, select_outputs
from .shared_states import leave_states

_RECALL = 0.95  # of held-out gold slots: the threshold is lowered until it is reached
_ENOUGH_SLOTS = 500  # held-out gold slots, to fit a threshold


class Schemas(NamedTuple):
    """The predictions for a batch."""

    batch: Batch
    encoded: Encoded
    encoder_name: str | None  # under which the states go on the Docs, if they are to
    logits: np.ndarray  # the network's: (n_queries, n_outputs)
    selection: Selection


class _Snapshot(NamedTuple):
    encode: Callable[[Batch], Encoded]
    scorer: SchemaScorer
    intent_scorer: IntentScorer
    encoder_name: str | None
    shortcut: PredictorShortcut | None


class SchemaPredictor(SlotPipe):
    """Predicts the slots that a query may have, and its intent."""

    def __init__(
        self,
        vocab: Vocab,
        model: Model,
        name: str,
        *,
        threshold: float | None,
        intents: bool,
        tokenizer: Callable[[str], Doc],
        intent_threshold: float | None = None,
        out_of_scope: Iterable[str] = OUT_OF_SCOPE,
        retrieval_intents: bool = True,
    ) -> None:
        """threshold (float | None): Keep slots of at least this probability. None fits it.
        intents (bool): Whether to learn intents from `reference.cats`.
        tokenizer: For the examples that come as texts, and for the intents' names.
        intent_threshold (float | None): Accept an intent of at least this score. None fits it.
        out_of_scope (Iterable[str]): The intents, in training data, that mean "none of these".
        retrieval_intents (bool): Whether "faq/hours" is a response of the intent "faq".
        """
        super().__init__(vocab, as_schema_model(model), name)
        if threshold is not None and not 0 <= threshold < 1:
            raise ValueError(f"{name}: threshold must be at least 0 and below 1: got {threshold}.")
        self.threshold, self.learns_intents, self.tokenizer = threshold, intents, tokenizer
        self.intent_threshold, self.retrieval_intents = intent_threshold, retrieval_intents
        self._out_of_scope = checked_strings("out_of_scope", out_of_scope)
        self.cfg.update(outputs=[], threshold=0.0, **IntentHead.fresh_cfg())
        IntentHead.reset(self.model)
        self._refresh()

    @property
    def labels(self) -> tuple[str, ...]:
        """The slots."""
        return self._slots

    @property
    def intents(self) -> tuple[str, ...]:
        """The intents, as `doc.cats` names them."""
        return self._intent_rules.names

    @property
    def intent_set(self) -> Intents:
        """The intents, with the rules by which one is chosen from `doc.cats`."""
        if not self.cfg["initialized"]:
            return self._intent_rules
        with self._guard:
            return self._snapshot().intent_scorer.intents

    @property
    def intent_threshold(self) -> float:
        """The lowest score at which an intent is accepted. Set it to None for the fitted one."""
        return self.intent_set.threshold

    @intent_threshold.setter
    def intent_threshold(self, threshold: float | None) -> None:
        if threshold is not None and not 0 <= threshold <= 1:
            raise ValueError(f"{self.name}: intent_threshold must be 0 to 1: got {threshold}.")
        self._intent_threshold = threshold

    @property
    def intent_counts(self) -> dict[str, int]:
        """How many distinct examples of each intent the classifier holds."""
        return self._intent_head().counts()

    @property
    def label_data(self) -> dict[str, list[str]]:
        return {"slots": list(self._slots), "intents": list(self._all_intents)}

    def _refresh(self) -> None:
        outputs = self.cfg["outputs"]
        self._numbers = {(kind, name): i for i, (kind, name) in enumerate(outputs)}
        self._is_intent = np.array([kind == "intent" for kind, _ in outputs], bool)
        self._names = [name for _, name in outputs]
        self._slots = tuple(name for kind, name in outputs if kind == "slot")
        self._all_intents = tuple(name for kind, name in outputs if kind == "intent")
        self._intent_rules = Intents(self._all_intents, retrieval=False)
        if self.cfg["classifies_intents"]:
            rules = Intents((), 0.0, self._out_of_scope, self.retrieval_intents)
            inside = (name for name in self._all_intents if not rules.is_out_of_scope(name))
            self._intent_rules = Intents(inside, 0.0, self._out_of_scope, self.retrieval_intents)
        self._no_cats = dict.fromkeys(self._intent_rules, 0.0)

    def _intent_head(self) -> IntentHead:
        names, rules = self._all_intents, self._intent_rules
        return IntentHead(self.model, self.cfg, names, rules, self.tokenizer, self._make_batch)

    def _make_snapshot(self) -> _Snapshot:
        encode = predict_function(self.model.layers[0])
        scorer = SchemaScorer(self.model, self._is_intent)
        intents = self._intent_head().scorer(self._is_intent, self._intent_threshold)
        shortcut = None
        # A subclass may run the model or prune in its own way.
        if type(self) is SchemaPredictor and PredictorShortcut.serves(encode, scorer, intents):
            settings = self._slot_threshold(), self.cfg["skipped_marks"]
            shortcut = PredictorShortcut(cast(Any, encode), scorer, intents, *settings)
        return _Snapshot(encode, scorer, intents, self._encoder_name(), shortcut)

    def _make_batch(self, docs: Iterable[Doc]) -> Batch:
        return Batch(docs, skipped_marks=self.cfg["skipped_marks"])

    def _check_loaded(self) -> None:
        check_table(self.model.attrs["ngrams"], len(self._names))
        check_layers(self.model, len(self._names))
        require(0 <= self.cfg["threshold"] < 1, "settings")
        self._intent_head().check_loaded()

    def add_label(self, label: str) -> int:
        """Add a slot. RETURNS (int): 1 if it is new, else 0."""
        if not isinstance(label, str):
            raise ValueError(f"{self.name}: a label must be a string: got {label!r}.")
        return self._add_outputs([("slot", label)])

    def add_intent(self, name: str, examples: Iterable[str] = (), domain: str | None = None) -> int:
        """Add an intent, or more examples of one, with no need of the old training data.

        name (str): It counts as an example too, so words such as "order_wine" serve best.
        examples (Iterable[str]): Queries of this intent.
        domain (str | None): A domain that should permit the intent.
        RETURNS (int): 1 if the intent is new, else 0.
        """
        if not isinstance(name, str) or not name.strip():
            raise ValueError(f"{self.name}: an intent's name must be some text: got {name!r}.")
        docs = [self.tokenizer(text) for text in checked_strings("examples", examples)]
        if not (self.learns_intents and self.cfg["classifies_intents"]):
            cause = "was saved in format 1" if self.learns_intents else "has `intents = false`"
            raise ValueError(f"{self.name} cannot add an intent, as it {cause}. Train it again.")
        if not self.cfg["initialized"]:
            sample = self.tokenizer(name)
            self.initialize(lambda: [Example(sample, sample)])
        with self._guard.changing():
            is_new = self._add_outputs([("intent", name)])
            self._intent_head().add_intent(name, docs, domain, bool(is_new))
            self.cfg["updated"] = True
        return is_new

    def _add_outputs(self, outputs: Iterable[tuple[str, str]]) -> int:
        new = sorted(set(outputs) - self._numbers.keys())
        if new:
            with self._guard.changing():
                if self.cfg["initialized"]:
                    resize_dense(self.model, len(self._names) + len(new))
                self.cfg["outputs"] += map(list, new)
                self._refresh()
                if self.cfg["initialized"]:
                    self._intent_head().learn_names(name for kind, name in new if kind == "intent")
        return len(new)

    def _gold_outputs(self, reference: Doc) -> tuple[list[tuple[str, str]], bool]:
        """The outputs that are true of a query, and whether its other slots are surely absent."""
        spans = gold_spans(reference)
        outputs = [("slot", slot) for _, (slot, _) in spans]
        if self.learns_intents and (intent := gold_intent(reference)) is not None:
            outputs.append(("intent", intent))
        return outputs, not missing_tokens(reference, spans)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """Take the slots and intents from the examples and `labels`, and reset the weights."""
        validate_get_examples(get_examples, "SchemaPredictor.initialize")
        given = labels or {}
        outputs = {
            (kind, name) for kind in ("slot", "intent") for name in given.get(f"{kind}s", ())
        }
        n_queries = 0
        for example in get_examples():
            outputs.update(self._gold_outputs(example.reference)[0])
            n_queries += 1
        with self._guard.changing():
            self.cfg["initialized"] = False
            self._add_outputs(outputs)
            self._reset(learn_closing_marks(get_examples()).skipped)
            self.cfg.update(threshold=sizes.schema_threshold(n_queries), **IntentHead.fresh_cfg())
            self._refresh()
            sample = self._make_batch(example.predicted for example in islice(get_examples(), 10))
            self.model.initialize(X=sample, Y=np.zeros((len(sample), len(self._names)), "f"))
            IntentHead.reset(self.model)
            self._intent_head().learn_names(self._all_intents)

    def predict(self, docs: Iterable[Doc]) -> Schemas:
        """Predict the slots and intents of a batch, without changing its Docs."""
        self._require_initialized(bool(self._names))
        docs = list(docs)
        with self._guard:
            snapshot = self._snapshot()
            quick = snapshot.shortcut and snapshot.shortcut.predict(docs)
            batch, encoded, logits, selection = quick or self._predict(snapshot, docs)
            return Schemas(batch, encoded, snapshot.encoder_name, logits, selection)

    def _predict(
        self, snapshot: _Snapshot, docs: list[Doc]
    ) -> tuple[Batch, Encoded, np.ndarray, Selection]:
        batch, intents = self._make_batch(docs), snapshot.intent_scorer
        encoded, logits = self._run(snapshot, batch)
        kept, threshold = self._prune(logits)
        scores, offsets = intents.scores(batch, encoded), batch.words.offsets
        selection = select_outputs(kept, intents.kinds, threshold, scores, intents.scale, offsets)
        return batch, encoded, logits, selection

    def _run(self, snapshot: _Snapshot, batch: Batch) -> tuple[Encoded, np.ndarray]:
        """Give the encoder's output, and the network's logits."""
        encoded = snapshot.encode(batch)
        return encoded, snapshot.scorer.logits(batch.words, encoded)

    def _prune(self, logits: np.ndarray) -> tuple[np.ndarray, float]:
        """Give the logits to select from, and the probability that keeps a slot."""
        return logits, self._slot_threshold()

    def _slot_threshold(self) -> float:
        return float(self.cfg["threshold"] if self.threshold is None else self.threshold)

    def set_annotations(self, docs: Sequence[Doc], schemas: Schemas) -> None:
        names, known, no_cats = self._names, self._slots, self._no_cats
        outputs, scores, ends = schemas.selection
        labels, start = [names[output] for output in outputs], 0
        for doc, (middle, end, doubt) in zip(docs, ends, strict=True):
            prediction: PredictedSchema = {
                "slots": labels[start:middle],
                "logits": scores[start:middle],
                "known": known,
                "doubt": doubt,
            }
            doc.user_data[PREDICTION] = prediction
            cats = no_cats.copy()
            for i in range(middle, end):
                cats[labels[i]] = scores[i]
            doc.cats = doc.cats | cats if doc.cats else cats
            start = end
        if schemas.encoder_name:
            leave_states(schemas.batch, schemas.encoded, schemas.encoder_name)

    def _truths(self, examples: Sequence[Example]) -> np.ndarray:
        """For each example and output: 1, 0, or -1 if unknown. Unknown outputs are left out."""
        return self._truths_of([self._gold_outputs(example.reference) for example in examples])

    def _truths_of(self, golds: Sequence[tuple[list[tuple[str, str]], bool]]) -> np.ndarray:
        truths = np.zeros((len(golds), len(self._names)), np.float32)
        for row, (outputs, is_complete) in zip(truths, golds, strict=True):
            if not is_complete:
                row[~self._is_intent] = -1
            if not outputs or outputs[-1][0] != "intent":
                row[self._is_intent] = -1
            for output in outputs:
                if output in self._numbers:
                    row[self._numbers[output]] = 1
        return truths

    def _learn(self, examples: list[Example], drop: float) -> float:
        golds = [self._gold_outputs(example.reference) for example in examples]
        self._add_outputs(output for outputs, _ in golds for output in outputs)
        batch = self._make_batch(example.predicted for example in examples)
        if not (len(batch.words.attributes) and self._names):
            return 0.0
        if self.learns_intents:
            self._intent_head().learn(examples, batch.tokens)
        set_dropout_rate(self.model, drop)
        truths = self._truths_of(golds)
        logits, backprop = run_dense(self.model, batch, is_train=True)
        loss, d_logits = self._loss(logits, truths)
        backprop(d_logits)
        return loss + learn_ngrams(self.model, batch, truths, self._is_intent)

    def _loss(self, logits: np.ndarray, truths: np.ndarray) -> tuple[float, np.ndarray]:
        return batch_loss(logits, truths, self._is_intent)

    def get_loss(
        self, examples: Iterable[Example], scores: Schemas | np.ndarray
    ) -> tuple[float, np.ndarray]:
        """Compute the loss and its gradient for the model's logits.

        scores: What `predict` gave, or the output of the model.
        """
        logits = scores.logits if isinstance(scores, Schemas) else scores
        truths = self._truths(list(examples))
        if logits.shape != truths.shape:
            raise ValueError(f"Expected scores of shape {truths.shape}, but got {logits.shape}.")
        return self._loss(logits, truths)

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        return score_schemas(examples, self._intent_rules)

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Fit the thresholds and the intents' scores on examples that training has not seen."""
        schemas = self.predict([example.predicted for example in examples])
        logits, truths, is_intent = schemas.logits, self._truths(examples), self._is_intent
        gold = logits[:, ~is_intent][truths[:, ~is_intent] == 1]
        with self._guard.changing():
            if len(gold) >= _ENOUGH_SLOTS:
                lowest = 1 / (1 + np.exp(-float(np.quantile(gold, 1 - _RECALL))))
                self.cfg["threshold"] = min(self.cfg["threshold"], float(lowest))
            outcomes = logits[:, is_intent], truths[:, is_intent] == 1
            self._intent_head().calibrate(schemas.batch, schemas.encoded, *outcomes)

    def finish(self, examples: Iterable[Example]) -> None:
        """Give the intent classifier any examples that no update has shown it."""
        if self.learns_intents and self._all_intents:
            with self._guard.changing():
                self._intent_head().finish(examples)

    def compact(self) -> None:
        """Drop the n-gram weights that are too small to matter."""
        with self._guard.changing():
            self.model.attrs["ngrams"] = pruned(self.model.attrs["ngrams"], 0.05, len(self._names))
