"""The plan of one query's lattice: its columns, and what each must obey."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..lattice.edits import Range
from ..models.described.description import Description
from ..schema.labels import Label
from ..schema.values import ValueList


class QuantityMatch(NamedTuple):
    """Words that the grammar reads as a quantity of a slot's kind."""

    span: Range
    rivals: frozenset[str] = frozenset()  # the slots to which a rule yields
    n_examples: int = 0  # the quantities that taught the slot, or 0 if only the rule finds it
    taken_odds: float = 0.0  # the log odds that the examples annotate such a match
    whole_odds: float = 0.0  # and that they then take all of it


class Describing(NamedTuple):
    """A label's description, and the weight of its scores beside the trained ones."""

    description: Description
    weight: float = 1.0


@dataclass(slots=True)
class Column:
    """One label of the output."""

    label: Label
    trained: Sequence[int]  # the labels behind it: several for an alias, none without examples
    bias: float = 0.0  # on each of its spans
    expected: bool = False
    closed: bool = False
    matches: list[Range] = field(default_factory=list)
    described: Sequence[Description] = ()  # the slots behind it that have no training data
    start: Describing | None = None  # of a trained label with few spans
    quantities: Sequence[QuantityMatch] = ()
    names: tuple[str, ...] = field(init=False)  # what a caller may call it

    def __post_init__(self) -> None:
        slot, role = self.label
        self.names = (slot,) if role is None else (slot, f"{slot}:{role}")

    @property
    def spans(self) -> list[Range]:
        """Its matches of every kind."""
        return [*self.matches, *(match.span for match in self.quantities)]


class SlotRule(NamedTuple):
    name: str
    columns: tuple[int, ...]
    required: bool
    unique: bool


class Plan(NamedTuple):
    """Ranges count words, and columns are numbered by their place in `columns`."""

    columns: list[Column]
    shadows: Mapping[int, float]  # the pruned labels that compete unseen, each with its bias
    pins: list[tuple[Range, list[int]]]  # each with the columns that may take it
    rules: list[SlotRule]
    lists: Mapping[str, ValueList]  # the caller's
    n_best: int

    @property
    def labels(self) -> list[int]:
        """The trained labels behind the columns."""
        return list(dict.fromkeys(number for column in self.columns for number in column.trained))

    @property
    def reach(self) -> int:
        """The end of the last pin or match."""
        matched = (column for column in self.columns if column.matches or column.quantities)
        matches = (span for column in matched for span in column.spans)
        return max((end for _, end in (*matches, *(span for span, _ in self.pins))), default=0)
