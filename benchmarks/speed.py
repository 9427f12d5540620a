"""Print accuracy and speed beside sklearn-crfsuite and spaCy's ner, on one core.

    python benchmarks/peers.py corpus/massive training/peers-massive
    python benchmarks/speed.py corpus/massive training/peers-massive

Every timed pass takes a freshly loaded pipeline, warms it on training text, and gives it distinct
test queries that training lacks, once each. The contenders take turns, and the median is printed.
"""

import argparse
import functools
import gc
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

import peers
import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc, DocBin, Span, SpanGroup
from whole_peer import WholePeer

from spacy_domainless import parse, read_corpus
from spacy_domainless.bulk.local import tag_locally
from spacy_domainless.corpora.queries import find_sources, read_source

Job = Callable[[], object]
Row = tuple[str, str, str]  # what was measured, our figure, the comparison

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
COMMAND = [sys.executable, "-m", "spacy", "domainless"]
WARM_UP_QUERIES = 12_000
FIRST_ANSWER = "import sys, spacy; print(spacy.load(sys.argv[1])(sys.argv[2]).ents)"
# An unused plugin runs only when spaCy loads its entry points, so time exactly that.
UNUSED_PLUGIN = """
import time
from importlib.metadata import EntryPoint
load, spent = EntryPoint.load, []
def timed_load(entry_point):
    start = time.perf_counter()
    loaded = load(entry_point)
    if entry_point.module.startswith("spacy_domainless"):
        spent.append(time.perf_counter() - start)
    return loaded
EntryPoint.load = timed_load
import spacy
spacy.blank("en")
assert spent, "the plugin is not installed"
print(sum(spent))
"""


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def run(*command: object) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def drain(items: Iterator[object]) -> None:
    deque(items, maxlen=0)


class Benchmark:
    """Each method that SECTIONS names yields rows of the table."""

    def __init__(self, args: argparse.Namespace, scratch: Path) -> None:
        self.args = args
        self.scratch = scratch
        self.clock = time.perf_counter if args.wall else cpu_seconds
        self.model = args.model or scratch / "model"
        self.ner = args.peers / "ner"
        self.test_path = args.corpus / "test.jsonl"
        self.test = read_corpus(self.test_path, args.lang)

        trained = [row["text"] for row in srsly.read_jsonl(args.corpus / "train.jsonl")]
        known = {text.lower() for text in trained}
        unseen = list(
            {d.text.lower(): d for d in self.test if d.text.lower() not in known}.values()
        )
        shuffle = random.Random(0).sample
        self.queries = shuffle(unseen, min(len(unseen), args.queries))
        self.texts = [doc.text for doc in self.queries]
        self.warm_up = shuffle(trained, min(len(trained), WARM_UP_QUERIES))
        gc.freeze()  # so that no contender pays for scanning the benchmark's own data

    def time(self, job: Job) -> float:
        gc.collect()
        start = self.clock()
        job()
        return self.clock() - start

    def race(self, contenders: dict[str, Callable[[], Job]]) -> dict[str, float]:
        """Median seconds of each. A contender sets up, untimed, and returns the job to time."""
        rounds = [
            {name: self.time(set_up()) for name, set_up in contenders.items()}
            for _ in range(self.args.repeats)
        ]
        return {name: statistics.median(times[name] for times in rounds) for name in contenders}

    def warmed(self, path: Path, job: Callable[[Language], object]) -> Callable[[], Job]:
        def set_up() -> Job:
            nlp = spacy.load(path)
            drain(nlp.tokenizer.pipe(self.warm_up))
            # ner keeps nothing between queries, apart from its tokenizer's cache.
            drain(nlp.pipe(self.warm_up[:20] if path == self.ner else self.warm_up))
            nlp(self.warm_up[0])
            return functools.partial(job, nlp)

        return set_up

    def crfsuite(self) -> Job:
        """It gets its words ready split, and builds no Doc and no probabilities."""
        crf = peers.load_crf(self.args.peers)
        crf.predict_single(peers.crf_features(self.warm_up[0].split()))
        queries = [peers.words_of(doc) for doc in self.queries]
        return lambda: drain(crf.predict_single(peers.crf_features(words)) for words in queries)

    def whole_peer(self) -> Callable[[], Job]:
        rows = list(srsly.read_jsonl(self.args.corpus / "train.jsonl"))
        sample = random.Random(0).sample(rows, min(len(rows), WARM_UP_QUERIES))
        peer = WholePeer(self.args.peers, sample, self.args.lang)
        drain(peer.nlp.tokenizer.pipe(self.warm_up))
        return lambda: lambda: drain(peer.pipe(self.texts))

    def floor(self) -> Callable[[], Job]:
        """Tokenize, and write ready-made results to the Doc: all that spaCy itself costs."""
        ready = [
            (
                [(span.start, span.end, span.label) for span in doc.spans["slots"]],
                list(doc.spans["slots"].attrs["scores"]),
                list(doc.cats),
                list(doc.cats.values()),
                doc._.permitted_slots,
            )
            for doc in spacy.load(self.model).pipe(self.texts)
        ]

        def write(nlp: Language) -> None:
            docs: Iterator[Doc] = nlp.pipe(self.texts, disable=nlp.pipe_names)
            for doc, (found, scores, intents, cats, permitted) in zip(docs, ready, strict=True):
                spans = [Span(doc, *span) for span in found]
                doc.spans["slots"] = SpanGroup(doc, spans=spans, attrs={"scores": scores})
                doc.set_ents(spans)
                doc.cats = dict(zip(intents, cats, strict=False))
                doc.user_data["permitted"] = permitted

        return self.warmed(self.model, write)

    def tag_file(self, path: Path) -> Callable[[], Job]:
        def tag(nlp: Language) -> None:
            (source,) = find_sources(path)
            with (self.scratch / "tagged.jsonl").open("wb") as output:
                tag_locally(nlp, lambda: nlp, read_source(source), lambda t: output.write(t.lines))

        return self.warmed(self.model, tag)

    def rate(self, seconds: float, count: int | None = None) -> str:
        return f"{(count or len(self.texts)) / seconds:,.0f} queries/s"

    def each(self, seconds: float) -> str:
        return f"{1e6 * seconds / len(self.texts):,.0f} µs"

    def train(self) -> Iterator[Row]:
        sample = self.args.peers / "sample.jsonl"
        data = sample if sample.exists() else self.args.corpus / "train.jsonl"
        options = ["--dev", self.args.corpus / "dev.jsonl", "--lang", self.args.lang]
        options += ["--preset", "fast"]
        if sample.exists():
            options = options[2:]  # a full dev split would dwarf the sample
        # Compile the kernels first: that happens once for each installation.
        srsly.write_jsonl(self.scratch / "few.jsonl", list(srsly.read_jsonl(data))[:200])
        few = [self.scratch / "few.jsonl", "--output", self.scratch / "few", "--preset", "fast"]
        run(*COMMAND, "train", *few)
        command = [*COMMAND, "train", data, *options, "--output", self.scratch / "model"]
        ours = self.time(lambda: run(*command))

        crf = srsly.read_json(self.args.peers / "crfsuite.json")
        if self.args.retrain_crfsuite:
            crf |= peers.train_crf(read_corpus(data, self.args.lang), self.test, self.args.peers)
            srsly.write_json(self.args.peers / "crfsuite.json", crf)
        when = "in this run" if self.args.retrain_crfsuite else "when it was cached"
        yield (
            f"`train` command, {crf['queries']:,} queries",
            f"{ours:.1f} s",
            f"{crf['seconds'] / ours:.1f}x quicker than crfsuite ({crf['seconds']:.0f} s {when})",
        )

    def accuracy(self) -> Iterator[Row]:
        nlp = spacy.load(self.model)
        texts = [doc.text for doc in self.test]
        docs = list(nlp.pipe(texts))
        crf, ner = (srsly.read_json(self.args.peers / f"{p}.json") for p in ("crfsuite", "ner"))
        against = f"crfsuite {crf['f1']:.1f}, ner {ner['f1']:.1f} (at most {ner['steps']} steps)"
        if (self.args.peers / "sample.jsonl").exists():
            against = f"the peers saw only {crf['queries']:,} queries, to be timed"
        yield "Slot F1, whole test split", f"{peers.span_f1(self.test, docs):.1f}", against
        alone = peers.span_f1(self.test, nlp.pipe(texts, disable=["schema_predictor"]))
        yield "Slot F1 without the predictor", f"{alone:.1f}", ""
        kept = statistics.mean(len(doc._.permitted_slots) for doc in docs)
        yield "Slots permitted, mean", f"{kept:.1f}", ""
        if right := [
            max(doc.cats, key=doc.cats.__getitem__) in gold.cats
            for gold, doc in zip(self.test, docs, strict=True)
            if gold.cats and doc.cats
        ]:
            yield "Intent accuracy", f"{statistics.mean(right):.1%}", ""

    def size(self) -> Iterator[Row]:
        ours, ner = (
            sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6
            for folder in (self.model, self.ner)
        )
        crf = (self.args.peers / "crfsuite.model").stat().st_size / 1e6
        yield "Saved pipeline", f"{ours:.1f} MB", f"crfsuite {crf:.1f} MB, ner {ner:.1f} MB"

    def pipe(self) -> Iterator[Row]:
        def pipe(nlp: Language) -> None:
            drain(nlp.pipe(self.texts))

        seconds = self.race(
            {
                "ours": self.warmed(self.model, pipe),
                "crfsuite": self.crfsuite,
                "the whole-job peer": self.whole_peer(),
                "ner": self.warmed(self.ner, pipe),
                "floor": self.floor(),
            }
        )
        ours, floor = seconds["ours"], seconds["floor"]
        against = (
            f"{seconds[peer] / ours:.1f}x {peer} ({self.rate(seconds[peer])})"
            for peer in ("crfsuite", "the whole-job peer", "ner")
        )
        yield "`nlp.pipe`", self.rate(ours), ", ".join(against)
        yield "spaCy's floor", self.rate(floor), f"`nlp.pipe` takes {ours / floor:.1f}x as long"

    def single(self) -> Iterator[Row]:
        def call(nlp: Language) -> None:
            drain(map(nlp, self.texts))

        def parse_each(nlp: Language) -> None:
            drain(parse(nlp, text) for text in self.texts)

        seconds = self.race(
            {
                "`nlp(text)`": self.warmed(self.model, call),
                "`parse`": self.warmed(self.model, parse_each),
                "ner": self.warmed(self.ner, call),
            }
        )
        ner = seconds.pop("ner")
        for name, ours in seconds.items():
            yield name, self.each(ours), f"{ner / ours:.1f}x quicker than ner ({self.each(ner)})"

    def tag(self) -> Iterator[Row]:
        plain, rows = self.scratch / "queries.txt", self.scratch / "queries.jsonl"
        plain.write_text("".join(f"{text}\n" for text in self.texts), encoding="utf-8")
        srsly.write_jsonl(rows, ({"id": i, "text": text} for i, text in enumerate(self.texts)))
        seconds = self.race(
            {
                "text": self.tag_file(plain),
                "JSON Lines": self.tag_file(rows),
                "crfsuite": self.crfsuite,
            }
        )
        peer = seconds.pop("crfsuite")
        for name, ours in seconds.items():
            yield f"`tag`, {name}, once loaded", self.rate(ours), f"{peer / ours:.1f}x crfsuite"

    def read(self) -> Iterator[Row]:
        binary = self.scratch / "test.spacy"
        DocBin(docs=self.test).to_disk(binary)

        def reader(path: Path) -> Callable[[], Job]:
            return lambda: functools.partial(read_corpus, path, self.args.lang)

        seconds = self.race({path.suffix: reader(path) for path in (self.test_path, binary)})
        for suffix, ours in seconds.items():
            yield f"`read_corpus`, {suffix}", self.rate(ours, len(self.test)), ""

    def evaluate(self) -> Iterator[Row]:
        seconds = self.time(lambda: run(*COMMAND, "evaluate", self.model, self.test_path))
        yield f"`evaluate` command, {len(self.test):,} queries", f"{seconds:.1f} s", ""

    def start(self) -> Iterator[Row]:
        def first_answer(path: Path) -> Callable[[], Job]:
            return lambda: lambda: run(sys.executable, "-c", FIRST_ANSWER, path, self.texts[0])

        first_answer(self.model)()()  # the first run ever also compiles the kernels
        seconds = self.race({"ours": first_answer(self.model), "ner": first_answer(self.ner)})
        ours, ner = seconds.values()
        yield "Start to first answer", f"{ours:.2f} s", f"{ours / ner:.2f}x ner's ({ner:.2f} s)"

    def plugin(self) -> Iterator[Row]:
        runs = [float(run(sys.executable, "-c", UNUSED_PLUGIN)) for _ in range(self.args.repeats)]
        yield "Unused plugin, added to `spacy.blank`", f"{1e3 * statistics.median(runs):.0f} ms", ""


SECTIONS = "train accuracy size pipe single tag read evaluate start plugin".split()  # noqa: SIM905


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path, help="a folder of {train,dev,test}.jsonl")
    parser.add_argument("peers", type=Path, help="the cache that peers.py wrote")
    parser.add_argument("--model", type=Path, help="measure this pipeline, not one trained here")
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=SECTIONS)
    parser.add_argument("--queries", type=int, default=3000, help="the most in a timed pass")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--wall", action="store_true", help="wall-clock time, not CPU time")
    parser.add_argument(
        "--retrain-crfsuite", action="store_true", help="time it in this run, and cache it anew"
    )
    args = parser.parse_args()

    if not ONE_THREAD.items() <= os.environ.items():  # BLAS reads these when it is imported
        os.execve(sys.executable, sys.orig_argv, os.environ | ONE_THREAD)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})

    sections = {*args.sections} if args.model else {"train", *args.sections}
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(args, Path(scratch))
        clock = "wall-clock" if args.wall else "CPU"
        print(
            f"{args.corpus.name}: one core, {clock} time, {len(benchmark.texts):,} unseen queries"
        )
        print("\n| | spacy-domainless | comparison |\n|---|---|---|")
        for section in filter(sections.__contains__, SECTIONS):
            for row in getattr(benchmark, section)():
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
