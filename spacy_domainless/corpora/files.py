"""Which files a path stands for, and which domain."""

import os
from pathlib import Path
from typing import NamedTuple

from .declarations import Declarations
from .fields import DataError, located
from .formats import READERS, recognise
from .problems import Problems
from .source import Source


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


def find_files(
    path: Path, format: str | None, lang: str, problems: Problems, declarations: Declarations
) -> list[tuple[Source, str]]:
    """The data files at a path, each with the name of its format."""
    source = Source(path, lang, problems, declarations)
    with located(str(path)):
        name = format or recognise(source)
    if name is None:
        raise DataError(str(path), f"unknown format. Formats: {', '.join(READERS)}")
    return [(source, name)]
