"""Named functions that turn a slot's text into its value.

    @resolvers.register("upper")
    def upper(text: str, *, lang: str, now: datetime) -> str:
        return text.upper()

A package can also offer one through the entry point group `spacy_domainless_resolvers`.
"""

from datetime import datetime
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol

import catalogue

if TYPE_CHECKING:
    from spacy.tokens import Doc


class Resolver(Protocol):
    def __call__(self, text: str, *, lang: str, now: datetime) -> Any:
        """A JSON value, or None if the text does not resolve. `now` is the reference time."""


resolvers = catalogue.create("spacy_domainless", "resolvers", entry_points=True)

# The shipped resolvers, which can also find their spans, and their modules in `quantities`.
QUANTITIES = {"money": "money", "datetime": "times", "number": "numbers"}


def get_resolver(name: str) -> Resolver:
    """The registered function. Fails at once if it is unknown or its libraries are missing."""
    if name not in resolvers:
        raise ValueError(
            f"Unknown resolver {name!r}. Registered: {', '.join(sorted(resolvers.get_all()))}. "
            "Register your own with spacy_domainless.resolvers.resolvers before loading."
        )
    function = resolvers.get(name)
    if function in (resolve_number, resolve_money, resolve_datetime):
        load_quantity(name)
    return function


def find_spans(name: str, doc: "Doc") -> list[tuple[int, int]]:
    """The token ranges of the numbers, amounts of money or date-times in a Doc, in text order."""
    return load_quantity(name).find(doc)


def load_quantity(name: str) -> ModuleType:
    if name not in QUANTITIES:
        raise ValueError(f"No rule finds {name!r}. Choose from {', '.join(QUANTITIES)}.")
    try:
        return import_module(f".quantities.{QUANTITIES[name]}", __package__)
    except ModuleNotFoundError as error:
        raise ImportError(
            f'The {name} resolver needs {error.name}. In a checkout: pip install ".[resolve]"'
        ) from None


@resolvers.register("number")
def resolve_number(text: str, *, lang: str, now: datetime) -> int | float | None:
    """`1,200.5` or `twenty-one` as a number."""
    return load_quantity("number").resolve(text, lang)


@resolvers.register("money")
def resolve_money(text: str, *, lang: str, now: datetime) -> dict[str, Any] | None:
    """`$40` as `{"amount": 40, "currency": "USD"}`. A bare number has the currency None."""
    return load_quantity("money").resolve(text, lang)


@resolvers.register("datetime")
def resolve_datetime(text: str, *, lang: str, now: datetime) -> str | None:
    """ISO 8601, as precise as the text: `2026-03-12T17:00:00`, `2026-03-12` or `2026-03`."""
    return load_quantity("datetime").resolve(text, lang, now)
