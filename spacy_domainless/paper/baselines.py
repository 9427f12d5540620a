"""The runs that need only CRFsuite and scikit-learn. Each is cached under the key of its data."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property, partial

from ..evaluation.records import Prediction
from .cache import Cache, Predictions
from .classifiers import binary_schemas, predict_domains
from .crfs import Crf, CrfData, cluster_words, combine
from .split import Split


class Baselines:
    def __init__(self, split: Split, cache: Cache, title: str = "") -> None:
        """title (str): Tells these runs from those of another split in progress messages."""
        self.split, self.cache, self.title = split, cache, title

    @cached_property
    def _clusters(self) -> dict[str, str]:
        return cluster_words(self.split.train)

    @cached_property
    def _data(self) -> CrfData:
        return CrfData(self.split.train, self._clusters)

    @cached_property
    def union(self) -> Crf:
        """The one CRF of all domains."""
        data = self._data
        exported = self.cache.get(
            f"{self.title}union CRF",
            self.split.key,
            lambda: list(data.train()),
            is_valid=lambda arrays: data.could_have_trained(arrays[0]),
        )
        return data.load(exported)

    @cached_property
    def predicted_domains(self) -> list[str]:
        run = partial(predict_domains, self.split.train_queries, self.split.test)
        return self.cache.get("domain classifier", self.split.key, run)

    def binary_schemas(self) -> dict[str, list[list[str]]]:
        split = self.split
        run = partial(binary_schemas, split.train_queries, split.test, split.slots)
        return self.cache.get("Bin predictors", split.key, run)

    def in_domain(self) -> Predictions:
        def run(own: Split) -> list[Prediction]:
            data = CrfData(own.train, self._clusters)
            return data.load(data.train()).decode(own.test_docs)

        return self.per_domain("In-domain CRF", (), run)

    def per_domain(
        self, name: str, key: object, run: Callable[[Split], list[Prediction]]
    ) -> Predictions:
        """Send each test query to a model of its "predicted" domain, and of its "true" one.

        run: Trains on the split of one domain, and predicts its test queries.
        """
        split = self.split
        routes: dict[str, Sequence[str | None]] = {
            "predicted": self.predicted_domains,
            "true": [q.domain for q in split.test],
        }
        found: dict[str | None, dict[int, Prediction]] = defaultdict(dict)
        for domain in split.domains:
            rows = [
                i for i, pair in enumerate(zip(*routes.values(), strict=True)) if domain in pair
            ]
            own = split.only([domain], [split.test[i] for i in rows])
            predictions = [Prediction()] * len(rows)
            if rows and own.slots:
                predictions = self.cache.prediction_list(
                    f"{name}: {domain}", (split.key, (key, rows)), partial(run, own)
                )
            found[domain] = dict(zip(rows, predictions, strict=True))
        return {how: [found[d][i] for i, d in enumerate(route)] for how, route in routes.items()}

    def binary(self, schemas: Sequence[Sequence[str]]) -> list[Prediction]:
        """A tagger for each slot, of which a query hears those in its schema."""
        docs = self.split.test_docs
        heard: list[list[Prediction]] = [[] for _ in docs]

        def run(slot: str, rows: list[int]) -> list[Prediction]:
            return self._data.train_binary(slot).decode([docs[i] for i in rows])

        for slot in self.split.slots:
            if rows := [i for i, schema in enumerate(schemas) if slot in schema]:
                found = self.cache.prediction_list(
                    f"Binary CRF: {slot}", (self.split.key, rows), partial(run, slot, rows)
                )
                for i, prediction in zip(rows, found, strict=True):
                    heard[i].append(prediction)
        return [combine(predictions) for predictions in heard]
