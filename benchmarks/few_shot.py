"""Score slots with no annotated queries, and with few. Run the project's `convert` step first.

python benchmarks/few_shot.py described corpus/snips corpus/sgd assets/downloads
python benchmarks/few_shot.py snips corpus/snips --sizes 10 70 --samples 5
python benchmarks/few_shot.py restaurants FOLDER_WITH_RESTAURANT8K_FILES
python benchmarks/few_shot.py added corpus/massive
python benchmarks/few_shot.py taught corpus/snips
python benchmarks/few_shot.py curve corpus/snips docs/curve.svg
"""

import argparse
import random
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.language import Language

from spacy_domainless import parse_docs, prepare, train
from spacy_domainless.models.encoders.bert.reader import remembering_states

Row = dict[str, Any]  # a line of the JSON Lines format
TAGGER = "constrained_slot_tagger"
N_VALUES = 5
SURE = 0.9


def read(folder: Path, split: str) -> list[Row]:
    return list(srsly.read_jsonl(folder / f"{split}.jsonl"))


def span_f1(
    nlp: Language,
    rows: Sequence[Row],
    keywords: Callable[[Row], Row] = lambda row: {},
    only: Callable[[str], bool] = lambda slot: True,
    tell_scores: bool = False,
) -> float:
    """Exact-span micro F1 in percent, over the slots that `only` accepts."""
    results = parse_docs(nlp, (prepare(nlp, row["text"], **keywords(row)) for row in rows))
    n_right = n_spans = 0
    sure: list[bool] = []
    for row, result in zip(rows, results, strict=True):
        gold = {(s["start"], s["end"], s["label"]) for s in row["spans"] if only(s["label"])}
        found = {(s.start, s.end, s.slot) for s in result.slots if only(s.slot)}
        n_right, n_spans = n_right + 2 * len(gold & found), n_spans + len(gold) + len(found)
        sure += [(s.start, s.end, s.slot) in gold for s in result.slots if s.score >= SURE]
    if tell_scores:
        print(f"Of {len(sure)} spans from {SURE} up, {statistics.mean(sure):.1%} are right.")
    return 100 * n_right / max(n_spans, 1)


def trained(rows: Sequence[Row], preset: str, seed: int = 0, **options: Any) -> Language:
    pairs = [
        (
            row["text"],
            {
                "entities": [(span["start"], span["end"], span["label"]) for span in row["spans"]],
                **({"cats": {row["intent"]: 1.0}} if row.get("intent") else {}),
            },
        )
        for row in rows
    ]
    return train(pairs, preset=preset, seed=seed, quiet=True, **options)


def values_by_slot(rows: Iterable[Row]) -> dict[str, list[str]]:
    values = defaultdict(set)
    for row in rows:
        for span in row["spans"]:
            values[span["label"]].add(row["text"][span["start"] : span["end"]])
    return {slot: sorted(values[slot]) for slot in sorted(values)}


def by_intent(rows: Iterable[Row]) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row["intent"]].append(row)
    return groups


def described_snips(corpus: Path, split: str, n_values: int, seed: int = 0) -> float:
    """Each slot has its name, and distinct values drawn from the training split."""
    rows, chooser = read(corpus, "train"), random.Random(seed)
    slots = {
        slot: {"examples": chooser.sample(values, min(n_values, len(values)))}
        for slot, values in values_by_slot(rows).items()
    }
    own = {intent: list(values_by_slot(group)) for intent, group in by_intent(rows).items()}
    nlp = spacy.blank("en")
    nlp.add_pipe(TAGGER, config={"slots": slots})
    return span_f1(
        nlp,
        read(corpus, split),
        lambda row: {"permitted": own[row["intent"]]},
        tell_scores=not seed,
    )


def described_sgd(corpus: Path, mirror: Path, split: str) -> None:
    """The turns of services that are not in training, under their schemas' descriptions."""
    (folder,) = mirror.glob("*/dstc8-schema-guided-dialogue/*")
    seen = {row["domain"] for row in read(corpus, "train")}
    schemas = {
        service["service_name"]: {
            slot["name"]: {"description": slot["description"]}
            for slot in service["slots"]
            if not slot["is_categorical"]
        }
        for service in srsly.read_json(
            folder / ("test" if split == "test" else "train") / "schema.json"
        )
    }
    rows = [row for row in read(corpus, split) if row["domain"] not in seen]
    nlp = spacy.blank("en")
    nlp.add_pipe(TAGGER, config={"slots": {"unused": {}}})

    def schema(row: Row) -> Row:
        return {"described": schemas[row["domain"]], "permitted": list(schemas[row["domain"]])}

    f1 = span_f1(nlp, rows, schema, tell_scores=True)
    print(f"SGD's unseen services, {len(rows)} turns: {f1:.1f}")
    f1 = span_f1(nlp, rows, lambda row: {**schema(row), "expected": row.get("expected")})
    print(f"  with the slots that the bot asked for expected: {f1:.1f}")


def described(snips: Path, sgd: Path, mirror: Path, split: str) -> None:
    print(f"SNIPS, names only: {described_snips(snips, split, 0):.1f}")
    report(
        "SNIPS, names and 5 values", [described_snips(snips, split, N_VALUES, i) for i in range(5)]
    )
    described_sgd(sgd, mirror, split)


def sample(rows: Sequence[Row], size: int, seed: int) -> list[Row]:
    chooser = random.Random(seed)
    return [
        row
        for group in by_intent(rows).values()
        for row in chooser.sample(group, min(size, len(group)))
    ]


def snips(corpus: Path, split: str, sizes: list[int], samples: int, presets: list[str]) -> None:
    rows, test = read(corpus, "train"), read(corpus, split)
    for size in sizes:
        for preset in presets:
            scores = [
                span_f1(trained(sample(rows, size, i), preset, i), test) for i in range(samples)
            ]
            report(f"{preset}, {size} queries an intent", scores)


def taught(corpus: Path, split: str, size: int = 10) -> None:
    """Find how much of its teacher's gain a `fast` student keeps, with no logged queries."""
    rows, test = sample(read(corpus, "train"), size, 0), read(corpus, split)
    teacher = trained(rows, "base")
    print(f"base: {span_f1(teacher, test):.1f}", flush=True)
    print(f"fast: {span_f1(trained(rows, 'fast'), test):.1f}", flush=True)
    print(f"fast, taught: {span_f1(trained(rows, 'fast', teacher=teacher), test):.1f}")


def read_turns(path: Path) -> list[Row]:
    return [
        {
            "text": turn["userInput"]["text"],
            "expected": turn.get("context", {}).get("requestedSlots"),
            "spans": [
                {
                    "start": label["valueSpan"].get("startIndex", 0),
                    "end": label["valueSpan"]["endIndex"],
                    "label": label["slot"],
                }
                for label in turn.get("labels", ())
            ],
        }
        for turn in srsly.read_json(path)
    ]


def restaurants(folder: Path, split: str, presets: list[str]) -> None:
    """The requested slots are expected. For dev, the last thousand turns of the full set serve."""
    test = (
        read_turns(folder / "test.json")
        if split == "test"
        else read_turns(folder / "train_0.json")[-1000:]
    )
    for name in ("train_7", "train_5"):
        rows = read_turns(folder / f"{name}.json")
        for preset in presets:
            f1 = span_f1(trained(rows, preset), test, lambda row: {"expected": row["expected"]})
            print(f"{preset}, {len(rows)} turns: {f1:.1f}")


def added(corpus: Path, split: str, size: int = 20, n_domains: int = 4) -> None:
    """Train without some domains, then describe the slots that only those have."""
    rows, test = read(corpus, "train"), read(corpus, split)
    left_out = random.Random(0).sample(sorted({row["domain"] for row in rows}), n_domains)
    kept = sample([row for row in rows if row["domain"] not in left_out], size, 0)
    known = values_by_slot(row for row in rows if row["domain"] not in left_out)
    new = {slot: values for slot, values in values_by_slot(rows).items() if slot not in known}
    old_rows = [row for row in test if row["domain"] not in left_out]
    nlp = trained(kept, "base")
    before = span_f1(nlp, old_rows)
    for slot, values in new.items():
        examples = random.Random(0).sample(values, min(N_VALUES, len(values)))
        nlp.get_pipe(TAGGER).add_label(slot, examples=examples)
    print(f"Added {len(new)} slots of {', '.join(left_out)} to a model of {len(kept)} queries.")
    after, every = span_f1(nlp, old_rows, only=known.__contains__), span_f1(nlp, old_rows)
    print(
        f"Other domains: {before:.1f} before, {after:.1f} after, {every:.1f} with false new spans"
    )
    new_rows = [row for row in test if row["domain"] in left_out]
    print(f"The new slots, in their domains: {span_f1(nlp, new_rows, only=new.__contains__):.1f}")


def curve(corpus: Path, split: str, output: Path, sizes: list[int]) -> None:
    """Plot F1 under the intent's slots, from names alone to many queries. One sample a point."""
    from matplotlib.figure import Figure

    rows, test = read(corpus, "train"), read(corpus, split)
    own = {intent: list(values_by_slot(group)) for intent, group in by_intent(rows).items()}
    lines = {"base": {0: described_snips(corpus, split, 0)}, "fast": {}}
    for preset, line in lines.items():
        for size in sizes:
            nlp = trained(sample(rows, size, 0), preset)
            tagger = nlp.get_pipe(TAGGER)
            for slot in sorted(values_by_slot(rows).keys() - set(tagger.labels)):
                tagger.add_label(slot, description="" if tagger.can_describe else None)
            line[size * len(own)] = span_f1(
                nlp, test, lambda row: {"permitted": own[row["intent"]]}
            )
        print(preset, {size: round(f1, 1) for size, f1 in line.items()})

    figure = Figure((6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for preset, line in lines.items():
        axes.plot(list(line), list(line.values()), "o-", label=preset)
    axes.plot(
        0,
        described_snips(corpus, split, N_VALUES),
        "s",
        color="C0",
        fillstyle="none",
        label="base, with 5 values a slot",
    )
    axes.set_xscale("symlog", linthresh=7, linscale=0.5)
    axes.set_xticks(list(lines["base"]), [f"{size:,}" for size in lines["base"]])
    axes.set(xlabel="annotated queries", ylabel="slot F1 on SNIPS", ylim=(0, 100))
    axes.minorticks_off()
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(output, metadata={"Date": None})


def report(title: str, scores: list[float]) -> None:
    print(
        f"{title}: {statistics.mean(scores):.1f} ({min(scores):.1f} to {max(scores):.1f})",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument(
        "table", choices=["described", "snips", "restaurants", "added", "taught", "curve"]
    )
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--split", default="test", choices=["dev", "test"])
    parser.add_argument("--sizes", type=int, nargs="+", help="queries an intent")
    parser.add_argument("--samples", type=int, default=5)
    parser.add_argument("--presets", nargs="+", default=["fast", "base"])
    args = parser.parse_args()
    first, *others = args.paths
    with remembering_states():  # so each test query is encoded once
        if args.table == "described":
            described(first, *others, args.split)
        elif args.table == "snips":
            snips(first, args.split, args.sizes or [10, 70], args.samples, args.presets)
        elif args.table == "restaurants":
            restaurants(first, args.split, args.presets)
        elif args.table == "added":
            added(first, args.split)
        elif args.table == "taught":
            taught(first, args.split)
        else:
            curve(first, args.split, *others, args.sizes or [1, 3, 10, 30])


if __name__ == "__main__":
    main()
