"""Measure how time and memory grow: with the training data, the master schema and the text.

    python benchmarks/scale.py train --queries 3000000 corpus/massive corpus/snips corpus/topv2
    python benchmarks/scale.py schema corpus/massive
    python benchmarks/scale.py text corpus/massive --model training/massive

The data is made by swapping values between queries. It says nothing about accuracy.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import spacy
import srsly

from spacy_domainless import prepare

TAGGER = "constrained_slot_tagger"
# Reports the time of one call and the peak of the memory that it takes, in a process of its own.
TAG_LONG_TEXT = """
import spacy, sys, time, tracemalloc
nlp, text = spacy.load(sys.argv[1]), open(sys.argv[2]).read()
nlp.max_length = len(text)
nlp(text[:200])
start = time.process_time()
doc = nlp(text)
seconds, last = time.process_time() - start, doc.spans["slots"][-1].end
tracemalloc.start()  # which also sees the arrays of NumPy and Numba
nlp(text)
peak = tracemalloc.get_traced_memory()[1]
print(f"{len(doc):,} tokens: {seconds:.2f} s, {peak / 1e6:.0f} MB, last slot ends at {last:,}")
"""


def swapped(rows: list[dict], count: int) -> Iterator[dict[str, Any]]:
    chooser, values = random.Random(0), defaultdict(list)
    for row in rows:
        for span in row["spans"]:
            values[span["label"]].append(row["text"][span["start"] : span["end"]])
    for _ in range(count):
        row, text, spans, done = chooser.choice(rows), "", [], 0
        for span in row["spans"]:
            text += row["text"][done : span["start"]]
            value, done = chooser.choice(values[span["label"]]), span["end"]
            spans.append({"start": len(text), "end": len(text + value), "label": span["label"]})
            text += value
        text += row["text"][done:]
        yield {"text": text, "spans": spans, "intent": row["intent"], "domain": row["domain"]}


def train(rows: Iterator[dict], folder: Path, *options: str) -> Path:
    """Run the `train` command, and print its time and peak memory."""
    data, model, slots, count = folder / "train.jsonl", folder / "model", set(), 0
    with data.open("w", encoding="utf-8") as file:
        for row in rows:
            print(json.dumps(row), file=file)
            slots.update(span["label"] for span in row["spans"])
            count += 1
    command = [sys.executable, "-m", "spacy", "domainless", "train", data, "--output", model]
    command += ["--preset", "fast"]
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen([*command, *options]).pid, 0)
    if status:
        sys.exit("Training failed.")
    size = sum(path.stat().st_size for path in model.rglob("*")) / 1e6
    print(
        f"{count:,} queries, {len(slots)} slots: {usage.ru_utime + usage.ru_stime:.0f} s of CPU, "
        f"{time.perf_counter() - start:.0f} s in all, {usage.ru_maxrss / 2**20:.2f} GB, "
        f"saved in {size:.0f} MB",
        flush=True,
    )
    return model


def widened(rows: Iterator[dict], n_copies: int) -> Iterator[dict]:
    """Deal the queries to several copies of the schema, each with slots of its own."""
    for i, row in enumerate(rows):
        spans = [{**span, "label": f"{span['label']}_{i % n_copies}"} for span in row["spans"]]
        yield {**row, "spans": spans, "domain": f"{row['domain']}_{i % n_copies}"}


def compare_schemas(rows: list[dict], test: list[dict], folder: Path) -> None:
    pipelines, times = [], defaultdict(list)
    for n_copies in (1, 21):
        queries = widened(swapped(rows, 24_000), n_copies)
        pipelines.append(spacy.load(train(queries, folder, "--training.max_epochs", "2")))
    for _ in range(7):
        for nlp in pipelines:
            tagger, chooser = nlp.get_pipe(TAGGER), random.Random(0)
            slots = tagger.labels
            docs = [prepare(nlp, row["text"], permitted=chooser.sample(slots, 8)) for row in test]
            start = time.process_time()
            deque(tagger.pipe(docs), 0)
            times[len(slots)].append(1e6 * (time.process_time() - start) / len(docs))
    for n_slots, found in times.items():
        print(f"8 of {n_slots} slots: {statistics.median(found):.0f} µs a query")


def compare_lengths(model: Path, test: list[dict], folder: Path) -> None:
    words = " ".join(row["text"] for row in test).split()
    for length in (1_000, 10_000, 100_000):
        (folder / "text").write_text(" ".join((words * 10)[:length]))
        subprocess.run([sys.executable, "-c", TAG_LONG_TEXT, model, folder / "text"], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["train", "schema", "text"])
    parser.add_argument("corpora", nargs="+", type=Path, help="folders of {train,test}.jsonl")
    parser.add_argument("--queries", type=int, default=3_000_000)
    parser.add_argument("--model", type=Path)
    args = parser.parse_args()
    rows, test = (
        [row for corpus in args.corpora for row in srsly.read_jsonl(corpus / f"{split}.jsonl")]
        for split in ("train", "test")
    )
    with tempfile.TemporaryDirectory() as scratch:
        if args.what == "train":
            train(swapped(rows, args.queries), Path(scratch))
        elif args.what == "schema":
            compare_schemas(rows, test, Path(scratch))
        else:
            compare_lengths(args.model, test, Path(scratch))


if __name__ == "__main__":
    main()
