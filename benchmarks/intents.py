"""Measure intents on little data, beside TF-IDF and a linear SVM.

    python benchmarks/intents.py MIRROR --preset fast
    python benchmarks/intents.py MIRROR --preset base --sets clinc german

MIRROR is a folder laid out like the corpora's pinned URLs, `<owner>/<repo>/<commit>/<path>`. It
needs jianguoz/Few-Shot-Intent-Detection, hellohaptik/HINT3, and MASSIVE as `massive_de.py` does.
`--careless` also rewrites the test queries with a greeting, a polite tail or a typo.
"""

import argparse
import csv
import random
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np
import spacy
from massive_de import find
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC
from spacy.language import Language

from spacy_domainless import parse_docs, train
from spacy_domainless.corpora.readers import massive
from spacy_domainless.corpora.source import Source
from spacy_domainless.evaluation.calibration import calibration

Rows = list[tuple[str, str | None]]  # a text, and its intent or None if it is out of scope


def read_lines(folder: Path) -> Rows:
    texts, labels = ((folder / name).read_text("utf8").splitlines() for name in ("seq.in", "label"))
    return [(text, None if y == "oos" else y) for text, y in zip(texts, labels, strict=True)]


def banking(mirror: Path) -> tuple[Rows, Rows]:
    folder = find(mirror, "BANKING77")
    return read_lines(folder / "train_10"), read_lines(folder / "test")


def clinc(mirror: Path) -> tuple[Rows, Rows]:
    folder = find(mirror, "CLINC150")
    test = read_lines(folder / "test") + read_lines(folder / "oos" / "test")
    return read_lines(folder / "train_10"), test


def sofmattress(mirror: Path) -> tuple[Rows, Rows]:
    def read(split: str) -> Rows:
        with find(mirror, f"sofmattress_{split}.csv").open(encoding="utf8", newline="") as file:
            rows = [(row["sentence"], row["label"]) for row in csv.DictReader(file)]
        return [(text, None if label == "NO_NODES_DETECTED" else label) for text, label in rows]

    return read("train"), read("test")


def german(mirror: Path) -> tuple[Rows, Rows]:
    """Ten random training queries of each of MASSIVE's intents, and its whole test split."""
    import openpyxl

    header, *rows = openpyxl.load_workbook(find(mirror, "en-de-DE.xlsx")).active.values
    texts = {str(row[header.index("id")]): str(row[header.index("annot_utt")]) for row in rows}
    by_intent, test = defaultdict(list), []
    for _, row in Source(find(mirror, "en-US.jsonl")).rows():
        example = massive.parse(texts[row["id"]])[0], row["intent"]
        if row["partition"] != "dev":
            (test if row["partition"] == "test" else by_intent[row["intent"]]).append(example)
    chooser = random.Random(0)
    return [x for own in by_intent.values() for x in chooser.sample(own, min(10, len(own)))], test


SETS = {"banking": banking, "clinc": clinc, "sofmattress": sofmattress, "german": german}


def with_typo(text: str, chooser: random.Random) -> str:
    """Swap two letters of one word, or leave one out."""
    words = text.split()
    if long := [i for i, word in enumerate(words) if len(word) > 3]:
        i = chooser.choice(long)
        word, at = words[i], chooser.randrange(1, len(words[i]) - 1)
        words[i] = word[:at] + word[at + 1] + chooser.choice([word[at], ""]) + word[at + 2 :]
    return " ".join(words)


CARELESS: dict[str, Callable[[str, random.Random], str]] = {
    "a greeting": lambda text, r: r.choice(["hi, ", "hello ", "hey there, ", "ok so "]) + text,
    "a tail": lambda text, r: text + r.choice([" please", ", thanks!", " pls", " thank you 🙏"]),
    "a typo": with_typo,
}


def report(title: str, test: Rows, best: list, scores: list, accepted: list | None = None) -> None:
    inside = np.array([intent is not None for _, intent in test])
    right = np.array([guess == intent for guess, (_, intent) in zip(best, test, strict=True)])
    figures = {"accuracy": right[inside].mean()}
    if not inside.all():
        figures["AUROC"] = roc_auc_score(inside, scores)
    if accepted is not None:
        figures["right and accepted"] = (right & accepted)[inside].mean()
        if not inside.all():
            figures["out of scope rejected"] = 1 - np.array(accepted)[~inside].mean()
    line = ", ".join(f"{name} {100 * figure:.1f}" for name, figure in figures.items())
    if accepted is not None:
        error, _ = calibration([*zip(np.array(scores)[inside], right[inside], strict=True)])
        line += f", calibration error {error:.3f}"
        if not inside.all():
            line += f" ({calibration([*zip(scores, right, strict=True)])[0]:.3f} with out of scope)"
    print(f"{title}: {line}", flush=True)


def measure(title: str, nlp: Language, test: Rows) -> None:
    results = list(parse_docs(nlp, (nlp.make_doc(text) for text, _ in test)))
    best = [result.intents[0][0] if result.intents else "" for result in results]
    scores = [result.intent_score or 0.0 for result in results]
    report(title, test, best, scores, [result.intent is not None for result in results])


def measure_peer(title: str, examples: Rows, test: Rows) -> None:
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    peer = make_pipeline(make_union(words, letters), LinearSVC(random_state=0))
    margins = peer.fit(*zip(*examples, strict=True)).decision_function([text for text, _ in test])
    report(title, test, peer.classes_[margins.argmax(axis=1)], margins.max(axis=1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mirror", type=Path)
    parser.add_argument("--preset", default="fast")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--careless", action="store_true")
    parser.add_argument("--no-peer", action="store_true")
    args = parser.parse_args()
    for name in args.sets:
        lang, (examples, test) = "de" if name == "german" else "en", SETS[name](args.mirror)
        docs = list(spacy.blank(lang).pipe(text for text, _ in examples))
        for doc, (_, intent) in zip(docs, examples, strict=True):
            doc.cats[intent] = 1.0
        start = time.process_time()
        nlp = train(docs, lang=lang, preset=args.preset, quiet=True)
        print(f"{name}: {len(docs):,} examples in {time.process_time() - start:.0f} CPU seconds")
        measure(f"{name}, {args.preset}", nlp, test)
        for change, rewrite in CARELESS.items() if args.careless else ():
            chooser = random.Random(0)
            rewritten = [(rewrite(text, chooser), intent) for text, intent in test]
            measure(f"{name}, {args.preset}, with {change}", nlp, rewritten)
        if not args.no_peer:
            measure_peer(f"{name}, TF-IDF and SVM", examples, test)


if __name__ == "__main__":
    main()
