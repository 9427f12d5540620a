"""Print what a pipeline loses to careless typing and to narrow permitted sets.

    python benchmarks/robustness.py typed training/massive corpus/massive/test.jsonl
    python benchmarks/robustness.py narrow training/massive corpus/massive/test.jsonl
    python benchmarks/robustness.py schemas training/sgd corpus/sgd/test.jsonl

The tails and greetings here are none of those with which training varies its queries. Training adds
no closing marks. benchmarks/replies.py measures answers and non-answers.
"""

import argparse
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from random import Random

import spacy
import srsly
from spacy.language import Language

from spacy_domainless import parse_docs, prepare
from spacy_domainless.evaluation.variants import VARIANTS
from spacy_domainless.learning.typed_text import typed_words

Spans = set[tuple[int, int, str]]
TAILS = [
    *("please and thank you", "cheers mate", "you're a star", "thanks a bunch", "thank u", "tia"),
    *("if you'd be so kind", "if it isn't a hassle", "if you're able to", "if that works for you"),
    *("when you have a minute", "at your convenience", "i'd be much obliged", "thanks buddy"),
    *("that would be wonderful", "would be awesome", "many thanks to you", "ta very much"),
    *("if you don't mind me asking", "i owe you one", "thanks heaps", "okay thank you", "plzz"),
    *("could you manage that", "thanks for your help", "please sir", "greatly appreciated"),
]
GREETINGS = [
    *("howdy", "heya", "hi again", "hi team", "hey buddy", "hello friend", "um hi", "good day"),
    *("evening", "hey hey", "ahoy", "hi it's me again", "dear sir", "sorry one sec", "hullo"),
]
NARROW_SETS = [["place_name"], ["person"], ["date", "time"], ["artist_name", "song_name"]]


def gold_spans(row: dict) -> Spans:
    return {(span["start"], span["end"], span["label"]) for span in row["spans"]}


def scores(found: Sequence[Spans], gold: Sequence[Spans]) -> tuple[float, float]:
    """Give the precision and the F1, in percent."""
    right = sum(len(ours & true) for ours, true in zip(found, gold, strict=True))
    n_found, n_gold = sum(map(len, found)), sum(map(len, gold))
    return 100 * right / max(n_found, 1), 200 * right / max(n_found + n_gold, 1)


def tag(nlp: Language, queries: Iterable[tuple[str, Collection[str] | None]]) -> list[Spans]:
    """Find the spans of each text under its permitted slots."""
    docs = (prepare(nlp, text, permitted=permitted) for text, permitted in queries)
    return [{(s.start, s.end, s.slot) for s in result.slots} for result in parse_docs(nlp, docs)]


def only(spans: Iterable[Spans], slots: Iterable[Collection[str]]) -> list[Spans]:
    pairs = zip(spans, slots, strict=True)
    return [{span for span in found if span[2] in kept} for found, kept in pairs]


def vary(kind: str, row: dict, chooser: Random) -> tuple[str, Spans]:
    text, spans = row["text"], gold_spans(row)
    if kind == "tail":
        return text + chooser.choice([" ", " ", ", "]) + chooser.choice(TAILS), spans
    if kind == "greeting":
        start = chooser.choice(GREETINGS) + chooser.choice([" ", " ", ", ", "! "])
        return start + text, {(a + len(start), b + len(start), slot) for a, b, slot in spans}
    text, moved = VARIANTS[kind](text, sorted(spans), chooser, "en")
    return text, set(moved)


def typed(nlp: Language, rows: list[dict]) -> None:
    words = typed_words("en")
    trained = {"".join(phrase) for phrase in (*words.tails, *words.greetings)}
    if shared := trained & {phrase.replace(" ", "") for phrase in (*TAILS, *GREETINGS)}:
        raise SystemExit(f"Training has these phrases too, so choose others: {shared}")
    clean = scores(tag(nlp, ((row["text"], None) for row in rows)), [*map(gold_spans, rows)])[1]
    print(f"| text | F1 | lost |\n|---|--:|--:|\n| clean | {clean:.1f} | |")
    for kind in VARIANTS:
        chooser = Random(0)
        texts, gold = zip(*(vary(kind, row, chooser) for row in rows), strict=True)
        f1 = scores(tag(nlp, ((text, None) for text in texts)), gold)[1]
        print(f"| {kind} | {f1:.1f} | {clean - f1:.1f} |")


def compare(nlp: Language, title: str, rows: list[dict], sets: list[list[str]]) -> None:
    """Print the scores on the permitted slots: filtered, purely pruned, and with shadows."""
    gold, tagger = only(map(gold_spans, rows), sets), nlp.get_pipe("constrained_slot_tagger")
    found = [only(tag(nlp, ((row["text"], None) for row in rows)), sets)]
    for tagger.shadows in (False, True):
        found.append(tag(nlp, zip((row["text"] for row in rows), sets, strict=True)))
    cells = ("{:.1f} / {:.1f}".format(*scores(spans, gold)) for spans in found)
    print("|", " | ".join([title, *cells]), "|")


def narrow(nlp: Language, rows: list[dict]) -> None:
    """Permit the same one or two slots for every query: the usual ones, and then each in turn."""
    slots = nlp.get_pipe("constrained_slot_tagger").labels
    for permitted in NARROW_SETS:
        if set(permitted) <= set(slots):
            compare(nlp, ", ".join(permitted), rows, [permitted] * len(rows))
    chooser, used = Random(0), [span["label"] for row in rows for span in row["spans"]]
    drawn = [sorted({*chooser.sample(used, chooser.choice([1, 2]))} & {*slots}) for _ in rows * 4]
    compare(nlp, "one or two, drawn by frequency", rows * 4, drawn)


def schemas(nlp: Language, rows: list[dict]) -> None:
    """Permit each query's declared schema. Gold spans of slots that training lacks are left out."""
    tagger = nlp.get_pipe("constrained_slot_tagger")
    for title, is_seen in (("seen domains", True), ("unseen domains", False)):
        own = [row for row in rows if (row["domain"] in tagger.cfg["trained_domains"]) == is_seen]
        compare(nlp, title, own, [sorted({*row["schema"]} & {*tagger.labels}) for row in own])


def main() -> None:
    parts = {"typed": typed, "narrow": narrow, "schemas": schemas}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=parts)
    parser.add_argument("model", type=Path)
    parser.add_argument("data", type=Path, help="annotated queries, as JSON Lines")
    args = parser.parse_args()
    if args.part != "typed":
        print("| precision / F1 | filtered | pruned | with shadows |\n|---|--:|--:|--:|")
    parts[args.part](spacy.load(args.model), list(srsly.read_jsonl(args.data)))


if __name__ == "__main__":
    main()
