"""The paper's tables and the differences that it claims, as JSON values. Scores are fractions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

import numpy as np

from ..evaluation.records import GoldQuery, Prediction
from ..evaluation.scores import per_domain, prf, rows_by_domain, schema_counts, share, span_counts
from .bootstrap import paired_difference
from .cache import Predictions
from .corpus import Corpus
from .methods import OUR_IN_DOMAIN, Methods
from .split import Split, domain_of

PREDICTORS = ("Bin_Fix", "Bin_Min", "Mult_Fix", "Mult_Min", "Mult_Min repaired", "Default")
# A table, two of its columns, and the paper's difference in mean F1 on its private data.
CLAIMS = (
    ("2", "Const(CRF)", "Post", 0.0507),
    ("2", "Const(CRF)", "Binary", 0.1471),
    ("2", "Const(CRF)", "In-domain", -0.0055),
    ("2", "Const(LSTM)", "Const(CRF)", -0.0017),
    ("2", "Const(CRF)", "Union", None),
    ("3", "Mult_Min", "In-domain", 0.0262),
    ("3", "Mult_Min", "PredD", 0.0317),
    ("3", "Mult_Fix", "Bin_Fix", 0.0094),
    ("3", "GoldQ", "PredD", 0.0435),
    ("3", "Mult_Min repaired", "Mult_Min", None),
    ("3", "Mult_Min repaired", "Union", None),
    ("3", "Default", "In-domain", None),
    ("3b", "Default", OUR_IN_DOMAIN, None),
    ("3b", "Default", "No predictor", None),
    ("3b", "Repaired threshold", "Default", None),
    ("4", "Mult_Min", "In-domain", 0.0146),
    ("4", "Default", "In-domain", None),
)


def build_tables(methods: Methods) -> dict[str, Any]:
    corpus = methods.corpus
    test, new = corpus.main.test, corpus.new
    columns = {
        "2": methods.predicted_domain,
        "3": methods.predicted_schema,
        "3b": methods.our_tagger,
        "4": methods.true_domain,
    }
    counts = {number: _count(test, found) for number, found in columns.items()}
    fresh = ~np.array(corpus.repeats)
    tables: dict[str, Any] = {"1": describe_domains(corpus)}
    for number, table in counts.items():
        tables[number] = {
            name: summarize(test, column) | {"without_repeats": prf(*column[fresh].sum(0).tolist())}
            for name, column in table.items()
        }
    tables["5"] = {name: _schema_scores(test, columns["3"][name]) for name in PREDICTORS}
    tables["6"] = {
        name: summarize(new.test, column)
        for name, column in _count(new.test, methods.new_domains).items()
    }
    tables["7"] = {
        "Trained domains": _callers_schema(corpus.main, methods.callers_schema(is_new=False)),
        "New domains": _callers_schema(new, methods.callers_schema(is_new=True)),
    }
    domains = list(rows_by_domain(test).values())
    routed = zip(methods.baselines.predicted_domains, test, strict=True)
    return {
        "tables": tables,
        "differences": [
            {"table": table, "first": first, "second": second, "paper": paper}
            | paired_difference(counts[table][first], counts[table][second], domains)
            for table, first, second, paper in CLAIMS
            if second in counts[table]
        ],
        "domain_accuracy": fmean(domain == query.domain for domain, query in routed),
        "schema_recall": {
            name: _schema_scores(test, columns["3"][name])["micro"]["r"]
            for name in (*PREDICTORS, "PredD", "GoldQ")
        },
        "coverage": _coverage(new),
    }


def _count(queries: Sequence[GoldQuery], columns: Predictions) -> dict[str, np.ndarray]:
    return {name: span_counts(zip(queries, found, strict=True)) for name, found in columns.items()}


def summarize(queries: Sequence[GoldQuery], counts: np.ndarray) -> dict[str, Any]:
    """Scores by domain, their mean over the domains that have gold spans, and micro scores."""
    domains = per_domain(queries, counts)
    scored = [row for row in domains.values() if row["gold"]]
    mean = {key: share(sum(row[key] or 0 for row in scored), len(scored)) for key in "prf"}
    return {"domains": domains, "mean": mean, "micro": prf(*counts.sum(0).tolist())}


def _schema_scores(
    queries: Sequence[GoldQuery], predictions: Sequence[Prediction]
) -> dict[str, Any]:
    pairs = [pair for pair in zip(queries, predictions, strict=True) if not pair[0].unknown]
    counts = schema_counts(pairs)
    size = share(int(counts[:, 1].sum()), len(counts))
    return summarize([query for query, _ in pairs], counts) | {"size": size}


def _covered(split: Split) -> list[GoldQuery]:
    """The test queries, less the gold spans whose slot the master schema lacks."""
    known = set(split.slots)
    return [
        replace(query, slots=tuple(slot for slot in query.slots if slot.label in known), roles=())
        for query in split.test
    ]


def _coverage(split: Split) -> dict[str, Any]:
    """How many of the gold spans have a slot that was trained: the recall of a perfect tagger."""
    perfect = [Prediction(query.slots) for query in _covered(split)]
    return summarize(split.test, span_counts(zip(split.test, perfect, strict=True)))


def _callers_schema(split: Split, columns: Predictions) -> dict[str, Any]:
    covered, every = _count(_covered(split), columns), _count(split.test, columns)
    domains = list(rows_by_domain(split.test).values())
    return {
        "covered_spans": {name: prf(*rows.sum(0).tolist()) for name, rows in covered.items()},
        "all_spans": {name: prf(*rows.sum(0).tolist()) for name, rows in every.items()},
        "const_minus_post": {
            name: paired_difference(covered[f"{name}, Const"], covered[f"{name}, Post"], domains)
            for name in ("CRF", "Default")
        },
    }


def describe_domains(corpus: Corpus) -> dict[str, Any]:
    """Table 1. A slot is shared if another domain has it too."""
    whole = corpus.whole
    homes = Counter(slot for slots in corpus.schemas.values() for slot in slots)

    def describe(*domains: str) -> dict[str, int]:
        slots = {slot for domain in domains for slot in corpus.schemas[domain]}
        train = [doc for doc in whole.train if domain_of(doc) in domains]
        return {
            "slots": len(slots),
            "shared_slots": sum(homes[slot] > 1 for slot in slots),
            "train": len(train),
            "dev": sum(domain_of(doc) in domains for doc in whole.dev),
            "test": sum(query.domain in domains for query in corpus.test),
            "vocabulary": len({token.lower for doc in train for token in doc}),
        }

    names = sorted(filter(None, corpus.schemas))
    return {"domains": {name: describe(name) for name in names}, "overall": describe(*names)}
