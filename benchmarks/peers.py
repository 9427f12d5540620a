"""Train the two peers that speed.py measures against, and cache them.

    python benchmarks/peers.py corpus/massive training/peers/massive

The corpus folder holds train.jsonl, dev.jsonl and test.jsonl. A peer that is already in the cache
is not trained again.
"""

import argparse
import contextlib
import random
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

import spacy
import srsly
from sklearn_crfsuite import CRF
from spacy.cli.init_config import init_config
from spacy.cli.train import train as spacy_train
from spacy.tokens import Doc, DocBin
from spacy.training import biluo_tags_to_spans, iob_to_biluo

from spacy_domainless.corpora import read_corpus


def word_shape(word: str) -> str:
    return "d" if word.isdigit() else "X" if word.isupper() else "Xx" if word.istitle() else "x"


def crf_features(words: Sequence[str]) -> list[list[str]]:
    """Eighteen ordinary templates for each word, as lists: CRFsuite reads them quickest."""
    padded = ["<s>", "<s>", *(word.lower() for word in words), "</s>", "</s>"]
    shapes = ["<s>", *map(word_shape, words), "</s>"]
    features = []
    for i in range(len(words)):
        left2, left, word, right, right2 = padded[i : i + 5]
        features.append(
            [
                "bias",
                f"w={word}",
                f"w-1={left}",
                f"w+1={right}",
                f"w-2={left2}",
                f"w+2={right2}",
                f"b-2={left2} {left}",
                f"b-1={left} {word}",
                f"b+1={word} {right}",
                f"b+2={right} {right2}",
                f"t={left} {word} {right}",
                f"p2={word[:2]}",
                f"p3={word[:3]}",
                f"s2={word[-2:]}",
                f"s3={word[-3:]}",
                f"x={shapes[i + 1]}",
                f"x-1={shapes[i]}",
                f"x+1={shapes[i + 2]}",
            ]
        )
    return features


def words_of(doc: Doc) -> list[str]:
    return [token.text for token in doc]


def tags_of(doc: Doc) -> list[str]:
    return [f"{token.ent_iob_}-{token.ent_type_}" if token.ent_type else "O" for token in doc]


def span_f1(gold: Iterable[Doc], predicted: Iterable[Doc]) -> float:
    """Exact-span micro F1 of `doc.ents` in percent, by character offsets."""
    true, found = (
        {(i, e.start_char, e.end_char, e.label_) for i, doc in enumerate(docs) for e in doc.ents}
        for docs in (gold, predicted)
    )
    return 200 * len(true & found) / (len(true) + len(found))


def load_crf(cache: Path) -> CRF:
    return CRF(model_filename=str(cache / "crfsuite.model"))


def crf_docs(crf: CRF, gold: Iterable[Doc]) -> Iterable[Doc]:
    """Tag the gold tokens with CRFsuite."""
    for doc in gold:
        words = words_of(doc)
        tags = crf.predict_single(crf_features(words))
        tagged = Doc(doc.vocab, words, [bool(token.whitespace_) for token in doc])
        # CRFsuite can open a span with I-, which iob_to_biluo reads as B-.
        tagged.set_ents(biluo_tags_to_spans(tagged, iob_to_biluo(tags)))
        yield tagged


def train_crf(train: list[Doc], test: list[Doc], cache: Path) -> dict[str, float]:
    """Train with the paper's settings. The time covers features and fitting, not reading."""
    path = str(cache / "crfsuite.model")
    crf = CRF(algorithm="lbfgs", max_iterations=100, c2=1.0, model_filename=path)
    start = time.process_time()
    crf.fit((crf_features(words_of(doc)) for doc in train), map(tags_of, train))
    seconds = time.process_time() - start
    return {"seconds": seconds, "f1": span_f1(test, crf_docs(crf, test))}


def train_ner(
    train: list[Doc],
    dev: list[Doc],
    test: list[Doc],
    cache: Path,
    lang: str,
    steps: int,
    optimize: str = "efficiency",
) -> dict[str, float]:
    """Train spaCy's efficiency or accuracy config for `steps` steps; keep the best on dev."""
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(sys.stderr):
        config = init_config(lang=lang, pipeline=["ner"], optimize=optimize)
        config["training"]["max_steps"] = steps
        for split, docs in (("train", train), ("dev", dev)):
            config["paths"][split] = f"{folder}/{split}.spacy"
            DocBin(docs=docs).to_disk(config["paths"][split])
        config.to_disk(f"{folder}/config.cfg")
        start = time.process_time()
        spacy_train(f"{folder}/config.cfg", folder)
        seconds = time.process_time() - start
        nlp = spacy.load(f"{folder}/model-best")
    nlp.to_disk(cache / ("ner" if optimize == "efficiency" else f"ner-{optimize}"))
    f1 = span_f1(test, nlp.pipe(doc.text for doc in test))
    return {"seconds": seconds, "f1": f1, "steps": steps}


def sample_with_every_tag(rows: list[dict], size: int) -> list[dict]:
    """Draw `size` rows, and more where a tag or intent would be missing: speed depends on them."""
    sample: list[dict] = []
    seen: set[object] = set()
    for row in random.Random(0).sample(rows, len(rows)):
        labels = {(s["label"], " " in row["text"][s["start"] : s["end"]]) for s in row["spans"]}
        labels.add(row.get("intent"))
        if len(sample) < size or not labels <= seen:
            sample.append(row)
            seen |= labels
    return sample


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--ner-steps", type=int, default=3000, help="stop ner after this many")
    parser.add_argument(
        "--sample", type=int, help="train on about this many queries: for speed, not for accuracy"
    )
    args = parser.parse_args()

    args.cache.mkdir(parents=True, exist_ok=True)
    train_path = args.corpus / "train.jsonl"
    if args.sample:
        rows = sample_with_every_tag(list(srsly.read_jsonl(train_path)), args.sample)
        train_path = args.cache / "sample.jsonl"
        srsly.write_jsonl(train_path, rows)
    train = read_corpus(train_path, args.lang)
    dev = read_corpus(args.corpus / "dev.jsonl", args.lang)[: args.sample]
    test = read_corpus(args.corpus / "test.jsonl", args.lang)

    trainers = {
        "crfsuite": lambda: train_crf(train, test, args.cache),
        "ner": lambda: train_ner(train, dev, test, args.cache, args.lang, args.ner_steps),
    }
    for peer, run in trainers.items():
        record = args.cache / f"{peer}.json"
        if not record.exists():
            srsly.write_json(record, {**run(), "queries": len(train)})
        print(peer, srsly.read_json(record))


if __name__ == "__main__":
    main()
