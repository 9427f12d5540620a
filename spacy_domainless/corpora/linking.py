"""The step after the last file is read: what one file declares is tied to the others' examples."""

from typing import Any

from .declarations import Declarations
from .problems import Kind, Problems
from .record import Record
from .settings import add_settings, merge_settings, settings_for_types
from .slot_declarations import SlotDeclarations


def link_declarations(
    records: list[Record], declarations: Declarations, lang: str, problems: Problems
) -> None:
    """Put the corpus's declarations and settings on its first record, and name what is lost."""
    declared = SlotDeclarations(records, problems)
    declared.add(declarations)
    own = records[0].declared or {}
    records[0].declared = _merged(own, declared.to_dict()) or None

    of_types = settings_for_types(declarations, declared.slots(), lang, problems)
    add_settings(records[0], merge_settings([declarations.settings, of_types]))
    found = {*declared.slots(), *of_types.get("resolvers", ()), *of_types.get("described", ())}
    _report_never_returned(records, declarations, found, problems)
    for domain, slots in declarations.slots_of_domain.items():
        if domain is not None:
            _complete_schema([one for one in records if one.domain == domain], slots & found)


def _merged(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    """Declarations are lists of strings, in nested objects."""
    merged = {**first, **second}
    for key in first.keys() & second.keys():
        if isinstance(first[key], dict):
            merged[key] = _merged(first[key], second[key])
        else:
            merged[key] = list(dict.fromkeys([*first[key], *second[key]]))
    return merged


def _report_never_returned(
    records: list[Record], declarations: Declarations, found: set[str], problems: Problems
) -> None:
    for slot, where in declarations.slots.items():
        if slot not in found:
            message = f"the entity {slot!r} has no example, list, pattern or built-in type"
            problems.add(Kind.NEVER_RETURNED, where, message)
    roles = {(span.label, span.role) for record in records for span in record.spans}
    for (slot, role), where in declarations.roles.items():
        if (slot, role) not in roles:
            problems.add(Kind.NEVER_RETURNED, where, f"the role {role!r} of {slot} has no example")
    intents = {record.intent for record in records if record.intent}
    intents |= {intent.partition("/")[0] for intent in intents}
    for intent, where in declarations.intents.items():
        if intent not in intents:
            problems.add(Kind.NEVER_RETURNED, where, f"the intent {intent!r} has no example")


def _complete_schema(records: list[Record], slots: set[str]) -> None:
    """A domain is known by its examples' slots, so give one of them the slots that none has."""
    annotated = {span.label for record in records for span in record.spans}
    if records and slots - annotated:
        records[0].schema = sorted(slots | annotated)
