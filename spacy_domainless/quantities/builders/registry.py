"""What the builders share."""

from collections.abc import Callable
from typing import Any

# What a text says of a date or a time. Only `moments` gives it a value.
Fields = frozenset[tuple[str, Any]]

BUILDERS: dict[str, Callable[..., Any]] = {}


def builder(function: Callable[..., Any]) -> Callable[..., Any]:
    BUILDERS[function.__name__] = function
    return function


def fields(**values: Any) -> Fields:
    return frozenset(values.items())


@builder
def merge(first: Any, *others: Fields) -> Any:
    """One value as it is, or the fields of several, unless any field is given twice."""
    if not others:
        return first
    merged = first.union(*others)
    return merged if len(dict(merged)) == len(first) + sum(map(len, others)) else None
