"""Closed slots and pins, which forbid paths. They come after all other evidence."""

from ...lattice.edits import close_column, pin_span
from ..query import PlannedQuery


def close_slots(query: PlannedQuery) -> None:
    """Let each closed slot take only its listed values and its pins."""
    for column, spans in enumerate(query.allowed):
        if spans is not None:
            close_column(query.lattice, column, spans)


def apply_pins(query: PlannedQuery) -> None:
    """Make every path have the pinned spans."""
    for span, places in query.plan.pins:
        columns = [column for column, place in enumerate(query.places) if place in places]
        pin_span(query.lattice, span, columns)
