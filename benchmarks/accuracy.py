"""Measure accuracy where `evaluate` alone does not.

    python benchmarks/accuracy.py schemas corpus/massive --model training/massive
    python benchmarks/accuracy.py few corpus/snips

`schemas` scores one tagger with a predicted, a given and no schema, and repeats the comparison on
100 and 1,000 training queries. `few` trains on 10 queries of each intent, beside both peers.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import peers
import spacy
from spacy.language import Language
from spacy.tokens import Doc

from spacy_domainless import read_corpus, train
from spacy_domainless.evaluation.evaluate import Evaluation


def show(title: str, nlp: Language, test: list[Doc], given: str = "none") -> None:
    scores = Evaluation(nlp, test, given=given).scores
    shown = ("slots_f", "slots_ece", "intent_acc", "intent_ece", "schema_size")
    print(title, *(f"{key} {scores[key]:.4f}" for key in shown if scores.get(key)), flush=True)


def compare_schemas(title: str, nlp: Language, test: list[Doc]) -> None:
    show(f"{title}, predicted:", nlp, test)
    with nlp.select_pipes(disable="schema_predictor"):
        show(f"{title}, none:", nlp, test)


def schemas(model: Path, docs: list[Doc], test: list[Doc]) -> None:
    nlp = spacy.load(model)
    compare_schemas("all", nlp, test)
    for given in ("domain", "gold"):
        show(f"all, {given}:", nlp, test, given)
    for size in (100, 1000):
        compare_schemas(
            str(size), train(random.Random(0).sample(docs, size), preset="fast", quiet=True), test
        )


def few(docs: list[Doc], dev: list[Doc], test: list[Doc], ner_steps: int) -> None:
    by_intent, found = defaultdict(list), defaultdict(list)
    for doc in docs:
        by_intent[max(doc.cats, key=doc.cats.get)].append(doc)
    for seed in range(5):
        sample = [doc for own in by_intent.values() for doc in random.Random(seed).sample(own, 10)]
        start = time.process_time()
        nlp = train(sample, preset="fast", seed=seed, quiet=True)
        found["our seconds"].append(time.process_time() - start)
        found["ours"].append(100 * Evaluation(nlp, test).scores["slots_f"])
        with tempfile.TemporaryDirectory() as cache:
            found["crfsuite"].append(peers.train_crf(sample, test, Path(cache))["f1"])
            ner = peers.train_ner(sample, dev[:100], test, Path(cache), "en", ner_steps)
            found["ner"].append(ner["f1"])
    for name, figures in found.items():
        print(f"{name}: mean {statistics.mean(figures):.1f} of", *(f"{x:.1f}" for x in figures))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["schemas", "few"])
    parser.add_argument("corpus", type=Path, help="a folder of {train,dev,test}.jsonl")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--ner-steps", type=int, default=201)
    args = parser.parse_args()
    docs, dev, test = (read_corpus(args.corpus / f"{s}.jsonl") for s in ("train", "dev", "test"))
    if args.what == "schemas":
        schemas(args.model, docs, test)
    else:
        few(docs, dev, test, args.ner_steps)


if __name__ == "__main__":
    main()
