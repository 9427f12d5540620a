"""One pipeline, scored on one set of gold docs."""

from collections.abc import Iterable, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from .changes import KINDS, find_changes
from .confusions import intent_confusions, slot_confusions
from .intent_scores import intent_scores
from .predict import Runner
from .records import NO_INTENT, Pair
from .robustness import score_variants
from .scores import drop_unannotated, slot_scores, unseen_hits

COMPARED = ("slots_f", "intent_acc", "in_scope_r", "out_of_scope_r", "query_acc")


def score(
    pairs: Sequence[Pair], unseen: Sequence[bool], threshold: float | None = None
) -> dict[str, Any]:
    """Every score that needs only the predictions, as JSON values.

    unseen (Sequence[bool]): The result of `unseen_hits`.
    threshold (float | None): The pipeline's intent threshold.
    """
    return {
        **slot_scores(pairs, unseen),
        **intent_scores(pairs, threshold),
        "slot_confusions": slot_confusions(pairs),
        "intent_confusions": intent_confusions(pairs),
    }


class Evaluation:
    """Run a pipeline on the text of gold docs. `scores` holds the result as JSON values.

    given (str): The schema that the pipeline is handed: "none", "domain" or "gold".
    baseline (Language | None): An earlier pipeline to compare with, query by query.
    variants (bool): Also score the typed variants of the queries.
    """

    def __init__(
        self,
        nlp: Language,
        docs: Iterable[Doc],
        *,
        given: str = "none",
        baseline: Language | None = None,
        variants: bool = False,
    ) -> None:
        self.runner = runner = Runner(nlp)
        self.given = given
        self.queries = runner.read_queries(docs)
        runner.check_given(self.queries, given)
        self.pairs, unjudged = drop_unannotated(runner.pair(self.queries, given))
        self.predictions = [prediction for _, prediction in self.pairs]
        unseen = unseen_hits(self.pairs, runner.has_seen)
        self.scores: dict[str, Any] = {
            "given": given,
            **score(self.pairs, unseen, runner.intents.threshold),
            **self._untrained(),
            "unjudged_spans": dict(sorted(unjudged.items())),
            "training_counts": runner.training_counts(),
        }
        if given == "domain":
            lacking = [query for query in self.queries if runner.domain_schema(query) is None]
            self.scores["queries_without_domain"] = len(lacking)
        if variants:
            self.scores["variants"] = score_variants(runner, self.pairs, given)
        if baseline is not None:
            self.scores["baseline"] = self._compare(Runner(baseline, runner.intents))

    def _untrained(self) -> dict[str, list[str]]:
        """The slots and intents of the data that the pipeline cannot give."""
        slots = {slot.label for query in self.queries for slot in query.slots}
        intents = {query.intent for query in self.queries if query.intent} - {NO_INTENT}
        known = self.runner.intents
        return {
            "untrained_slots": sorted(slots.difference(self.runner.tagger.labels)),
            "untrained_intents": sorted(intents.difference(map(known.accepted, known))),
        }

    def _compare(self, baseline: Runner) -> dict[str, Any]:
        pairs, _ = drop_unannotated(baseline.pair(self.queries, self.given))
        scores = slot_scores(pairs, []) | intent_scores(pairs)
        changes = find_changes(self.queries, [old for _, old in pairs], self.predictions)
        kinds = [change["kind"] for change in changes]
        return {
            **{key: scores[key] for key in COMPARED},
            **{kind: kinds.count(kind) for kind in KINDS},
            "changes": changes,
        }
