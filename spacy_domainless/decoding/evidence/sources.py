"""The sources of evidence of one tagger, in the order in which they edit a lattice."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ...schema.declared import Declared
from ..query import PlannedQuery
from .answers import Answers
from .fit import SlotFit
from .listed import Listed
from .shapes import Shapes


def make_evidence(
    learnt: Mapping[str, Any],
    declared: Declared,
    control_words: Sequence[str],
    resolvers: Mapping[str, str],
) -> list[Callable[[PlannedQuery], None]]:
    """learnt: What `learn_evidence` gave. It is empty if the tagger was never shown examples."""
    fit = SlotFit(learnt.get("kinds", {}), learnt.get("cues", {}), resolvers)
    return [Listed(declared.extracted), Answers(fit, control_words), Shapes(declared)]
