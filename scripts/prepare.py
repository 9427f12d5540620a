"""The project's data steps: fetch a public corpus, and write any corpus as three splits."""

import random
from collections.abc import Iterable
from pathlib import Path

import typer

from spacy_domainless.cli.app import user_errors
from spacy_domainless.corpora import Record, write_corpus
from spacy_domainless.corpora.benchmarks import SPLITS, read_benchmark
from spacy_domainless.corpora.fetch import fetch, pinned_assets, verify
from spacy_domainless.corpora.problems import Problems
from spacy_domainless.corpora.reading import read_records

STARTER = Path("assets/starter")
DOWNLOADS = Path("assets/downloads")
SPLIT_NAMES = {"train": ["train"], "dev": ["dev", "valid", "validation", "val"], "test": ["test"]}
HELD_OUT_SHARE = 0.1

app = typer.Typer(add_completion=False)


@app.command("fetch")
def fetch_step(corpus: str, mirror: str) -> None:
    """Download a public corpus and verify its checksums."""
    with user_errors():
        if assets := pinned_assets().get(corpus):
            n_new = fetch(assets, DOWNLOADS, mirror)
            typer.echo(f"{corpus}: {len(assets)} file(s) verified, {n_new} downloaded", err=True)
        else:
            typer.echo(f"Nothing to download: the data is in {local_path(corpus)}", err=True)


@app.command("convert")
def convert_step(corpus: str, output: Path, lang: str) -> None:
    """Write train.jsonl, dev.jsonl and test.jsonl."""
    with user_errors():
        problems = Problems()
        splits: dict[str, Iterable[Record]]
        if assets := pinned_assets().get(corpus):
            verify(assets, DOWNLOADS)
            splits = {name: read_benchmark(corpus, DOWNLOADS, name, problems) for name in SPLITS}
        else:
            path = local_path(corpus)
            if any(
                output.joinpath(f"{s}.jsonl").resolve().is_relative_to(path.resolve())
                for s in SPLITS
            ):
                raise ValueError(
                    f"{output} would overwrite or mix with the data in {path}: "
                    "move the data, or choose another --vars.name"
                )
            splits = {**read_splits(path, lang, problems)}
        for name, records in splits.items():
            write_corpus(records, output / f"{name}.jsonl", lang)
        typer.echo("\n".join([*problems.lines(), f"Wrote three splits to {output}"]), err=True)


def local_path(corpus: str) -> Path:
    path = STARTER if corpus == "starter" else Path(corpus).expanduser()
    if not corpus or not path.exists():
        names = ", ".join(["starter", *pinned_assets()])
        raise ValueError(f"--vars.corpus {corpus!r} is neither a path nor one of {names}")
    return path


def read_splits(path: Path, lang: str, problems: Problems) -> dict[str, list[Record]]:
    """Take the splits that a folder names, and set the others aside from the training data."""
    entries = [p for p in sorted(path.iterdir()) if p.name[0] != "."] if path.is_dir() else []
    paths = {
        split: [entry for entry in entries if entry.stem.lower() in names]
        for split, names in SPLIT_NAMES.items()
    }
    if not any(paths.values()):
        paths["train"] = [path]
    elif others := [e.name for e in entries if not any(e in found for found in paths.values())]:
        typer.echo(f"Not named train, dev or test, so not read: {', '.join(others)}", err=True)
    for split, found in paths.items():
        if len(found) > 1 or (split == "train" and not found):
            raise ValueError(f"{path} must hold one file or folder named {split}, not {len(found)}")

    splits = {s: list(read_records(found, lang, problems)) for s, found in paths.items() if found}
    for split in SPLITS:
        if split not in splits:
            splits["train"], splits[split] = set_aside(splits["train"])
            typer.echo(f"Set aside {len(splits[split])} queries as {split}", err=True)
    return splits


def set_aside(records: list[Record]) -> tuple[list[Record], list[Record]]:
    """Split off a tenth. Copies of a text stay together, and lookups stay with training."""
    texts = {record.text.lower() for record in records}
    movable = sorted(texts - {record.text.lower() for record in records if record.declared})
    if len(texts) < 2 or not movable:
        raise ValueError(
            "too few different queries to set dev and test data aside. "
            "`python -m spacy domainless train` takes data of any size."
        )
    held = set(random.Random(0).sample(movable, max(1, round(HELD_OUT_SHARE * len(movable)))))
    return (
        [record for record in records if record.text.lower() not in held],
        [record for record in records if record.text.lower() in held],
    )


if __name__ == "__main__":
    app()
