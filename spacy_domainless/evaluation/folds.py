"""Cross-validation that keeps the repeats of a query in one fold."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from .evaluate import score
from .predict import Runner
from .records import GoldQuery, Pair, wording
from .scores import drop_unannotated, prf, span_counts, unseen_hits


def assign_folds(docs: Sequence[Doc], n_folds: int, seed: int = 0) -> list[int]:
    """Deal queries to folds, each intent and domain evenly. RETURNS: Each doc's fold."""
    repeats = defaultdict(list)
    for i, doc in enumerate(docs):
        repeats[doc.spans["slots"].attrs.get("template") or wording(doc)].append(i)
    if not 2 <= n_folds <= len(repeats):
        raise ValueError(
            f"Cannot make {n_folds} folds: there must be at least 2, and no more than the "
            f"{len(repeats)} distinct queries."
        )

    def stratum(group: list[int]) -> tuple[str, str, list[str]]:
        query = GoldQuery.from_doc(docs[group[0]])
        return query.domain or "", query.intent or "", sorted(query.labels)

    groups = list(repeats.values())
    random.Random(seed).shuffle(groups)
    folds = [0] * len(docs)
    for turn, group in enumerate(sorted(groups, key=stratum)):
        for i in group:
            folds[i] = turn % n_folds
    return folds


class CrossValidation:
    """Predict each fold with a pipeline trained on the others, and score all predictions together.

    `scores` holds the scores of `evaluate`, and each fold's own span scores under "folds".
    """

    def __init__(
        self,
        docs: Sequence[Doc],
        train: Callable[[list[Doc]], Language],
        *,
        n_folds: int = 5,
        seed: int = 0,
        given: str = "none",
    ) -> None:
        folds = assign_folds(docs, n_folds, seed)
        pairs: list[Pair] = []
        unseen: list[bool] = []
        for fold in range(n_folds):
            held_out = [doc for doc, home in zip(docs, folds, strict=True) if home == fold]
            rest = [doc for doc, home in zip(docs, folds, strict=True) if home != fold]
            runner = Runner(train(with_declarations(rest, held_out)))
            queries = runner.read_queries(held_out)
            runner.check_given(queries, given)
            found = runner.pair(queries, given)
            pairs += found
            unseen += unseen_hits(found, runner.has_seen)
        self.pairs, unjudged = drop_unannotated(pairs)
        counts, homes = span_counts(self.pairs), np.sort(folds)
        per_fold = [prf(*counts[homes == fold].sum(0).tolist()) for fold in range(n_folds)]
        self.scores: dict[str, Any] = {
            "given": given,
            **score(self.pairs, unseen),
            "unjudged_spans": dict(sorted(unjudged.items())),
            "training_counts": _counts([query for query, _ in self.pairs]),
            "folds": per_fold,
        }


def _counts(queries: Sequence[GoldQuery]) -> dict[str, dict[str, int]]:
    """The examples of each intent and slot, in all the folds."""
    return {
        "intents": Counter(query.intent for query in queries if query.intent),
        "slots": Counter(slot.label for query in queries for slot in query.slots),
    }


def with_declarations(kept: Sequence[Doc], left_out: Sequence[Doc]) -> list[Doc]:
    """Declarations and settings ride on one doc of a corpus, but belong to all of it.

    Those on a doc that is left out are handed to a copy of a kept doc that has none.
    """
    docs = list(kept)
    for key in ("declared", "settings"):
        free = [i for i, doc in enumerate(docs) if key not in doc.spans["slots"].attrs]
        carriers = (doc for doc in left_out if key in doc.spans["slots"].attrs)
        for carrier, i in zip(carriers, free, strict=False):
            docs[i] = docs[i].copy()
            docs[i].spans["slots"].attrs[key] = carrier.spans["slots"].attrs[key]
    return docs
