"""The two components with the options that only the paper needs."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any

import numpy as np
from spacy.training import Example
from spacy.vocab import Vocab
from thinc.api import Model

from ..components.predictor import SchemaPredictor
from ..components.tagger import ConstrainedSlotTagger
from ..models.batch import Batch
from ..models.encoders.interface import Encoded
from . import last_state, thresholds


class PaperPredictor(SchemaPredictor):
    """A predictor with a threshold for each query, or with the paper's softmax over the slots."""

    threshold: Any

    def __init__(
        self,
        vocab: Vocab,
        model: Model,
        name: str,
        *,
        threshold: float | str | None,
        recall: float,
        **settings: Any,
    ) -> None:
        """threshold: A probability, None to fit one, or "minimum" or "quantile": see `thresholds`.
        recall: The share of queries for which "quantile" should keep every true slot.
        """
        if isinstance(threshold, str) and threshold not in thresholds.KINDS:
            raise ValueError(f"{name}: threshold must be a number or one of {thresholds.KINDS}.")
        fixed = None if isinstance(threshold, str) else threshold
        super().__init__(vocab, model, name, threshold=fixed, **settings)
        self.threshold, self.recall = threshold, recall
        self.cfg["regressors"] = {}

    def _load_cfg(self, cfg: dict[str, Any]) -> None:
        super()._load_cfg({"regressors": {}, **cfg})  # a plain predictor may be given a threshold

    def _refresh(self) -> None:
        super()._refresh()
        self._query_thresholds = {
            kind: thresholds.QueryThreshold(kind, regressor)
            for kind, regressor in self.cfg.get("regressors", {}).items()
            if regressor
        }

    @wraps(SchemaPredictor.initialize)  # spaCy checks the config against the signature
    def initialize(self, get_examples: Callable[[], Iterable[Example]], **options: Any) -> None:
        if self.threshold == "minimum":
            thresholds.load_svr()  # a missing extra is reported before training
        self.cfg["regressors"] = {}
        self._refresh()
        super().initialize(get_examples, **options)

    def _run(self, snapshot: Any, batch: Batch) -> tuple[Encoded, np.ndarray]:
        if not self.model.attrs.get("softmax_over_slots"):
            return super()._run(snapshot, batch)
        encoded = self.model.layers[0].predict(batch)
        return encoded, last_state.as_logits(self.model.layers[1].predict(encoded), self._is_intent)

    def _prune(self, logits: np.ndarray) -> tuple[np.ndarray, float]:
        if not isinstance(self.threshold, str):
            return super()._prune(logits)
        logits, threshold = logits.copy(), self.cfg["threshold"]
        if by_query := self._query_thresholds.get(self.threshold):
            threshold = by_query.prune(logits, self._is_intent)
        return logits, float(threshold)

    def _loss(self, logits: np.ndarray, truths: np.ndarray) -> tuple[float, np.ndarray]:
        if self.model.attrs.get("softmax_over_slots"):
            return last_state.squared_error(logits, truths, self._is_intent)
        return super()._loss(logits, truths)

    def _slot_outcomes(self, examples: Sequence[Example]) -> tuple[np.ndarray, np.ndarray]:
        """Give each query's logit for each slot, and whether it has that slot."""
        logits, is_slot = self.predict([eg.predicted for eg in examples]).logits, ~self._is_intent
        return logits[:, is_slot], self._truths(examples)[:, is_slot] == 1

    def calibrate(self, examples: Sequence[Example]) -> None:
        """Also fit the threshold "quantile", if that is the setting."""
        super().calibrate(examples)
        if self.threshold == "quantile":
            regressor = thresholds.fit_quantile(*self._slot_outcomes(examples), self.recall)
            self.cfg["regressors"]["quantile"] = regressor
            self._refresh()

    def finish(self, examples: Iterable[Example]) -> None:
        """Also fit the threshold "minimum", if that is the setting, on the training examples."""
        examples = list(examples)
        super().finish(examples)
        if self.threshold == "minimum":
            regressor = thresholds.fit_minimum(*self._slot_outcomes(examples))
            self.cfg["regressors"]["minimum"] = regressor
            self._refresh()


class CRFsuiteTagger(ConstrainedSlotTagger):
    """A tagger whose sparse weights come from CRFsuite, and which reads every token."""

    @wraps(ConstrainedSlotTagger.initialize)
    def initialize(self, get_examples: Callable[[], Iterable[Example]], **options: Any) -> None:
        from . import crfsuite  # noqa: F401  (a missing extra is reported before training)

        super().initialize(get_examples, **options)
        self.cfg.update(skipped_marks=0, own_marks={})

    def finish(self, examples: Iterable[Example]) -> None:
        """Replace the sparse weights by those that CRFsuite learns from all the examples."""
        from .crfsuite import retrained

        examples, attrs = list(examples), self.model.attrs
        with self._guard.changing():
            golds = self._take_note(examples)
            targets = self._targets([example.predicted for example in examples], golds)
            attrs["weights"] = retrained(attrs["weights"], targets.batch.words, targets.tags)
