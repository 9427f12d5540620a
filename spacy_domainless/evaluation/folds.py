"""Cross-validation that keeps the repeats of a query in one fold."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from .predict import Runner
from .records import GoldQuery, wording
from .scores import Pair, prf, score, span_counts, unseen_hits


def assign_folds(docs: Sequence[Doc], n_folds: int, seed: int = 0) -> list[int]:
    """Deal queries to folds, each intent and domain evenly. RETURNS: Each doc's fold."""
    repeats = defaultdict(list)
    for i, doc in enumerate(docs):
        repeats[wording(doc)].append(i)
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


def cross_validate(
    docs: Sequence[Doc],
    train: Callable[[list[Doc]], Language],
    *,
    n_folds: int = 5,
    seed: int = 0,
    given: str = "none",
) -> dict[str, Any]:
    """Predict each fold with a pipeline trained on the others, and score all predictions together.

    RETURNS (dict): The scores of `evaluate`, and each fold's own under "folds".
    """
    folds = assign_folds(docs, n_folds, seed)
    pairs: list[Pair] = []
    unseen: list[bool] = []
    per_fold = []
    for fold in range(n_folds):
        held_out = [doc for doc, home in zip(docs, folds, strict=True) if home == fold]
        rest = [doc for doc, home in zip(docs, folds, strict=True) if home != fold]
        runner = Runner(train(with_declarations(rest, held_out)))
        queries = [GoldQuery.from_doc(doc) for doc in held_out]
        found = list(zip(queries, runner.predict(queries, given), strict=True))
        pairs += found
        unseen += unseen_hits(found, runner.has_seen)
        per_fold.append(prf(*span_counts(found).sum(0).tolist()))
    return {"given": given, **score(pairs, unseen), "folds": per_fold}


def with_declarations(kept: Sequence[Doc], left_out: Sequence[Doc]) -> list[Doc]:
    """Lookups, synonyms and patterns ride on one doc of a corpus, but belong to all of it.

    Those on a doc that is left out are handed to a copy of a kept doc that has none.
    """
    docs = list(kept)
    free = (i for i, doc in enumerate(kept) if "declared" not in doc.spans["slots"].attrs)
    carriers = (doc for doc in left_out if "declared" in doc.spans["slots"].attrs)
    for carrier, i in zip(carriers, free, strict=False):
        docs[i] = kept[i].copy()
        docs[i].spans["slots"].attrs["declared"] = carrier.spans["slots"].attrs["declared"]
    return docs
