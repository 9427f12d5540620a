"""Print a table, and draw a plot, of accuracy against speed for the presets and their peers.

    python benchmarks/peers.py corpus/massive training/massive
    python benchmarks/presets.py corpus training massive snips --plot docs/presets.svg

A pipeline that training/CORPUS lacks is trained first. Scores are means over the seeds that the
cache has. Speeds are those of seed 0 on the first corpus, on distinct test queries: the median CPU
time of passes in which the contenders take turns.
"""

import argparse
import gc
import os
import statistics
import sys
import time
from collections import deque
from collections.abc import Callable
from itertools import product
from pathlib import Path

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")

import peers  # noqa: E402
import spacy  # noqa: E402
import srsly  # noqa: E402
from spacy.tokens import Doc  # noqa: E402

from spacy_domainless import read_corpus, train  # noqa: E402

# In the order of their training: a teacher comes before its student.
TITLES = {
    "fast": "`fast`",
    "vectors": "`vectors`",
    "transformer": "`transformer`",
    "distilled": "`fast`, distilled",
    "ner": "`ner`, efficiency",
    "ner-accuracy": "`ner`, accuracy",
    "crfsuite": "sklearn-crfsuite",
}
OURS = list(TITLES)[:4]
TEACHER = "transformer"


def run_name(name: str, seed: int) -> str:
    return f"{name}-{seed}" if seed else name


def train_missing(name: str, seed: int, corpus: Path, cache: Path, ner_steps: int) -> None:
    run = run_name(name, seed)
    if (cache / f"{run}.json").exists() or (seed and name not in OURS):
        return
    paths = [corpus / f"{split}.jsonl" for split in ("train", "dev", "test")]
    if name in OURS:
        options = {"teacher": cache / TEACHER} if name == "distilled" else {"preset": name}
        start = time.process_time()
        nlp = train(*paths[:2], seed=seed, **options)
        record = {"seconds": time.process_time() - start}
        nlp.to_disk(cache / run)
    elif name == "ner-accuracy":
        record = peers.train_ner(*map(read_corpus, paths), cache, "en", ner_steps, "accuracy")
    else:
        sys.exit(f"Run benchmarks/peers.py {corpus} {cache} first.")
    srsly.write_json(cache / f"{run}.json", record)


def scores_of(name: str, cache: Path, test: list[Doc]) -> dict[str, float]:
    """What training recorded, and the scores, which are then kept with it."""
    record = srsly.read_json(cache / f"{name}.json")
    if "f1" not in record:
        docs = list(spacy.load(cache / name).pipe(doc.text for doc in test))
        pairs = zip(test, docs, strict=True)
        right = [max(doc.cats, key=doc.cats.__getitem__) in gold.cats for gold, doc in pairs]
        record |= {"f1": peers.span_f1(test, docs), "intents": 100 * statistics.mean(right)}
        srsly.write_json(cache / f"{name}.json", record)
    return record


def make_job(name: str, cache: Path, warm_up: list[str]) -> Callable[[list[Doc]], float]:
    """A function from queries to CPU seconds. CRFsuite gets ready words, and builds no Doc."""
    crf = peers.load_crf(cache) if name == "crfsuite" else None
    nlp = spacy.blank("en") if crf else spacy.load(cache / name)
    deque(nlp.tokenizer.pipe(warm_up), maxlen=0)
    deque(nlp.pipe(warm_up[:50]), maxlen=0)

    def job(queries: list[Doc]) -> float:
        texts, words = [doc.text for doc in queries], list(map(peers.words_of, queries))
        results = (
            map(crf.predict_single, map(peers.crf_features, words)) if crf else nlp.pipe(texts)
        )
        start = time.process_time()
        deque(results, maxlen=0)
        return time.process_time() - start

    return job


def speeds(names: list[str], corpus: Path, cache: Path, passes: int) -> dict[str, float]:
    """Each pass takes queries that no contender has met."""
    warm_up = [row["text"] for row in srsly.read_jsonl(corpus / "train.jsonl")]
    known = set(warm_up)
    test = read_corpus(corpus / "test.jsonl")
    queries = list({doc.text: doc for doc in test if doc.text not in known}.values())
    jobs = {name: make_job(name, cache, warm_up) for name in names}
    gc.freeze()  # so that no contender pays for scanning the others
    rates: dict[str, list[float]] = {name: [] for name in names}
    for number in range(passes):
        part = queries[number::passes]
        for name, job in jobs.items():
            rates[name].append(len(part) / job(part))
    return {name: statistics.median(found) for name, found in rates.items()}


def megabytes(name: str, cache: Path) -> float:
    files = [cache / "crfsuite.model"] if name == "crfsuite" else (cache / name).rglob("*")
    return sum(file.stat().st_size for file in files if file.is_file()) / 1e6


def cell(runs: list[dict[str, float]], key: str) -> str:
    """The mean, and the range if there are several runs."""
    scores = [run[key] for run in runs if key in run]
    spread = f" ({min(scores):.1f} to {max(scores):.1f})" if len(scores) > 1 else ""
    return f"{statistics.mean(scores):.1f}{spread}" if scores else ""


def plot(f1: dict[str, float], rates: dict[str, float], corpus: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for name, rate in rates.items():
        style = {"color": "#0b6fb8"} if name in OURS else {"color": "#666666", "marker": "s"}
        axes.scatter(rate, f1[name], **style)
        offset, side = {"fast": ((0, -14), "center"), "distilled": ((-8, -4), "right")}.get(
            name, ((0, 7), "center")
        )
        title = TITLES[name].replace("`", "")
        axes.annotate(title, (rate, f1[name]), offset, textcoords="offset points", ha=side)
    axes.set(xscale="log", xlabel="Queries a second, one core", ylabel=f"Slot F1, {corpus} test")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.margins(0.12)
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, metadata={"Date": None})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path, help="holds a folder for each corpus")
    parser.add_argument("cache", type=Path)
    parser.add_argument("names", nargs="+", help="the corpora")
    parser.add_argument("--only", nargs="+", choices=TITLES, default=list(TITLES))
    parser.add_argument("--ner-steps", type=int, default=3000, help="of ner's accuracy config")
    parser.add_argument("--no-train", action="store_true", help="leave out what is not cached")
    parser.add_argument("--seeds", type=int, default=3, help="of each of our presets")
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--plot", type=Path)
    args = parser.parse_args()

    first, names = args.names[0], [name for name in TITLES if name in args.only]
    records: dict[str, dict[str, list[dict[str, float]]]] = {}
    for corpus in args.names:
        folder, cache = args.corpora / corpus, args.cache / corpus
        test, records[corpus] = read_corpus(folder / "test.jsonl"), {}
        for name, seed in product(names, range(args.seeds)):
            if not args.no_train:
                train_missing(name, seed, folder, cache, args.ner_steps)
            if (cache / f"{run_name(name, seed)}.json").exists():
                scores = scores_of(run_name(name, seed), cache, test)
                records[corpus].setdefault(name, []).append(scores)
    names = list(records[first])
    rates = speeds(names, args.corpora / first, args.cache / first, args.passes)

    columns = [(corpus, key) for corpus in args.names for key in ("f1", "intents")]
    print("|", *(f"| {corpus} {key}" for corpus, key in columns), "| queries/s | training | MB |")
    print("|---" * (len(columns) + 4) + "|")
    for name in names:
        cells = [cell(records[corpus].get(name, []), key) for corpus, key in columns]
        cells += [f"{rates[name]:,.0f}", f"{records[first][name][0]['seconds']:,.0f} s"]
        cells += [f"{megabytes(name, args.cache / first):.0f}"]
        print("|", " | ".join([TITLES[name], *cells]), "|")
    if args.plot:
        f1 = {name: statistics.mean(run["f1"] for run in records[first][name]) for name in names}
        plot(f1, rates, first, args.plot)


if __name__ == "__main__":
    main()
