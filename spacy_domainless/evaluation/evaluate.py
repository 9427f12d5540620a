"""One pipeline, scored on one set of gold docs."""

from collections.abc import Iterable
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from .changes import find_changes
from .predict import Runner
from .records import GoldQuery
from .scores import prf, score, span_counts, unseen_hits


class Evaluation:
    """Run a pipeline on the text of gold docs. `scores` holds the result as JSON values.

    given (str): The schema that the pipeline is handed: "none", "domain" or "gold".
    baseline (Language | None): An earlier pipeline to compare with, query by query.
    """

    def __init__(
        self,
        nlp: Language,
        docs: Iterable[Doc],
        *,
        given: str = "none",
        baseline: Language | None = None,
    ) -> None:
        self.runner = Runner(nlp)
        self.queries = [GoldQuery.from_doc(doc) for doc in docs]
        self.predictions = self.runner.predict(self.queries, given)
        self.pairs = list(zip(self.queries, self.predictions, strict=True))
        unseen = unseen_hits(self.pairs, self.runner.has_seen)
        self.scores: dict[str, Any] = {"given": given, **score(self.pairs, unseen)}
        self.scores["untrained_slots"] = sorted(
            set().union(*(query.labels for query in self.queries)) - set(self.runner.tagger.labels)
        )
        if given == "domain":
            lacking = [q for q in self.queries if self.runner.domain_schema(q) is None]
            self.scores["queries_without_domain"] = len(lacking)
        if baseline is not None:
            old = Runner(baseline).predict(self.queries, given)
            counts = span_counts(zip(self.queries, old, strict=True))
            self.scores["baseline"] = {
                "slots_f": prf(*counts.sum(0).tolist())["f"],
                "changes": find_changes(self.queries, old, self.predictions),
            }
