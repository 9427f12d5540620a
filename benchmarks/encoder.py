"""Time a `base` pipeline beside spaCy's `ner` in one run, and profile its encoder.

python benchmarks/peers.py corpus/massive training/massive    # trains `ner`
python benchmarks/encoder.py BASE_PIPELINE training/massive/ner corpus/massive
"""

import argparse
import itertools
import resource
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import spacy
import srsly

from spacy_domainless import train
from spacy_domainless.models.encoders.bert.layer import bert_reader

TAGGER = "constrained_slot_tagger"
SLOTS = """dish grape vintage tyre_size licence_plate dog_breed symptom medicine dose language
fabric shoe_size coupon_code seat_number hotel_name allergy job_title salary plant planet"""


def seconds(function: Callable, *arguments: object, **keywords: object) -> float:
    start = time.process_time()
    function(*arguments, **keywords)
    return time.process_time() - start


def one_at_a_time(functions: dict[str, Callable], texts: list[str]) -> dict[str, float]:
    """The mean microseconds a query. The functions take turns, so that they share any noise."""
    times: dict[str, list[float]] = {name: [] for name in functions}
    for start in range(0, len(texts), 25):
        for name, function in functions.items():
            function(texts[start - 1])
            times[name] += [seconds(function, text) for text in texts[start : start + 25]]
    return {name: 1e6 * statistics.mean(own) for name, own in times.items()}


def main(model: Path, ner_model: Path, corpus: Path, n_queries: int) -> None:
    texts = [row["text"] for row in srsly.read_jsonl(corpus / "test.jsonl")][:n_queries]
    nlp = spacy.load(model)
    list(nlp.pipe(texts))
    size = sum(path.stat().st_size for path in model.rglob("*") if path.is_file())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(
        f"Saved: {size / 1e6:.1f} MB. Peak memory after loading and tagging: {peak / 1024:.0f} MB"
    )

    ner, described = spacy.load(ner_model), spacy.load(model)
    tagger, values = described.get_pipe(TAGGER), itertools.cycle(" ".join(texts).split())
    adding = [
        seconds(tagger.add_label, slot, examples=list(itertools.islice(values, 5)))
        for slot in SLOTS.split()
    ]
    first = seconds(described, texts[0])  # which encodes the descriptions
    print(
        f"Adding 20 slots with 5 values each: {sum(adding):.2f} s, and {first:.2f} s at first use"
    )
    bert = bert_reader(nlp.get_pipe(TAGGER).encoder).bert
    functions = {"ner": ner, "base": nlp, "base and 20 described slots": described}
    times = one_at_a_time({**functions, "encoder alone": lambda t: bert.text_means([t])}, texts)
    for name, own in times.items():
        print(f"nlp(text), {name}: {own:.0f} µs, {own / times['ner']:.2f} times ner's")
    rates = {name: len(texts) / seconds(list, own.pipe(texts)) for name, own in functions.items()}
    for name, rate in rates.items():
        print(f"nlp.pipe, {name}: {rate:.0f} queries/s, {rate / rates['ner']:.2f} of ner's")

    rows = list(srsly.read_jsonl(corpus / "train.jsonl"))
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder) / "train.jsonl"
        srsly.write_jsonl(data, rows[:: len(rows) // 1000][:1000])
        print(f"Training on 1,000 queries: {seconds(train, data, preset='base', quiet=True):.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    for name in ("model", "ner_model", "corpus"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--n-queries", type=int, default=500)
    main(**vars(parser.parse_args()))
