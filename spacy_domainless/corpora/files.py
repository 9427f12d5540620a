"""Which files a path stands for, and which domain."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .fields import located
from .formats import READERS, SUFFIXES, recognise
from .problems import Kind
from .readers import dialogflow, seq, sgd
from .source import Source

_RASA_PROJECT = ("config.yml", "domain.yml", "domain")
_ADVICE = {
    ".zip": "an archive. Unzip it and pass the folder.",
    ".xlsx": "a spreadsheet. Save it as CSV, in UTF-8.",
    ".md": "Markdown is not read. Convert Rasa 1 data with `rasa data convert nlu -f yaml`.",
}


class Input(NamedTuple):
    """A path that the user gave. `is_named` says that they also gave its domain."""

    path: Path
    domain: str | None
    is_named: bool


def name_inputs(paths: list[Path]) -> list[Input]:
    """Of several paths, each is a domain named after it. `NAME=PATH` chooses the name."""
    inputs = []
    for path in paths:
        name, equals, rest = str(path).partition("=")
        if equals and not path.exists() and Path(rest).exists():
            inputs.append(Input(Path(rest), name, True))
        elif path.exists():
            inputs.append(Input(path, None, False))
        else:
            raise FileNotFoundError(f"{path}: no such file or folder")
    if len(inputs) < 2:
        return inputs
    parts = [Path(os.path.abspath(one.path)).parts for one in inputs]
    # The last part that tells them all apart: `bank` and `help` for */data/nlu.yml.
    for depth in range(1, min(map(len, parts)) + 1):
        names = [Path(one[-depth]).stem for one in parts]
        if len(set(names)) == len(names):
            break
    else:
        names = [Path(one[-1]).stem for one in parts]
    return [
        one if one.is_named else one._replace(domain=name)
        for one, name in zip(inputs, names, strict=True)
    ]


def find_files(root: Source, format: str | None) -> list[tuple[Source, str]]:
    """The data files at a path, each with the name of its format."""
    if root.path.is_dir():
        return _search_folder(root, format)
    with located(str(root.path)):
        if not root.path.is_file():
            raise ValueError("not a regular file. Save the data to a file first.")
        if root.path.suffix.lower() in _ADVICE:
            raise ValueError(_ADVICE[root.path.suffix.lower()])
        name = format or recognise(root)
        if name is None and not root.text(1024).strip():
            raise ValueError("no examples: the file is empty")
        if name is None:
            raise ValueError(
                f"cannot tell the format. Name it with --format: {', '.join(READERS)}."
            )
    return [(root, name)]


def _search_folder(root: Source, format: str | None) -> list[tuple[Source, str]]:
    folder = root.path
    if (folder / "data").is_dir() and any((folder / name).exists() for name in _RASA_PROJECT):
        # Its tests and results also hold examples, which must not be trained on.
        root.problems.add(Kind.PASSED_OVER, str(folder), "a Rasa project: all but data/")
        folder /= "data"
    found, unknown = [], []
    for path in _walk(folder):
        source = replace(root, path=path)
        with located(str(path)):
            name = recognise(source) if path.suffix.lower() in SUFFIXES and path.is_file() else None
        if name is None:
            unknown.append(path)
        else:
            found.append((source, format or name))
    companions = {path for source, name in found for path in _companions(source.path, name)}
    for path in unknown:
        if path not in companions:
            root.problems.add(Kind.UNKNOWN_FILE, str(path), "in no format that is read. Left out.")
    return found


def _walk(folder: Path) -> Iterator[Path]:
    """Visible files in a fixed order. A link to a folder is not followed."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__")):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _walk(path)
        else:
            yield path


def _companions(path: Path, format: str) -> list[Path]:
    """The files that a reader opens beside this one, or knows to hold no examples."""
    if format == "dialogflow" and (match := dialogflow.PART_NAME.fullmatch(path.name)):
        agent = path.parent.parent
        return [
            path.with_name(f"{match['name']}.json"),
            agent / "agent.json",
            agent / "package.json",
        ]
    names = {"seq": seq.COMPANIONS, "sgd": [sgd.COMPANION]}.get(format, ())
    return [path.with_name(name) for name in names]
