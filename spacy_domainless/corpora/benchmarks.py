"""The splits of the public corpora, from a folder that mirrors their pinned URLs."""

import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from .fields import located
from .mend import mend
from .problems import Problems
from .readers import massive, seq, sgd, top
from .record import Record
from .source import Source

SPLITS = ("train", "dev", "test")
# Like the unseen services of the test split, each has a sibling service left in training.
SGD_DEV_SERVICES = frozenset({"Buses_1", "Hotels_1", "Services_3"})
SGD_DEV_SHARE = 10  # One in this many of the other dialogues.


def read_benchmark(
    name: str, root: str | Path, split: str, problems: Problems | None = None
) -> Iterator[Record]:
    """Read one split of a public corpus.

    name (str): "massive", "snips", "topv2" or "sgd".
    root (str | Path): A folder laid out as `<owner>/<repo>/<commit>/<path>`.
    split (str): "train", "dev" or "test".
    problems (Problems | None): Receives what had to be mended.
    YIELDS (Record): Mended records, ready for `write_corpus`.
    """
    if name not in BENCHMARKS:
        raise ValueError(f"unknown corpus {name!r}. Choose from {', '.join(BENCHMARKS)}.")
    if split not in SPLITS:
        raise ValueError(f"unknown split {split!r}. Choose from {', '.join(SPLITS)}.")
    problems = problems or Problems()

    def find(pattern: str) -> list[Source]:
        paths = sorted(Path(root).glob(f"*/*/*/{pattern}"))
        if not paths:
            raise ValueError(f"{root} lacks the {name} corpus: no file matches */*/*/{pattern}")
        return [Source(path, problems=problems) for path in paths]

    for record in BENCHMARKS[name](find, split):
        with located(record.where):
            mend(record, problems)
        yield record


Finder = Callable[[str], list[Source]]


def _read_massive(find: Finder, split: str) -> Iterator[Record]:
    return massive.read(find("amazon-massive-dataset/data/en-US.jsonl")[0], split)


def _read_snips(find: Finder, split: str) -> Iterator[Record]:
    return seq.read(find(f"data/snips/{'valid' if split == 'dev' else split}/seq.in")[0])


def _read_topv2(find: Finder, split: str) -> Iterator[Record]:
    for source in find(f"datasets/TOPv2_Dataset/*_{'eval' if split == 'dev' else split}.tsv"):
        yield from top.read(source)


def _read_sgd(find: Finder, split: str) -> Iterator[Record]:
    """Dev is carved from train: all dialogues of a few services, and a share of the rest."""
    for source in find(f"{'test' if split == 'test' else 'train'}/dialogues_*.json"):
        for dialogue_id, records in sgd.read_dialogues(source):
            is_dev = zlib.crc32(dialogue_id.encode()) % SGD_DEV_SHARE == 0 or any(
                record.domain in SGD_DEV_SERVICES for record in records
            )
            if split == "test" or is_dev == (split == "dev"):
                yield from records


BENCHMARKS = {
    "massive": _read_massive,
    "snips": _read_snips,
    "topv2": _read_topv2,
    "sgd": _read_sgd,
}
