"""Which files a path stands for, and which domain."""

import os
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from .fields import located
from .formats import READERS, SUFFIXES, recognise
from .problems import Kind
from .projects import data_paths, rasa_settings, rasa_settings_above
from .readers import dialogflow, rasa, rasa_markdown, seq, sgd
from .source import FilePath, Source

MOST_UNZIPPED = 2**30  # bytes
MOST_ZIPPED_FILES = 50_000
_ADVICE = {
    ".xlsx": "a spreadsheet. Save it as CSV, in UTF-8.",
    ".blob": "Dialogflow CX's raw bytes. Export the agent as a JSON package.",
    ".lu": "LUIS's text format. Export the app as JSON.",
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
    """The data files in a file, folder or zip archive, each with the name of its format."""
    with located(str(root.path)):
        if root.path.is_dir():
            found = _search(root, data_paths(root.path, root.problems), format)
        elif root.path.suffix.lower() == ".zip":
            return _search(root, data_paths(_open_zip(str(root.path)), root.problems), format)
        else:
            found = [(root, _recognise_file(root, format))]
    is_rasa = any(name.startswith("rasa-") for _, name in found)
    if is_rasa and not rasa_settings(root.path):
        found = _search(root, rasa_settings_above(root.path), None) + found
    return found


def _recognise_file(source: Source, format: str | None) -> str:
    if not source.path.is_file():
        raise ValueError("not a regular file. Save the data to a file first.")
    if source.path.suffix.lower() in _ADVICE:
        raise ValueError(_ADVICE[source.path.suffix.lower()])
    name = format or recognise(source)
    if name is None and not source.text(1024).strip():
        raise ValueError("no examples: the file is empty")
    if name is None:
        raise ValueError(f"cannot tell the format. Name it with --format: {', '.join(READERS)}.")
    return name


def _open_zip(name: str) -> FilePath:
    """The top folder of an archive, which is read in place."""
    try:
        archive = zipfile.ZipFile(name)
    except zipfile.BadZipFile:
        raise ValueError("not a zip archive, or a damaged one") from None
    members = archive.infolist()
    if len(members) > MOST_ZIPPED_FILES or sum(one.file_size for one in members) > MOST_UNZIPPED:
        raise ValueError(
            f"the archive holds over {MOST_ZIPPED_FILES:,} files or {MOST_UNZIPPED:,} bytes. "
            "Unzip it and pass the folder."
        )
    for member in members:
        if member.flag_bits & 1:
            raise ValueError("the archive is encrypted. Unzip it and pass the folder.")
        if member.filename.startswith("/") or "//" in member.filename:
            raise ValueError("the archive has absolute paths. Unzip it and pass the folder.")
    top = zipfile.Path(archive)
    inside = [path for path in top.iterdir() if _is_visible(path.name)]
    return inside[0] if len(inside) == 1 and inside[0].is_dir() else top


def _search(
    root: Source, places: Iterable[FilePath], format: str | None
) -> list[tuple[Source, str]]:
    found, unknown = [], []
    for path in (path for place in places for path in _walk(place)):
        source = replace(root, path=path)
        with located(str(path)):
            name = recognise(source) if path.suffix.lower() in SUFFIXES and path.is_file() else None
        if name is None:
            unknown.append(str(path))
        else:
            # A project's config and domain are YAML, whatever its examples are written in.
            found.append((source, name if name == "rasa-yaml" else format or name))
    found.sort(key=lambda file: file[0].path.stem == "config")  # It refers to the domain.
    companions = {str(one.path) for source, name in found for one in _companions(source, name)}
    for where in unknown:
        if where not in companions:
            root.problems.add(Kind.UNKNOWN_FILE, where, "in no format that is read. Left out.")
    return found


def _walk(path: FilePath) -> Iterator[FilePath]:
    """Visible files in a fixed order. A link to a folder is not followed."""
    if not path.is_dir():
        yield path
    elif isinstance(path, zipfile.Path):
        # Listing each folder would scan the whole archive each time.
        prefix = path.at  # type: ignore[attr-defined]
        for name in sorted(path.root.namelist()):
            parts = name.removeprefix(prefix).split("/")
            if name.startswith(prefix) and parts[-1] and all(map(_is_visible, parts)):
                yield path.joinpath(*parts)
    else:
        for child in sorted(path.iterdir()):
            if _is_visible(child.name):
                yield from [child] if child.is_symlink() else _walk(child)


def _is_visible(name: str) -> bool:
    return not name.startswith((".", "__"))


def _companions(source: Source, format: str) -> list[Source]:
    """The files that a reader opens beside this one, or knows to hold no examples."""
    if format == "dialogflow" and (match := dialogflow.PART_NAME.fullmatch(source.path.name)):
        agent = [source.sibling(name, up=1) for name in ("agent.json", "package.json")]
        return [source.sibling(f"{match['name']}.json"), *agent]
    if format in ("rasa-markdown", "rasa-json"):
        with located(str(source.path)):
            return (rasa if format == "rasa-json" else rasa_markdown).lookup_files(source)
    names = {"seq": seq.COMPANIONS, "sgd": [sgd.COMPANION]}.get(format, ())
    return [source.sibling(name) for name in names]
