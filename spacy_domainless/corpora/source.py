"""A data file: its lines or its parsed content, with line numbers."""

import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TextIO

import yaml

from .declarations import Declarations
from .fields import DataError, expect, located
from .lined import LinedDict, LinedStr, LinedYamlLoader, parse_json_with_lines
from .problems import Problems
from .record import shorten

FilePath = Path | zipfile.Path


def folder_above(path: FilePath, up: int = 0) -> FilePath:
    """The folder that holds a path, or the one `up` folders above that."""
    folder: Any = path.parent
    for _ in range(up):
        # The parent of "." is itself.
        folder = folder.parent if folder.name not in ("", "..") else folder / ".."
    return folder


@dataclass
class Source:
    """One file, and where its reader puts whatever is not an example.

    lang: The language that is being read.
    domain: The name of the bot that the file belongs to, where there are several.
    """

    path: FilePath
    lang: str = "en"
    problems: Problems = field(default_factory=Problems)
    declarations: Declarations = field(default_factory=Declarations)
    domain: str | None = None

    def sibling(self, name: str, up: int = 0) -> "Source":
        """The file of that name in this file's folder, or `up` folders above it."""
        return replace(self, path=folder_above(self.path, up) / name)

    def folder_name(self, up: int = 0) -> str:
        return folder_above(self.path, up).name

    def where(self, place: int | LinedDict | LinedStr) -> str:
        """`file:line`, for a line number or for a value parsed from this file."""
        return f"{self.path}:{place if isinstance(place, int) else place.line}"

    def at(self, place: int | LinedDict | LinedStr) -> located:
        return located(self.where(place))

    def declare_slot(self, slot: str, where: str, type: str | None = None) -> None:
        """Note that the bot has this slot, whose values are those of a listed or built-in type."""
        slot = str(slot).strip()
        self.declarations.slots.setdefault(slot, where)
        self.declarations.slots_of_domain[self.domain].add(slot)
        if type:
            self.declarations.slots_of_entity[type].add(slot)

    def declare_intent(self, intent: str, where: str) -> None:
        self.declarations.intents.setdefault(str(intent).strip(), where)

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        try:
            with self.path.open(encoding="utf-8-sig") as file:
                yield file
        except UnicodeDecodeError:
            raise DataError(str(self.path), "not UTF-8 text. Save it as UTF-8.") from None
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
            raise DataError(str(self.path), f"cannot be unzipped: {error}") from None

    def lines(self) -> Iterator[tuple[int, str]]:
        with self.open() as file:
            for number, line in enumerate(file, 1):
                yield number, line.rstrip("\n")

    def text(self, size: int = -1) -> str:
        with self.open() as file:
            return file.read(size)

    @cached_property
    def json(self) -> Any:
        with located(str(self.path)):
            try:
                return parse_json_with_lines(self.text())
            except json.JSONDecodeError as error:
                raise self._bad_json(error.lineno, error) from None

    @cached_property
    def yaml(self) -> list[Any]:
        """The file's YAML documents, less the empty ones."""
        with located(str(self.path)):
            try:
                return [one for one in yaml.load_all(self.text(), LinedYamlLoader) if one]
            except yaml.MarkedYAMLError as error:
                line = error.problem_mark.line + 1 if error.problem_mark else 1
                raise DataError(self.where(line), f"invalid YAML: {error.problem}") from None
            except (yaml.YAMLError, OverflowError) as error:
                raise ValueError(f"invalid YAML: {str(error).splitlines()[0]}") from None

    def json_lines(self) -> Iterator[tuple[str, Any]]:
        """The value on each line that is not blank, with its place."""
        for number, line in self.lines():
            if line.strip():
                with self.at(number) as where:
                    try:
                        value = json.loads(line)
                    except json.JSONDecodeError as error:
                        raise self._bad_json(number, error) from None
                yield where, value

    def rows(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """The objects of JSON Lines, or of one JSON array, each with its place."""
        if self.text(1024).lstrip().startswith("["):
            for row in self.json:
                expect(row, dict, "each item of the array")
                yield self.where(row), row
            return
        for where, row in self.json_lines():
            if type(row) is not dict:
                with located(where):
                    expect(row, dict, "each line")
            yield where, row

    def _bad_json(self, line: int, error: Any) -> DataError:
        near = shorten(" ".join(error.doc[max(0, error.pos - 20) : error.pos + 20].split()))
        message = f"invalid JSON at column {error.colno}, near '{near}': {error.msg}"
        return DataError(self.where(line), message)
