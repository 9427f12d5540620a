"""Measure the shipped resolvers on NLU++ and on the specifications of Recognizers-Text.

    python benchmarks/values.py accuracy
    python benchmarks/values.py accuracy --half dev --show wrong
    python benchmarks/values.py speed corpus/massive/test.jsonl
    python benchmarks/values.py slots corpus/massive

`accuracy` reads each annotated span by itself, and then each whole sentence through the finder.
The grammar was developed on the `dev` half, which a checksum of the sentence chooses.
"""

import argparse
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

import spacy
import srsly
from spacy.tokens import Doc
from value_cases import Case, read_cases

from spacy_domainless import read_corpus, train
from spacy_domainless.corpora.fetch import ORIGIN, Asset, fetch
from spacy_domainless.resolvers import QUANTITIES, find_quantities, get_quantity


def judge(case: Case, values: list) -> str:
    if not values:
        return "none"
    if case.accepts(values[0]):
        return "right"
    return "alternative" if any(map(case.accepts, values)) else "wrong"


def read_in_sentence(case: Case) -> list:
    """The values of the first match of the case's kind that overlaps its span.

    A match may rightly be longer, such as a range of which the case is one end. Then the value is
    what that match makes of the case's words.
    """
    quantity = get_quantity(case.kind)
    for start, end, _ in find_quantities(case.sentence, case.lang, [quantity]):
        if start < case.end and case.start < end:
            span = (case.start, case.end) if start <= case.start < case.end <= end else (start, end)
            return quantity.read(case.sentence, span, lang=case.lang, now=case.now)
    return []


def accuracy(cases: Iterator[Case], show: str | None, only: str) -> None:
    counts: dict[str, dict[str, Counter]] = defaultdict(lambda: defaultdict(Counter))
    for case in (case for case in cases if re.search(only, case.group)):
        given = get_quantity(case.kind).read(case.text, lang=case.lang, now=case.now)
        for way, values in (("span", given), ("sentence", read_in_sentence(case))):
            verdict = judge(case, values)
            counts[case.group][way][verdict] += 1
            if show and re.search(show, f"{way} {verdict}"):
                text = case.text if way == "span" else f"{case.text} | {case.sentence[:90]}"
                print(f"{way} {verdict}: {text} @{case.now:%a %F %R} {values} | {case.gold}")
    print("Percent right / wrong. In brackets: wrong, but the right value is an alternative.")
    print(f"{'':42}{'cases':>6}{'given the span':>24}{'in the sentence':>24}")
    for group, ways in counts.items():
        total = ways["span"].total()
        cells = (
            f"{100 * c['right'] / total:.1f} / {100 * (c['wrong'] + c['alternative']) / total:.1f}"
            f" ({100 * c['alternative'] / total:.1f})"
            for c in ways.values()
        )
        print(f"{group:42}{total:6}", *(f"{cell:>23}" for cell in cells))


def speed(queries: Path) -> None:
    """CPU time of the rule for every kind, on queries that it has not seen."""
    nlp = spacy.blank("en")
    ruler = nlp.add_pipe("quantity_ruler", config={"slots": {kind: kind for kind in QUANTITIES}})
    ruler(nlp.make_doc("$5 at 6pm"))
    texts = list(dict.fromkeys(row["text"] for row in srsly.read_jsonl(queries)))
    runs = {
        f"a run of {n} numbers": [" ".join(str(i % 31 + 1) for i in range(n))] for n in (200, 2000)
    }
    for title, batch in {f"{len(texts)} queries": texts, **runs}.items():
        docs = [nlp.make_doc(text) for text in batch]
        started = time.process_time()
        for doc in docs:
            ruler(doc)
        print(f"{title}: {1000 * (time.process_time() - started) / len(docs):.3f} ms each")
    now, resolve = datetime(2026, 3, 11), get_quantity("datetime")
    started = time.process_time()
    for day in range(1, 29):
        resolve(f"April {day} at 5:30pm", lang="en", now=now)
    print(f"resolving a new date and time: {1000 * (time.process_time() - started) / 28:.3f} ms")


def slots(corpus: Path, sizes: list[int]) -> None:
    """Exact-span F1 of `date` and `time`, from one model with and without the resolver."""
    docs, test = read_corpus(corpus / "train.jsonl"), read_corpus(corpus / "test.jsonl")
    names = {"date": "datetime", "time": "datetime"}

    def spans(docs: Iterable[Doc]) -> set:
        found = ((i, span) for i, doc in enumerate(docs) for span in doc.spans["slots"])
        return {(i, s.start_char, s.end_char, s.label_) for i, s in found if s.label_ in names}

    gold, texts = spans(test), [doc.text for doc in test]
    for size in sizes:
        sample = random.Random(0).sample(docs, size)
        nlp = train(sample, preset="fast", resolvers=names, quiet=True)
        config = nlp.config.copy()
        config["components"]["constrained_slot_tagger"]["resolvers"] = {}
        plain = spacy.util.load_model_from_config(config).from_bytes(nlp.to_bytes())
        for title, pipeline in (("without", plain), ("with", nlp)):
            list(pipeline.tokenizer.pipe(texts))  # Both then have a warm tokenizer.
            pipeline("tomorrow at 5 or 6pm")
            started = time.process_time()
            found = spans(map(pipeline, texts))
            each = 1000 * (time.process_time() - started) / len(texts)
            f1 = 200 * len(found & gold) / (len(found) + len(gold))
            print(f"{size} queries, {title} the resolver: F1 {f1:.1f}, {each:.3f} ms a query")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    commands = parser.add_subparsers(dest="command", required=True)
    measure = commands.add_parser("accuracy")
    measure.add_argument("--half", choices=("dev", "test"), default="test")
    measure.add_argument(
        "--show", help="List the dev cases whose verdict matches, such as `wrong`."
    )
    measure.add_argument("--only", default="", help="A pattern for the rows to measure.")
    measure.add_argument("--root", type=Path, default=Path("assets/downloads"))
    measure.add_argument(
        "--mirror", default=ORIGIN, help="A URL or folder to fetch the files from."
    )
    commands.add_parser("speed").add_argument("queries", type=Path)
    compare = commands.add_parser("slots")
    compare.add_argument("corpus", type=Path)
    compare.add_argument("--sizes", type=int, nargs="+", default=[100, 1000])
    args = parser.parse_args()
    if args.command == "slots":
        slots(args.corpus, args.sizes)
        return
    if args.command == "speed":
        speed(args.queries)
        return
    if args.show and args.half != "dev":
        parser.error("--show lists cases, so it needs --half dev.")
    rows = Path(__file__).with_name("value_files.tsv").read_text().splitlines()[1:]
    assets = [Asset(path, int(size), sha256) for _, size, sha256, path in map(str.split, rows)]
    fetch(assets, args.root, args.mirror)
    accuracy(
        read_cases([args.root / asset.path for asset in assets], args.half), args.show, args.only
    )


if __name__ == "__main__":
    main()
