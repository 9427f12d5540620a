"""What a tagger takes from its examples before training: labels, domains and declarations."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from spacy.training import Example

from ..schema.declared import merge_declared
from ..schema.labels import Label
from .annotation import gold_attrs, gold_declarations, gold_spans


class Summary(NamedTuple):
    n_queries: int
    labels: set[Label]
    domains: dict[str, list[str]]  # the slots of each
    declared: dict[str, Any]


def summarize(get_examples: Callable[[], Iterable[Example]]) -> Summary:
    n_queries = 0
    labels: set[Label] = set()
    domains: dict[str, list[str]] = {}
    declared: dict[str, Any] = {}
    for example in get_examples():
        n_queries += 1
        own = [label for _, label in gold_spans(example.reference)]
        labels.update(own)
        note_domain(domains, gold_attrs(example.reference), (slot for slot, _ in own))
        merge_declared(declared, gold_declarations(example.reference))
    if closed := declared.get("closed"):  # their examples' values are listed too
        for example in get_examples():
            for span, (slot, _) in gold_spans(example.reference):
                if slot in closed:
                    declared.setdefault("lookups", {}).setdefault(slot, []).append(span.text)
    return Summary(n_queries, labels, domains, declared)


def note_domain(
    domains: dict[str, list[str]], attrs: Mapping[str, Any], slots: Iterable[str]
) -> None:
    """Add a query's slots, and those that its data declares, to its domain if it has one."""
    if attrs.get("domain") is not None:
        known = domains.setdefault(attrs["domain"], [])
        for slot in (*attrs.get("schema", ()), *slots):
            if slot not in known:
                known.append(slot)
