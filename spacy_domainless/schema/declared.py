"""What the training data and the config declare: synonyms, lookups, closed slots and patterns."""

from collections.abc import Mapping
from typing import Any

from spacy.tokens import Doc

from ..lattice.edits import Range
from .patterns import Patterns
from .values import ValueList, find_values


class Declared:
    """obeyed: For each slot whose training values all match its patterns, how many they are."""

    def __init__(self, declared: Mapping[str, Any], obeyed: Mapping[str, int] = {}) -> None:
        synonyms, lookups = declared.get("synonyms", {}), declared.get("lookups", {})
        features = declared.get("features", ())  # names that only mark words, and are no slots
        lists = {
            name: ValueList({**dict.fromkeys(lookups.get(name, ()), ()), **synonyms.get(name, {})})
            for name in {**lookups, **synonyms}
        }
        self.lists = {name: own for name, own in lists.items() if name not in features}
        self._feature_lists = {name: own for name, own in lists.items() if name in features}
        self.patterns = Patterns(declared.get("patterns", {}))
        self.slots = [name for name in {**lookups, **self.patterns.written} if name not in features]
        self.closed = list(declared.get("closed", ()))
        self.extracted = frozenset(declared.get("extracted", ()))
        self.obeyed = {slot: n for slot, n in obeyed.items() if slot in self.patterns.written}
        self.marks_words = bool(self.patterns or self._feature_lists)
        self.is_empty = not (self.lists or self.closed or self.marks_words)

    def find_patterns(self, doc: Doc) -> dict[str, list[Range]]:
        """Find all that marks words as a feature: patterns, and the lookups that are no slots."""
        found = self.patterns.find(doc)
        if self._feature_lists:
            for name, spans in find_values(doc, self._feature_lists).items():
                found.setdefault(name, []).extend(spans)
        return found


def merge_declared(into: dict[str, Any], more: Mapping[str, Any]) -> None:
    """Add one set of declarations to another. Each is lists of strings, in nested mappings."""
    for key, value in more.items():
        if isinstance(value, Mapping):
            merge_declared(into.setdefault(key, {}), value)
        else:
            into[key] = list(dict.fromkeys([*into.get(key, ()), *value]))
