"""The `schema_predictor` component."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example, validate_get_examples
from spacy.vocab import Vocab
from thinc.api import Model, set_dropout_rate

from ..decoding.request import PredictedSchema
from ..kernels.jit import kernel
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
from .attributes import PREDICTION
from .base import SlotPipe
from .scoring import score_schemas
from .shared_states import leave_states

_RECALL = 0.95  # of held-out gold slots: the threshold is lowered until it is reached
_NEGLIGIBLE = 1e-4  # an intent this much less probable than the best gets 0
_ENOUGH_SLOTS = 500  # held-out gold slots, to fit a threshold


class Schemas(NamedTuple):
    """The predictions for a batch."""

    batch: Batch
    encoded: Encoded
    encoder_name: str | None  # under which the states go on the Docs, if they are to
    logits: np.ndarray  # (n_queries, n_outputs)
    outputs: list[int]  # of each query in turn, its slots and then its likely intents
    scores: list[float]  # a slot's logit, or an intent's probability
    ends: list[tuple[int, int]]  # where each query's slots end among those, and its intents


class _Snapshot(NamedTuple):
    encode: Callable[[Batch], Encoded]
    scorer: SchemaScorer
    encoder_name: str | None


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
    ) -> None:
        """threshold (float | None): Keep slots of at least this probability. None fits it.
        intents (bool): Whether to learn intents from `reference.cats`.
        """
        super().__init__(vocab, as_schema_model(model), name)
        if threshold is not None and not 0 <= threshold < 1:
            raise ValueError(f"{name}: threshold must be at least 0 and below 1: got {threshold}.")
        self.threshold, self.learns_intents = threshold, intents
        self.cfg.update(outputs=[], threshold=0.0, intent_temperature=1.0)
        self._refresh()

    @property
    def labels(self) -> tuple[str, ...]:
        """The slots."""
        return self._slots

    @property
    def intents(self) -> tuple[str, ...]:
        return self._intents

    @property
    def label_data(self) -> dict[str, list[str]]:
        return {"slots": list(self._slots), "intents": list(self._intents)}

    def _refresh(self) -> None:
        outputs = self.cfg["outputs"]
        self._numbers = {(kind, name): i for i, (kind, name) in enumerate(outputs)}
        self._is_intent = np.array([kind == "intent" for kind, _ in outputs], bool)
        self._names = [name for _, name in outputs]
        self._slots = tuple(name for kind, name in outputs if kind == "slot")
        self._intents = tuple(name for kind, name in outputs if kind == "intent")
        self._no_cats = dict.fromkeys(self._intents, 0.0)

    def _make_snapshot(self) -> _Snapshot:
        scorer = SchemaScorer(self.model, self._is_intent)
        return _Snapshot(predict_function(self.model.layers[0]), scorer, self._encoder_name())

    def _make_batch(self, docs: Iterable[Doc]) -> Batch:
        return Batch(docs, skipped_marks=self.cfg["skipped_marks"])

    def _check_loaded(self) -> None:
        check_table(self.model.attrs["ngrams"], len(self._names))
        check_layers(self.model, len(self._names))
        require(0 <= self.cfg["threshold"] < 1 and self.cfg["intent_temperature"] > 0, "settings")

    def add_label(self, label: str) -> int:
        """Add a slot. RETURNS (int): 1 if it is new, else 0."""
        if not isinstance(label, str):
            raise ValueError(f"{self.name}: a label must be a string: got {label!r}.")
        return self._add_outputs([("slot", label)])

    def _add_outputs(self, outputs: Iterable[tuple[str, str]]) -> int:
        new = sorted(set(outputs) - self._numbers.keys())
        if new:
            with self._guard.changing():
                if self.cfg["initialized"]:
                    resize_dense(self.model, len(self._names) + len(new))
                self.cfg["outputs"] += map(list, new)
                self._refresh()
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
            self.cfg.update(threshold=sizes.schema_threshold(n_queries), intent_temperature=1.0)
            sample = self._make_batch(example.predicted for example in islice(get_examples(), 10))
            self.model.initialize(X=sample, Y=np.zeros((len(sample), len(self._names)), "f"))

    def predict(self, docs: Iterable[Doc]) -> Schemas:
        """Predict the slots and intents of a batch, without changing its Docs."""
        self._require_initialized(bool(self._names))
        batch = self._make_batch(docs)
        with self._guard:
            encode, scorer, encoder_name = self._snapshot()
            encoded = encode(batch)
            logits = scorer.logits(batch.words, encoded)
            return Schemas(batch, encoded, encoder_name, logits, *self._select(logits))

    def _select(self, logits: np.ndarray) -> tuple[list[int], list[float], list[tuple[int, int]]]:
        """Keep each query's likely outputs: see `Schemas`."""
        threshold = self.cfg["threshold"] if self.threshold is None else self.threshold
        temperature = float(self.cfg["intent_temperature"])
        return select_outputs(logits, self._is_intent, float(threshold), temperature)

    def set_annotations(self, docs: Sequence[Doc], schemas: Schemas) -> None:
        names, known, no_cats = self._names, self._slots, self._no_cats
        labels, scores = [names[output] for output in schemas.outputs], schemas.scores
        start = 0
        for doc, (middle, end) in zip(docs, schemas.ends, strict=True):
            prediction: PredictedSchema = {
                "slots": labels[start:middle],
                "logits": scores[start:middle],
                "known": known,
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
        return score_schemas(examples, self._intents)

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Fit the threshold and the intents' temperature on examples that training has not seen."""
        logits = self.predict([example.predicted for example in examples]).logits
        truths, is_intent = self._truths(examples), self._is_intent
        gold = logits[:, ~is_intent][truths[:, ~is_intent] == 1]
        if len(gold) >= _ENOUGH_SLOTS:
            lowest = float(np.quantile(gold, 1 - _RECALL))
            self.cfg["threshold"] = min(self.cfg["threshold"], float(1 / (1 + np.exp(-lowest))))
        truths[:, ~is_intent] = -1

        def loss(temperature: float) -> float:
            prior = 5 * np.log(temperature) ** 2  # keeps a few examples from deciding much
            return batch_loss(logits / np.float32(temperature), truths, is_intent)[0] + prior

        self.cfg["intent_temperature"] = float(min(np.geomspace(0.4, 2.5, 25), key=loss))

    def compact(self) -> None:
        """Drop the n-gram weights that are too small to matter."""
        with self._guard.changing():
            self.model.attrs["ngrams"] = pruned(self.model.attrs["ngrams"], 0.05, len(self._names))


@kernel
def select_outputs(
    logits: np.ndarray, is_intent: np.ndarray, threshold: float, temperature: float
) -> tuple[list[int], list[float], list[tuple[int, int]]]:
    """Keep the slots of at least that probability, and the intents that are not negligible."""
    lowest = np.log(threshold) - np.log1p(-threshold)
    reach = temperature * np.log(_NEGLIGIBLE)
    outputs, ends = [], []
    scores: list[float] = []
    for query in range(len(logits)):
        top, total = -np.inf, 0.0
        for output in range(len(is_intent)):
            logit = logits[query, output]
            if is_intent[output]:
                top = max(top, logit)
            elif logit >= lowest:
                outputs.append(output)
                scores.append(np.float64(logit))
        middle = len(scores)
        for output in range(len(is_intent)):
            if is_intent[output] and logits[query, output] - top > reach:
                outputs.append(output)
                scores.append(np.exp((logits[query, output] - top) / temperature))
                total += scores[-1]
        for i in range(middle, len(scores)):
            scores[i] /= total
        ends.append((middle, len(scores)))
    return outputs, scores, ends
