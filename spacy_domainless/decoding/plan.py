"""The plan of one query's lattice: its columns, and what each must obey."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..lattice.edits import Range
from ..schema.labels import Label
from ..schema.values import ValueList


@dataclass(slots=True)
class Column:
    """One label of the output."""

    label: Label
    trained: Sequence[int]  # the labels behind it: several for an alias, none without examples
    bias: float = 0.0  # on each of its spans
    expected: bool = False
    closed: bool = False
    matches: list[Range] = field(default_factory=list)

    @property
    def names(self) -> tuple[str, ...]:
        """What a caller may call it."""
        slot, role = self.label
        return (slot,) if role is None else (slot, f"{slot}:{role}")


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
        matches = (span for column in self.columns for span in column.matches)
        return max((end for _, end in (*matches, *(span for span, _ in self.pins))), default=0)
