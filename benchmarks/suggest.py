"""Simulate rounds of annotation, with the queries chosen by `suggest` or at random.

    python benchmarks/suggest.py CORPUS --cache FOLDER

CORPUS has train.jsonl, which serves as the log, and test.jsonl. Each round's picks and scores are
cached, so a run that is stopped goes on where it left off. Empty the cache when the code changes.
"""

import argparse
import json
import random
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc

from spacy_domainless import read_corpus, train
from spacy_domainless.evaluation.evaluate import Evaluation
from spacy_domainless.logs.reading import Log, plain_wording
from spacy_domainless.logs.suggestions import suggest

FIRST, ROUNDS, STEP = 300, 5, 200
KEYS = ("intent_acc", "slots_f", "query_acc")


def suggested(nlp: Language, pool: list[Doc], labelled: list[int]) -> list[int]:
    """Go the command's way: through a log, less the queries that are annotated."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "log.txt"
        path.write_text("\n".join(doc.text for doc in pool), encoding="utf-8")
        with closing(Log([path], exclude=(pool[i].text for i in labelled))) as log:
            parsed = ((query, result) for query, (result,) in log.parse([nlp]))
            picked = suggest(parsed, STEP).picked
    numbers = {plain_wording(doc.text): i for i, doc in enumerate(pool)}
    return [numbers[plain_wording(one.query.text)] for one in picked]


def simulate(
    pool: list[Doc], test: list[Doc], seed: int, preset: str, steps: int | None, cache: Path
) -> tuple[dict, list[dict]]:
    """RETURNS: The scores after all the random additions, and after each round of `suggest`."""
    shuffled = random.Random(seed).sample(range(len(pool)), len(pool))

    def run(name: str, labelled: list[int], picks_more: bool) -> dict:
        path = cache / f"{preset}-{steps}-seed{seed}-{name}.json"
        if not path.exists():
            docs, overrides = (
                [pool[i] for i in labelled],
                {"training.max_steps": steps} if steps else {},
            )
            nlp = train(docs, preset=preset, seed=seed, overrides=overrides, quiet=True)
            scores = Evaluation(nlp, test).scores
            picks = suggested(nlp, pool, labelled) if picks_more else []
            path.write_text(json.dumps({key: scores[key] for key in KEYS} | {"picks": picks}))
        return json.loads(path.read_text())

    labelled, curve = shuffled[:FIRST], []
    for number in range(ROUNDS + 1):
        curve.append(run(f"round{number}", labelled, picks_more=number < ROUNDS))
        labelled = labelled + curve[-1]["picks"]
    return run("random", shuffled[: FIRST + ROUNDS * STEP], picks_more=False), curve


def labels_to_reach(target: float, curve: np.ndarray) -> str:
    """How many added labels first give this score, by a straight line between rounds."""
    for number in range(1, len(curve)):
        if curve[number] >= target:
            part = (target - curve[number - 1]) / (curve[number] - curve[number - 1])
            return f"{STEP * (number - 1 + part):.0f}"
    return f"more than {ROUNDS * STEP}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--split", default="test")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--preset", default="fast")
    parser.add_argument("--steps", type=int, help="train for fewer steps, to save time")
    args = parser.parse_args()
    pool, test = (read_corpus(args.corpus / f"{name}.jsonl") for name in ("train", args.split))
    cache = args.cache / f"{args.corpus.name}-{args.split}"
    cache.mkdir(parents=True, exist_ok=True)
    runs = [
        simulate(pool, test, seed, args.preset, args.steps, cache) for seed in range(args.seeds)
    ]
    for key in KEYS:
        if runs[0][0][key] is not None:
            target = 100 * np.mean([final[key] for final, _ in runs])
            curve = 100 * np.mean([[one[key] for one in rounds] for _, rounds in runs], axis=0)
            print(
                f"{key}: random {target:.1f}; suggest {' '.join(f'{x:.1f}' for x in curve)}; "
                f"labels to reach random: {labels_to_reach(target, curve)}"
            )


if __name__ == "__main__":
    main()
