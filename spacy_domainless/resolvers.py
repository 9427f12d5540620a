"""Named functions that turn a slot's text into its value.

    @resolvers.register("upper")
    def upper(text: str, *, lang: str, now: datetime) -> str:
        return text.upper()

A package can also offer one through the entry point group `spacy_domainless_resolvers`.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol

import catalogue
from spacy.tokens import Doc

if TYPE_CHECKING:
    from .quantities.pieces import Piece


class Resolver(Protocol):
    def __call__(self, text: str, *, lang: str, now: datetime) -> Any:
        """A JSON value, or None if the text does not resolve. `now` is the reference time."""


resolvers = catalogue.create("spacy_domainless", "resolvers", entry_points=True)

CONTACTS = ("email", "url", "phone")
# The shipped resolvers, which can also find their spans. Of two that overlap, the earlier wins.
QUANTITIES = ("email", "url", "money", "datetime", "phone", "duration", "ordinal", "number")


@dataclass(frozen=True)
class Quantity:
    """A shipped resolver, with the options that follow its name: `datetime:past:GB`.

    past: Whether a date that recurs, such as `Friday`, means the last one.
    region: The users' country, as its two-letter code.
    """

    kind: str
    past: bool = False
    region: str | None = None

    def __call__(self, text: str, *, lang: str, now: datetime) -> Any:
        return next(iter(self.read(text, lang=lang, now=now)), None)

    def read(
        self, text: str, span: tuple[int, int] | None = None, *, lang: str, now: datetime
    ) -> list[Any]:
        """Every value that a text allows, the likeliest first.

        span: The characters to read, if the rest of the text is only their context.
        """
        if self.kind in CONTACTS:
            said = text[span[0] : span[1]] if span else text
            value = _load("contacts").read_contact(self.kind, said, self.region)
            return [] if value is None else [value]
        grammar = _load("grammar").get_grammar(lang, self.region)
        if span is None:
            return _load("values").read_text(grammar, self.kind, text, now, self.past)
        return _load("values").read_span(grammar, self.kind, text, *span, now, self.past)


for _kind in QUANTITIES:
    resolvers.register(_kind, func=Quantity(_kind))


def get_resolver(name: str) -> Resolver:
    """The registered function. Fails at once if it is unknown or its libraries are missing."""
    function = resolvers.get(name) if name in resolvers else None
    if function is not None and not isinstance(function, Quantity):
        return function
    if name.partition(":")[0] not in QUANTITIES:
        raise ValueError(
            f"Unknown resolver {name!r}. Registered: {', '.join(sorted(resolvers.get_all()))}. "
            "Register your own with spacy_domainless.resolvers.resolvers before loading."
        )
    return get_quantity(name)


def get_quantity(name: str) -> Quantity:
    """A shipped resolver, from a name such as `money` or `datetime:past:GB`."""
    kind, *options = name.split(":")
    if kind not in QUANTITIES:
        raise ValueError(f"No rule finds {name!r}. Choose from {', '.join(QUANTITIES)}.")
    _load("contacts" if kind in CONTACTS else "values")
    past = kind == "datetime" and "past" in options
    regions = [option for option in options if not (past and option == "past")]
    if len(regions) > 1 or not all(map(_is_region, regions)):
        raise ValueError(
            f"Unknown option in the resolver {name!r}. It takes one country's two-letter code, "
            "such as GB, and `datetime` also takes `past`."
        )
    return Quantity(kind, past, regions[0] if regions else None)


def shipped_resolvers(names: Mapping[str, str]) -> dict[str, Quantity]:
    """Of each slot's resolver, those that are shipped. A user's own need not be registered yet."""
    shipped = [slot for slot in names if names[slot].partition(":")[0] in QUANTITIES]
    found = {slot: get_resolver(names[slot]) for slot in shipped}
    return {slot: resolver for slot, resolver in found.items() if isinstance(resolver, Quantity)}


def name_resolvers(
    slots: Mapping[str, Iterable[str] | None],
    past: Iterable[str] | None = None,
    region: str | None = None,
) -> dict[str, str]:
    """The name of each slot's resolver, from options such as those of the `train` command.

    slots: For each shipped resolver, the slots that it fills.
    past: Date slots that look back.
    region: The users' country, as its two-letter code.
    """
    past = list(past or ())
    kinds: dict[str, str] = {}
    for kind, named in (*slots.items(), ("datetime", past)):
        for slot in named or ():
            if kinds.setdefault(slot, kind) != kind:
                raise ValueError(f"The slot {slot!r} cannot be both {kinds[slot]} and {kind}.")
    if region is not None and not _is_region(region.upper()):
        raise ValueError(f"Unknown region {region!r}. Give a country's code, such as GB or US.")
    suffix = f":{region.upper()}" if region else ""
    return {slot: kind + ":past" * (slot in past) + suffix for slot, kind in kinds.items()}


def find_quantities(
    text: str, lang: str, quantities: Iterable[Quantity]
) -> list[tuple[int, int, str]]:
    """The character range and the kind of each whole quantity of these kinds, in text order."""
    regions = {quantity.kind: quantity.region for quantity in quantities}
    found = [
        (start, end, kind)
        for kind in CONTACTS
        if kind in regions
        for start, end in _load("contacts").find_contacts(kind, text, regions[kind])
    ]
    if kinds := [kind for kind in regions if kind not in CONTACTS]:
        grammar = _load("grammar").get_grammar(lang, regions[kinds[0]])
        matches = _load("finder").find_matches(grammar, text, kinds)
        if not found:
            return [match[:3] for match in matches if match.kind in regions]
        found += [match[:3] for match in matches if match.kind in regions]
    # The longer of two that overlap is the whole.
    found.sort(key=lambda match: (match[0] - match[1], QUANTITIES.index(match[2])))
    taken: set[int] = set()
    kept = []
    for start, end, kind in found:
        if taken.isdisjoint(range(start, end)):
            taken.update(range(start, end))
            kept.append((start, end, kind))
    return sorted(kept)


def find_pieces(
    text: str, lang: str, quantities: Collection[Quantity]
) -> Iterator[tuple[str, tuple[int, int], "Piece"]]:
    """The kind and the character range of each quantity, and how its examples may divide it."""
    for start, end, kind in find_quantities(text, lang, quantities):
        if kind == "datetime":
            region = next(one.region for one in quantities if one.kind == kind)
            grammar = _load("grammar").get_grammar(lang, region)
            piece = _load("pieces").divide_date(grammar, text[start:end]).moved(start)
        else:
            piece = _load("pieces").Piece(start, end, kind)
        yield kind, (start, end), piece


def find_spans(name: str, doc: Doc) -> list[tuple[int, int]]:
    """The token ranges of one kind of quantity in a Doc, in text order."""
    found = find_quantities(doc.text, doc.lang_, [get_quantity(name)])
    spans = (doc.char_span(start, end, alignment_mode="expand") for start, end, _ in found)
    return [(span.start, span.end) for span in spans if span is not None]


def _is_region(code: str) -> bool:
    return code in _load("contacts").phonenumbers.SUPPORTED_REGIONS


@cache
def _load(module: str) -> ModuleType:
    """A module of `quantities`, whose libraries are an extra."""
    try:
        return import_module(f".quantities.{module}", __package__)
    except ModuleNotFoundError as error:
        raise ImportError(
            f'The resolvers need {error.name}. In a checkout: pip install ".[resolve]"'
        ) from None
