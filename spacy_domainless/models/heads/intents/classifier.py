"""The classifier's life cycle: it takes in examples, and fits itself when it is next needed."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .examples import Describe, Examples, ExampleStore
from .machine import Machine, fit_machine, out_of_fold_scores
from .probabilities import Caution, Scale, fit_scale

_SHARPNESS = 22.0
# With n-grams alone and with vectors: the usual bar, and the lowest for so few queries.
_NGRAM_BARS, _VECTOR_BARS = (0.43, (0.49, 0.28)), (0.55, (0.64, 0.4))
_FEW_QUERIES = 60, 150
_MANY_QUERIES, _UNRELATED, _LOWEST_THRESHOLDS = (750, 1250), (0.08, 0.3), (0.4, 0.5)  # `Caution`
_NETWORK_WEIGHT = 0.3
_NETWORK_QUERIES = 1000, 10_000  # the network starts to have a say, and has that weight
_GROWTH = 1.3  # of the queries, after which the scale is fitted again
_lock = threading.Lock()


class Fitted(NamedTuple):
    machine: Machine
    scale: Scale
    threshold: float
    n_scaled: int  # how many queries there were when the scale was fitted


class IntentClassifier:
    """Scores intents by the examples that it was shown. Intents are numbered from 0."""

    def __init__(self, fitted: Fitted | None = None) -> None:
        self._fitted, self._is_stale = fitted, False
        self._store: ExampleStore | None = None  # made only if there is more to learn
        self._n_intents = fitted.machine.n_intents if fitted else 0
        self.has_swapped_values = False  # in this run of training

    def count_texts(self) -> int:
        return len(self._open_store())

    def _open_store(self) -> ExampleStore:
        if self._store is None:
            self._store = ExampleStore(self._fitted and self._fitted.machine.examples)
        return self._store

    def widen(self, n_intents: int) -> None:
        """Make room for more intents."""
        self._is_stale |= n_intents != self._n_intents
        self._n_intents = n_intents

    def add(
        self, texts: Sequence[str], intents: Sequence[int], describe: Describe, overrules: bool
    ) -> None:
        """Take in some examples.

        texts: From `join_tokens`.
        describe: Gives the patterns and vectors of those that are new.
        overrules: Whether these intents replace any others that the same texts have had.
        """
        with _lock:
            self._is_stale |= self._open_store().add(texts, intents, describe, overrules)

    def settle(self) -> None:
        """Decide each text's intent by the votes so far, which later examples then outweigh."""
        with _lock:
            if self._store is not None:
                examples = self._store.examples()
                fitted = self._fitted and self._fitted.machine.examples.pairs()
                self._is_stale |= bool(examples.texts) and examples.pairs() != fitted
                self._store = ExampleStore(examples)

    def forget_scale(self) -> None:
        """Fit the scale afresh if a fit is due, even with no more queries than before."""
        if self._fitted and self._is_stale:
            self._fitted = self._fitted._replace(n_scaled=0)

    def fitted(self) -> Fitted | None:
        """Give what is fitted on all the examples so far, or None if there are none."""
        if self._is_stale:
            with _lock:
                if self._is_stale:
                    self._fitted, self._is_stale = self._fit(), False
        return self._fitted

    def _fit(self) -> Fitted | None:
        examples, earlier = self._open_store().examples(), self._fitted
        if not examples.texts:
            return None
        machine = fit_machine(examples, self._n_intents, earlier and earlier.machine)
        n_queries = examples.count_queries()
        if earlier and n_queries <= _GROWTH * earlier.n_scaled:
            return earlier._replace(machine=machine)
        scores, intents = out_of_fold_scores(examples, self._n_intents)
        scale = fit_scale(scores, np.zeros_like(scores), intents, *_expected_scale(examples))
        return Fitted(machine, *scale, n_queries)

    def calibrate(self, scores: np.ndarray, network: np.ndarray, intents: np.ndarray) -> None:
        """Adjust the scale and the threshold on held-out queries: see `fit_scale`."""
        if fitted := self.fitted():
            examples = fitted.machine.examples
            scale = fit_scale(scores, network, intents, fitted.scale, _expected_scale(examples)[1])
            self._fitted = Fitted(fitted.machine, *scale, examples.count_queries())


def _expected_scale(examples: Examples) -> tuple[Scale, Caution]:
    """Give the scale to expect before any query is scored, and how cautious to be.

    A bot of a few examples covers little of what people say, so there a faint likeness is more
    often chance than its held-out examples suggest. Vectors of many examples tell unrelated
    queries so well that expecting more of them costs the others little.
    """
    n_queries = examples.count_queries()
    bar, lowest_bars = _VECTOR_BARS if examples.vectors.shape[1] else _NGRAM_BARS
    weight = np.interp(n_queries, _NETWORK_QUERIES, (0, _NETWORK_WEIGHT))
    lowest_bar = np.interp(n_queries, _FEW_QUERIES, lowest_bars)
    n_vectors = n_queries if examples.vectors.shape[1] else 0
    share, threshold = (
        float(np.interp(n_vectors, _MANY_QUERIES, own)) for own in (_UNRELATED, _LOWEST_THRESHOLDS)
    )
    return Scale(_SHARPNESS, bar, float(weight)), Caution(share, float(lowest_bar), threshold)
