"""The `schema_predictor` component."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example, validate_get_examples
from spacy.vocab import Vocab
from thinc.api import Model, set_dropout_rate

from ..kernels.jit import kernel
from ..kernels.table import pruned
from ..learning.annotation import gold_intent, gold_spans, missing_tokens
from ..models.batch import Batch, leave_batch
from ..models.encoder import widen_output
from ..models.schema_lstm import batch_loss, learn_schemas, schema_inputs, schema_logits
from ..models.storage import check_layers, check_table, require
from ..paper import last_state, thresholds
from .attributes import PREDICTION
from .base import SlotPipe
from .scoring import score_schemas

_RECALL = 0.95  # of held-out gold slots: the threshold is lowered until it is reached
_HIGHEST_THRESHOLD = 0.005
_NEGLIGIBLE = 1e-4  # an intent this much less probable than the best gets 0
_ENOUGH_SLOTS = 500  # held-out gold slots, to fit a threshold


# The predictions for a batch. Of each query in turn, its slots and then its likely intents; a
# slot's logit or an intent's probability; and where each query's slots end, and its intents.
Schemas = tuple[list[int], list[float], list[tuple[int, int]]]


class SchemaPredictor(SlotPipe):
    """Predicts the slots that a query may have, and its intent."""

    def __init__(
        self,
        vocab: Vocab,
        model: Model,
        name: str,
        *,
        threshold: float | str | None,
        recall: float,
        intents: bool,
    ) -> None:
        """threshold (float | str | None): Keep slots of at least this probability. None fits it.
            "minimum" and "quantile" predict one for each query: see `thresholds`.
        recall (float): The share of queries for which "quantile" should keep every true slot.
        intents (bool): Whether to learn intents from `reference.cats`.
        """
        super().__init__(vocab, model, name)
        if isinstance(threshold, str) and threshold not in thresholds.KINDS:
            raise ValueError(f"{name}: threshold must be a number or one of {thresholds.KINDS}.")
        if not 0 < recall < 1:
            raise ValueError(f"{name}: recall must be above 0 and below 1: got {recall}.")
        if isinstance(threshold, int | float) and not 0 <= threshold < 1:
            raise ValueError(f"{name}: threshold must be at least 0 and below 1: got {threshold}.")
        self.threshold, self.recall, self.learns_intents = threshold, recall, intents
        self.cfg.update(outputs=[], threshold=0.0, regressors={}, intent_temperature=1.0)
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
        self._known = "\n".join(self._slots)
        self._query_thresholds: dict[Any, thresholds.QueryThreshold] = {
            kind: thresholds.QueryThreshold(kind, regressor)
            for kind, regressor in self.cfg["regressors"].items()
            if regressor
        }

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
            self.cfg["outputs"] += map(list, new)
            self._refresh()
            if self.cfg["initialized"]:
                widen_output(self.model, len(self._names))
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
        if self.threshold == "minimum":
            thresholds.load_svr()
        self.cfg["regressors"] = {}
        self._refresh()
        given = labels or {}
        outputs = {
            (kind, name) for kind in ("slot", "intent") for name in given.get(f"{kind}s", ())
        }
        n_queries = 0
        for example in get_examples():
            outputs.update(self._gold_outputs(example.reference)[0])
            n_queries += 1
        self.model.initialize(X=Batch([eg.predicted for eg in islice(get_examples(), 10)]))
        # The less data there is, the more often a true slot looks unlikely, so the less is pruned.
        threshold = _HIGHEST_THRESHOLD * min(1.0, n_queries / 10_000) ** 2
        self.cfg.update(initialized=True, threshold=threshold, intent_temperature=1.0)
        self._add_outputs(outputs)
        widen_output(self.model, len(self._names))

    def _logits(self, docs: Sequence[Doc]) -> np.ndarray:
        if self.model.name == last_state.NAME:
            return last_state.as_logits(self.model.predict(Batch(docs)), self._is_intent)
        return schema_logits(schema_inputs(self.model, Batch(docs)), self._is_intent)

    def predict(self, docs: Sequence[Doc]) -> Schemas:
        self._require_initialized(bool(self._names))
        model, is_intent, threshold = self.model, self._is_intent, self.threshold
        by_query = self._query_thresholds.get(threshold)
        if threshold is None or isinstance(threshold, str):
            threshold = self.cfg["threshold"]
        temperature = float(self.cfg["intent_temperature"])
        if by_query or model.name == last_state.NAME:
            logits = self._logits(docs)
            threshold = by_query.prune(logits, is_intent) if by_query else threshold
            return _select(logits, is_intent, float(threshold), temperature)
        batch = Batch(docs)
        inputs = schema_inputs(model, batch)
        leave_batch(batch)
        return _predict(inputs, is_intent, float(threshold), temperature)

    def set_annotations(self, docs: Sequence[Doc], schemas: Schemas) -> None:
        names, known, no_cats = self._names, self._known, self._no_cats
        outputs, scores, ends = schemas
        start = 0
        for doc, (middle, end) in zip(docs, ends, strict=True):
            slots = [names[output] for output in outputs[start:middle]]
            doc.user_data[PREDICTION] = (slots, scores[start:middle], known)
            cats = no_cats.copy()
            for i in range(middle, end):
                cats[names[outputs[i]]] = scores[i]
            doc.cats = doc.cats | cats if doc.cats else cats
            start = end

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
        batch = Batch([example.predicted for example in examples])
        self.cfg["updated"] = True
        if not (len(batch.words.attributes) and self._names):
            return 0.0
        set_dropout_rate(self.model, drop)
        learn = last_state.learn if self.model.name == last_state.NAME else learn_schemas
        return learn(self.model, batch, self._truths_of(golds), self._is_intent)

    def get_loss(self, examples: Iterable[Example], logits: np.ndarray) -> tuple[float, np.ndarray]:
        """The loss of the model's logits, and its gradient."""
        loss = last_state.squared_error if self.model.name == last_state.NAME else batch_loss
        return loss(logits, self._truths(list(examples)), self._is_intent)

    def score(self, examples: Iterable[Example], **_: Any) -> dict[str, Any]:
        return score_schemas(examples, self._intents)

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Fit the threshold and the intents' temperature on examples that training has not seen."""
        logits = self._logits([example.predicted for example in examples])
        truths, is_intent = self._truths(examples), self._is_intent
        gold = logits[:, ~is_intent][truths[:, ~is_intent] == 1]
        if len(gold) >= _ENOUGH_SLOTS:
            lowest = float(np.quantile(gold, 1 - _RECALL))
            self.cfg["threshold"] = min(self.cfg["threshold"], float(1 / (1 + np.exp(-lowest))))
        if self.threshold == "quantile":
            slots = logits[:, ~is_intent], truths[:, ~is_intent] == 1
            self.cfg["regressors"]["quantile"] = thresholds.fit_quantile(*slots, self.recall)
            self._refresh()
        truths[:, ~is_intent] = -1

        def loss(temperature: float) -> float:
            prior = 5 * np.log(temperature) ** 2  # keeps a few examples from deciding much
            return batch_loss(logits / np.float32(temperature), truths, is_intent)[0] + prior

        self.cfg["intent_temperature"] = float(min(np.geomspace(0.4, 2.5, 25), key=loss))

    def finish(self, examples: Iterable[Example]) -> None:
        """Fit the threshold "minimum", if that is the setting, on the training examples."""
        if self.threshold == "minimum":
            examples = list(examples)
            logits = self._logits([example.predicted for example in examples])[:, ~self._is_intent]
            is_gold = self._truths(examples)[:, ~self._is_intent] == 1
            self.cfg["regressors"]["minimum"] = thresholds.fit_minimum(logits, is_gold)
            self._refresh()

    def compact(self) -> None:
        """Drop the n-gram weights that are too small to matter."""
        self.model.attrs["ngrams"] = pruned(self.model.attrs["ngrams"], 0.05, len(self._names))


@kernel
def _predict(inputs: tuple, is_intent: np.ndarray, threshold: float, temperature: float) -> Schemas:
    """One call from Python for both steps."""
    return _select(schema_logits(inputs, is_intent), is_intent, threshold, temperature)


@kernel
def _select(
    logits: np.ndarray, is_intent: np.ndarray, threshold: float, temperature: float
) -> Schemas:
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
