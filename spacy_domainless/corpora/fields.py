"""Typed access to parsed JSON and YAML, with errors that say what is wrong and where."""

from types import TracebackType
from typing import Any

from .record import shorten

_NAMES = {
    str: "a string",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}
_REQUIRED: Any = object()


class DataError(ValueError):
    """A fault in a data file, whose message starts with the place."""

    def __init__(self, where: str, message: str) -> None:
        super().__init__(where, message)

    def __str__(self) -> str:
        return ": ".join(self.args)


class located:
    """A context that gives a place to any ValueError that has none yet."""

    def __init__(self, where: str) -> None:
        self.where = where

    def __enter__(self) -> str:
        return self.where

    def __exit__(self, kind: object, error: BaseException | None, _: TracebackType | None) -> None:
        if isinstance(error, RecursionError):
            raise DataError(self.where, "nested too deeply") from None
        if isinstance(error, ValueError) and not isinstance(error, DataError):
            raise DataError(self.where, str(error)) from None


def expect(value: Any, kind: type, what: str) -> Any:
    if kind is int and isinstance(value, float) and value.is_integer():
        return int(value)  # As pandas writes a column that has gaps.
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise ValueError(f"{what} must be {_NAMES[kind]}, not {shorten(repr(value))}")
    return value


def get(item: Any, key: str, kind: type, default: Any = _REQUIRED) -> Any:
    """`item[key]`, which must be of that kind. With a default, it may be absent or null."""
    value = expect(item, dict, f"the entry that holds '{key}'").get(key)
    if value is not None:
        return value if type(value) is kind else expect(value, kind, f"'{key}'")
    if default is _REQUIRED:
        keys = shorten(", ".join(map(str, item))) or "none"
        raise ValueError(f"'{key}' is missing or null (keys here: {keys})")
    return default


def get_list(item: Any, key: str, kind: type) -> list[Any]:
    """A list of items of one kind, which is empty if the key is absent."""
    return [expect(one, kind, f"each of '{key}'") for one in get(item, key, list, ())]
