"""The whole study: from a corpus folder to `results.json` and `report.html`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spacy.tokens import Doc

from ..evaluation import plots
from ..evaluation.pages import render_page
from ..evaluation.records import Prediction
from .cache import Cache
from .corpus import Corpus
from .methods import Methods
from .pipelines import Train
from .tables import build_tables

_FIGURE_WORDS = 11


def run_study(
    corpus_dir: Path,
    output_dir: Path,
    train: Train,
    *,
    lang: str,
    max_train: int,
    held_out: Sequence[str] = (),
    vectors: str | None = None,
    skip: Sequence[str] = (),
) -> dict[str, Any]:
    """Run what `output_dir/cache` lacks, and write both reports. RETURNS: The results."""
    corpus = Corpus(corpus_dir, lang, max_train, held_out)
    cache = Cache(output_dir / "cache")
    methods = Methods(corpus, cache, train, vectors, skip)
    results = {
        "corpus": corpus_dir.resolve().name,
        "vectors": vectors,
        "skipped": list(skip),
        "train_queries": len(corpus.whole.train),
        "train_queries_used": len(corpus.main.train),
        "test_queries": len(corpus.main.test),
        "test_repeats": sum(corpus.repeats),
        "held_out": sorted(set(corpus.main.domains) - set(corpus.new.domains)),
        **build_tables(methods),
        "cpu_seconds": cache.seconds,
    }
    text = json.dumps(results, indent=2, ensure_ascii=False)
    (output_dir / "results.json").write_text(text + "\n", encoding="utf-8")
    (output_dir / "report.html").write_text(_render(results, methods), encoding="utf-8")
    return results


def _render(results: dict[str, Any], methods: Methods) -> str:
    table = results["tables"]["3"]
    f1 = {name: column["micro"]["f"] or 0.0 for name, column in table.items()}
    points = {name: (recall or 0.0, f1[name]) for name, recall in results["schema_recall"].items()}

    def gains(name: str) -> str:
        ours, theirs = table[name]["domains"], table["In-domain"]["domains"]
        by_domain = {d: ours[d]["f"] - theirs[d]["f"] for d in ours if ours[d]["gold"]}
        return plots.gains(by_domain, f"F1 of {name}, less that of In-domain")

    return render_page(
        "paper.html",
        title=f"The paper's methods on {results['corpus']}",
        recall_plot=plots.f1_against_recall(points, f1["Union"]),
        gain_plots={name: gains(name) for name in ("PredD", "Default")},
        lattice_plot=_draw_lattice(methods),
        **results,
    )


def _draw_lattice(methods: Methods) -> str | None:
    """A short test query that pruning gets right and filtering does not, if there is one."""
    split, found = methods.corpus.main, methods.callers_schema(is_new=False)
    free, post, pruned = (found[f"CRF, {how}"] for how in ("unconstrained", "Post", "Const"))
    rows = [
        i
        for i, (query, doc) in enumerate(zip(split.test, split.test_docs, strict=True))
        if pruned[i].slots == query.slots != post[i].slots and len(doc) <= _FIGURE_WORDS
    ]
    if not rows:
        return None
    i = max(rows, key=lambda row: (len(pruned[row].slots) == 2, len(split.test_docs[row])))
    doc = split.test_docs[i]
    words = [token.text for token in doc]
    return plots.lattice(words, _tags(doc, free[i]), _tags(doc, pruned[i]), methods.true_schemas[i])


def _tags(doc: Doc, prediction: Prediction) -> list[str]:
    tags = ["O"] * len(doc)
    for start, end, label in prediction.slots:
        for token in doc.char_span(start, end) or ():
            tags[token.i] = f"{'B' if token.idx == start else 'I'}-{label}"
    return tags
