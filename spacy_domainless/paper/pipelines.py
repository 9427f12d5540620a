"""The runs that train a pipeline: the printed predictor, Const(LSTM), and our default."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import Any

from spacy.language import Language
from spacy.training import Example
from spacy.util import load_model_from_config

from ..evaluation.predict import Runner
from ..evaluation.records import GoldQuery, Prediction
from .cache import Cache, Predictions, source_digest
from .split import Split

Train = Callable[..., Language]
Schemas = Sequence[Collection[str]]
PREDICTOR, TAGGER = "schema_predictor", "constrained_slot_tagger"
PRINTED_THRESHOLDS: dict[str, float | str] = {
    "Mult_Fix": 0.5,
    "Mult_Min": "minimum",
    "Mult_Min repaired": "quantile",
}
LSTM_ALONE = {
    "nlp.pipeline": [TAGGER],
    f"components.{TAGGER}.trainer": "online",
    f"components.{TAGGER}.model.sparse": False,
    f"components.{TAGGER}.model.tok2vec": {"@architectures": "spacy_domainless.WordLSTM.v1"},
}


class Pipelines:
    """Pipelines trained on one split, each only if the cache lacks what is asked of it.

    train: The package's `train` function.
    vectors: The package or folder whose vectors start the printed predictor's embeddings.
    """

    def __init__(
        self, split: Split, cache: Cache, train: Train, vectors: str | None = None
    ) -> None:
        self.split, self.cache, self.train, self.vectors = split, cache, train, vectors

    def _train(self, preset: str, overrides: dict[str, Any]) -> Language:
        split = self.split
        return self.train(
            split.train, split.dev or None, split.nlp.lang, preset, overrides=overrides, quiet=True
        )

    def _use_threshold(self, predictor: Any, threshold: float | str) -> None:
        predictor.threshold = threshold
        if threshold == "quantile" and self.split.dev:
            make_doc = self.split.nlp.make_doc
            predictor.calibrate([Example(make_doc(doc.text), doc) for doc in self.split.dev])

    def _with_repaired_threshold(self, nlp: Language) -> Language:
        """Copy a pipeline, and give it the paper's predictor with the threshold "quantile"."""
        config = nlp.config.copy()
        config["components"][PREDICTOR]["threshold"] = "quantile"
        copy = load_model_from_config(config).from_bytes(nlp.to_bytes())
        self._use_threshold(copy.get_pipe(PREDICTOR), "quantile")
        return copy

    @cached_property
    def _printed(self) -> Language:
        return self._train("paper", {"nlp.pipeline": [PREDICTOR], "paths.vectors": self.vectors})

    @cached_property
    def default(self) -> Runner:
        return Runner(self._train("fast", {}))

    def printed_schemas(self, name: str, test: Sequence[GoldQuery]) -> dict[str, list[list[str]]]:
        """The schemas of one network under each of `PRINTED_THRESHOLDS`."""

        def run() -> dict[str, list[list[str]]]:
            schemas = {}
            for method, threshold in PRINTED_THRESHOLDS.items():
                self._use_threshold(self._printed.get_pipe(PREDICTOR), threshold)
                docs = self._printed.pipe(query.text for query in test)
                schemas[method] = [doc._.permitted_slots for doc in docs]
            return schemas

        return self.cache.get(name, (self.split.key, test, self.vectors), run)

    def const_lstm(self, schemas: Schemas) -> list[Prediction]:
        def run() -> list[Prediction]:
            return Runner(self._train("paper", LSTM_ALONE)).predict_within(self.split.test, schemas)

        return self.cache.prediction_list("Const(LSTM)", (self.split.key, schemas), run)

    def default_runs(self, name: str, test: Sequence[GoldQuery], **given: Schemas) -> Predictions:
        """Our default on the "text" alone, "unconstrained", with the "repaired" threshold, under
        each given list of schemas, and with its prediction narrowing the caller's ("intersect").
        These prune purely, as the paper does. With "shadows", the pruned slots compete unseen.
        """

        def run() -> Predictions:
            runner = self.default
            found = {"shadows": runner.predict_within(test, given["caller"])}
            runner.tagger.shadows = False
            found |= {key: runner.predict_within(test, schemas) for key, schemas in given.items()}
            found["text"] = runner.predict(test)
            found["unconstrained"] = runner.predict_unconstrained(test)
            runner.tagger.intersect = True
            found["intersect"] = runner.predict_within(test, given["caller"])
            runner.tagger.intersect, runner.tagger.shadows = False, True
            found["repaired"] = Runner(self._with_repaired_threshold(runner.nlp)).predict(test)
            return found

        return self.cache.predictions(name, (self.split.key, test, given, source_digest()), run)

    def default_on_text(self) -> list[Prediction]:
        return self.default.predict(self.split.test)
