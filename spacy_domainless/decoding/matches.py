"""Where a query has a listed value, or matches a pattern."""

from collections.abc import Mapping
from typing import NamedTuple

from spacy.tokens import Doc

from ..lattice.edits import Range
from ..schema.declared import Declared
from ..schema.labels import Labels
from ..schema.values import ValueList, find_values
from .plan import QuantityMatch
from .request import Request


class Matches(NamedTuple):
    """Ranges count the tokens that are not white space."""

    slots: Mapping[str, list[Range]]  # the listed values and patterns of each slot
    patterns: Mapping[str, list[Range]]  # every pattern, since each is also a feature
    lists: Mapping[str, ValueList]  # the caller's
    quantities: Mapping[str, list[QuantityMatch]] = {}  # each of these slots is also in `slots`


NO_MATCHES = Matches({}, {}, {})


def find_matches(
    doc: Doc, request: Request, declared: Declared, labels: Labels, aliases: Mapping
) -> Matches:
    """Match a query. The caller's list for a slot replaces all that was declared for it.

    aliases: Those of the request's domain. Each has the matches of the slots behind it.
    """
    lists = {name: ValueList(listed) for name, listed in request.values.items()}
    every, patterns = {**declared.lists, **lists}, declared.find_patterns(doc)
    found = find_values(doc, every) if every else {}
    for name, spans in patterns.items():
        if name not in lists:
            found.setdefault(name, []).extend(spans)
    for alias in aliases.keys() - lists.keys():
        if pooled := [span for member in aliases[alias] for span in found.get(member, ())]:
            found[alias] = pooled
    names = (labels.named, aliases, lists)  # a pattern's name need not be a slot's
    slots = {name: found[name] for name in found if any(name in known for known in names)}
    return Matches(slots, patterns, lists)
