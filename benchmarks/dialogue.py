"""Measure what dialogue constraints are worth, and what they cost.

python benchmarks/dialogue.py expected training/sgd corpus/sgd/test.jsonl
python benchmarks/dialogue.py values training/massive corpus/massive/test.jsonl
python benchmarks/dialogue.py costs training/massive corpus/massive/test.jsonl
"""

import argparse
import random
import statistics
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from spacy_domainless import parse, parse_docs, prepare, read_corpus

Spans = set[tuple[int, int, str]]
LISTED_SLOTS = ("person", "artist_name", "place_name", "playlist_name")
LIST_SIZE = 200


def gold_of(doc: Doc) -> Spans:
    return {(span.start_char, span.end_char, span.label_) for span in doc.spans["slots"]}


def found(nlp: Language, docs: list[Doc], keywords: Iterable[dict[str, Any]]) -> list[Spans]:
    queries = (prepare(nlp, doc.text, **own) for doc, own in zip(docs, keywords, strict=True))
    return [{(s.start, s.end, s.slot) for s in result.slots} for result in parse_docs(nlp, queries)]


def f1(guesses: list[Spans], golds: list[Spans]) -> float:
    right = sum(len(guess & gold) for guess, gold in zip(guesses, golds, strict=True))
    return 200 * right / sum(map(len, guesses + golds))


def expected(nlp: Language, docs: list[Doc]) -> None:
    """SGD turns after a request for a slot that the model has. Other slots are left out."""
    known = set(nlp.get_pipe("constrained_slot_tagger").labels)
    docs = [doc for doc in docs if known & set(doc.spans["slots"].attrs.get("expected") or ())]
    attrs = [doc.spans["slots"].attrs for doc in docs]
    schemas, asked = ([known & set(a[key]) for a in attrs] for key in ("schema", "expected"))
    golds = [{span for span in gold_of(doc) if span[2] in known} for doc in docs]
    silent = [i for i, gold in enumerate(golds) if not any(span[2] in asked[i] for span in gold)]
    print(f"{len(docs)} turns, of which {len(silent)} do not answer")
    for title, hints in (("schema alone", [None] * len(docs)), ("with expected", asked)):
        keywords = ({"permitted": p, "expected": e} for p, e in zip(schemas, hints, strict=True))
        guesses = found(nlp, docs, keywords)
        errors = sum(len(guess ^ gold) for guess, gold in zip(guesses, golds, strict=True))
        wrong = sum(guess != gold for guess, gold in zip(guesses, golds, strict=True))
        false = sum(any(span[2] in asked[i] for span in guesses[i]) for i in silent)
        print(
            f"{title}: F1 {f1(guesses, golds):.1f}, {errors} missed or spurious spans, "
            f"{wrong} wrong turns, {false} false fills"
        )


def values(nlp: Language, docs: list[Doc], others: list[Doc]) -> None:
    """Distractors are the slot's values in other queries, topped up with pairs of their words."""
    spans, chooser = (
        [span for doc in docs + others for span in doc.spans["slots"]],
        random.Random(0),
    )
    pools = {}
    for slot in LISTED_SLOTS:
        pool = {span.text for span in spans if span.label_ == slot}
        words = sorted({word for value in pool for word in value.split()})
        while len(pool) < LIST_SIZE + 5:
            pool.add(" ".join(chooser.sample(words, 2)))
        pools[slot] = sorted(pool)
    without, including = [], []
    for doc in docs:
        without.append({})
        including.append({})
        for slot, pool in pools.items():
            true = [span.text for span in doc.spans["slots"] if span.label_ == slot]
            drawn = chooser.sample(pool, LIST_SIZE + 5)
            without[-1][slot] = [value for value in drawn if value not in true][:LIST_SIZE]
            including[-1][slot] = (true + without[-1][slot])[:LIST_SIZE]
    golds = [gold_of(doc) for doc in docs]
    none = [None] * len(docs)
    for title, lists in (("no lists", none), ("true value", including), ("distractors", without)):
        guesses = found(nlp, docs, ({"values": listed} for listed in lists))
        missed = [span for gold, guess in zip(golds, guesses, strict=True) for span in gold - guess]
        count = sum(span[2] in LISTED_SLOTS for span in missed)
        print(f"{title}: F1 {f1(guesses, golds):.2f}, {count} missed spans of the listed slots")


def costs(nlp: Language, docs: list[Doc]) -> None:
    slots, words = nlp.get_pipe("constrained_slot_tagger").labels, [t.text for d in docs for t in d]
    names = [f"{first} {last}" for first, last in zip(words[:2000:2], words[9001::7], strict=False)]
    chooser = random.Random(0)

    def median_ms(length: int, keywords: Any) -> str:
        times = []
        for i in range(201):
            text = " ".join(words[i * length : (i + 1) * length])
            given = keywords(chooser.sample(slots, 10))
            start = time.process_time()
            parse(nlp, text, **given)
            times.append(1000 * (time.process_time() - start))
        return f"median {statistics.median(times):.2f} ms, 95% within {sorted(times)[190]:.2f} ms"

    cases = {
        "40 tokens, 10 permitted": (40, lambda ten: {"permitted": ten}),
        "  all 10 unique": (40, lambda ten: {"permitted": ten, "unique": ten}),
        "  all 10 required": (40, lambda ten: {"permitted": ten, "required": ten}),
        "  both": (40, lambda ten: {"permitted": ten, "required": ten, "unique": ten}),
        "7 tokens": (7, lambda ten: {}),
        "  1,000 values": (7, lambda ten: {"values": {ten[0]: names}}),
        "  one expected": (7, lambda ten: {"expected": ten[:1]}),
        "  5 best": (7, lambda ten: {"n_best": 5}),
    }
    for title, case in cases.items():
        print(f"{title}: {median_ms(*case)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["expected", "values", "costs"])
    parser.add_argument("model")
    parser.add_argument("data", type=Path, help="a split, with train.jsonl beside it")
    arguments = parser.parse_args()
    nlp, docs = spacy.load(arguments.model), read_corpus(arguments.data)
    if arguments.what == "values":
        values(nlp, docs, read_corpus(arguments.data.with_name("train.jsonl")))
    else:
        {"expected": expected, "costs": costs}[arguments.what](nlp, docs)


if __name__ == "__main__":
    main()
