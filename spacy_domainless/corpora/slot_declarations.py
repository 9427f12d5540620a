"""Tying the synonyms, lists and patterns that files declare to the slots of a corpus."""

from collections import defaultdict
from typing import Any

from ..conventions import normal_form
from .declarations import Declarations, Entity, Entry, check_pattern
from .problems import Kind, Problems
from .record import Record

# A table that is not named after a slot serves the slots of whose values it lists this share.
_LOOKUP_SHARE = 1 / 3


class SlotDeclarations:
    """Ties declarations to the slots of a corpus, and gives them in the form a tagger reads."""

    def __init__(self, records: list[Record], problems: Problems) -> None:
        self.problems = problems
        self.synonyms: dict[str, dict[str, str]] = defaultdict(dict)  # slot, spelling, value
        self.lookups: dict[str, list[str]] = defaultdict(list)
        self.patterns: dict[str, list[str]] = defaultdict(list)
        self.closed: set[str] = set()
        self.extracted: set[str] = set()
        self.features: set[str] = set()  # lookups and patterns that are no slots
        self.seen: dict[str, dict[str, str]] = defaultdict(dict)  # slot, folded text, text
        for record in records:
            for span in record.spans:
                text = record.text[span.start : span.end]
                self.seen[span.label].setdefault(normal_form(text), text)
                if isinstance(span.value, str | int | float):  # Rasa makes a number a string.
                    self._add_synonym(record.where, span.label, str(span.value), [text])

    def add(self, declarations: Declarations) -> None:
        for name, entity in declarations.entities.items():
            self._add_entity(name, entity, declarations.slots_of_entity[name])
        for entry in declarations.lookups:
            self._add_lookup(entry, declarations)
        for entry in declarations.patterns:
            self._add_patterns(entry)
            if self._is_only_feature(entry.name, declarations):
                self.features.add(entry.name)
            elif "patterns" in declarations.extracted_tables:
                self.extracted.add(entry.name)
        self._add_unscoped_synonyms(declarations.synonyms)

    def to_dict(self) -> dict[str, Any]:
        synonyms: dict[str, dict[str, list[str]]] = {}
        for slot, table in self.synonyms.items():
            for spelling, value in table.items():
                synonyms.setdefault(slot, {}).setdefault(value, []).append(spelling)
        declared = {
            "synonyms": synonyms,
            "lookups": {slot: list(dict.fromkeys(items)) for slot, items in self.lookups.items()},
            "closed": sorted(self.closed),
            "patterns": dict(self.patterns),
            "extracted": sorted(self.extracted),
            "features": sorted(self.features),
        }
        return {key: value for key, value in declared.items() if value}

    def slots(self) -> set[str]:
        """The slots that an example, a list or a pattern lets a tagger find."""
        return {*self.seen, *self.lookups, *self.patterns} - self.features

    def _is_only_feature(self, name: str, declarations: Declarations) -> bool:
        is_slot = name in self.seen or name in declarations.slots
        return declarations.lists_every_slot and not is_slot

    def _warn(self, where: str, message: str) -> None:
        self.problems.add_once(Kind.DECLARATION, where, message)

    def _add_synonym(self, where: str, slot: str, value: str, spellings: list[str]) -> None:
        for spelling in filter(None, map(normal_form, spellings)):
            first = self.synonyms[slot].setdefault(spelling, value)
            if first != value:
                self._warn(
                    where,
                    f"{spelling!r} as {slot} means both {first!r} and {value!r}. Kept {first!r}.",
                )

    def _add_entity(self, name: str, entity: Entity, slots: set[str]) -> None:
        if not slots and (entity.values or entity.patterns):
            self._warn(entity.where, f"no slot has the type {name!r}. Not used.")
        for slot in sorted(slots):
            for value, spellings in entity.values.items():
                value = value.strip()
                self.lookups[slot].append(value)
                if spellings:
                    self._add_synonym(entity.where, slot, value, [value, *spellings])
            self._add_patterns(Entry(entity.where, slot, entity.patterns))
            if entity.extracted:
                self.extracted.add(slot)
            if entity.closed and entity.values:
                self.closed.add(slot)
                # As in Snips and Dialogflow, a value annotated in an example joins the list.
                listed = {*map(normal_form, entity.values), *self.synonyms[slot]}
                for other in sorted(slots):
                    seen = self.seen.get(other, {})
                    self.lookups[slot] += [seen[key] for key in seen if key not in listed]

    def _add_lookup(self, entry: Entry, declarations: Declarations) -> None:
        if entry.name in self.seen or entry.name in declarations.slots:
            self.lookups[entry.name] += entry.items
            if "lookups" in declarations.extracted_tables:
                self.extracted.add(entry.name)
            return
        listed = set(map(normal_form, entry.items))
        slots = [
            slot
            for slot, seen in self.seen.items()
            if len(seen.keys() & listed) >= _LOOKUP_SHARE * len(seen)
        ]
        if slots:
            outcome = f"Used for {', '.join(slots)}, whose values it lists."
        elif self._is_only_feature(entry.name, declarations):
            outcome = "The domain has no such entity either, so it is only a feature."
            self.features.add(entry.name)
        else:
            outcome = "It becomes a slot that takes only these values."
        message = f"the lookup {entry.name!r} is named after no annotated slot. {outcome}"
        self._warn(entry.where, message)
        for slot in slots or [entry.name]:
            self.lookups[slot] += entry.items

    def _add_patterns(self, entry: Entry) -> None:
        for pattern in entry.items:
            try:
                check_pattern(pattern)
            except ValueError as error:
                self.problems.add(Kind.UNREAD, entry.where, f"{error}. Left out.")
            else:
                self.patterns[entry.name].append(pattern)

    def _add_unscoped_synonyms(self, entries: list[Entry]) -> None:
        """Rasa has one table for all slots. Give each entry to the slots that use its words.

        The value itself is the better evidence, so those entries go first. A spelling then
        counts only in a slot where it has no other meaning yet.
        """
        known = {
            slot: {
                *self.seen.get(slot, ()),
                *map(normal_form, [*self.lookups.get(slot, ()), *self.synonyms[slot].values()]),
            }
            for slot in {**self.seen, **self.lookups}
            if slot not in self.features
        }
        owners = [
            [slot for slot in known if normal_form(entry.name) in known[slot]] for entry in entries
        ]
        for entry, slots in zip(entries, owners, strict=True):
            for slot in slots:
                self._add_synonym(entry.where, slot, entry.name, [entry.name, *entry.items])
        for entry, slots in zip(entries, owners, strict=True):
            spellings = set(map(normal_form, entry.items))
            further = [
                slot
                for slot in known
                if slot not in slots
                and (
                    len(known) == 1
                    or any(word not in self.synonyms[slot] for word in spellings & known[slot])
                )
            ]
            for slot in further:
                self._add_synonym(entry.where, slot, entry.name, [entry.name, *entry.items])
            if not slots and not further:
                self._warn(
                    entry.where,
                    f"the synonym {entry.name!r} belongs to no slot. "
                    "Not used: annotate it, or one of its spellings, in an example.",
                )
