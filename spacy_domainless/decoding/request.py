"""What is asked of the tagger for one query."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from ..lattice.edits import Range


class PredictedSchema(TypedDict):
    """What the predictor leaves on a Doc."""

    slots: Sequence[str]  # those that the query may have
    logits: Sequence[float]  # one for each of them
    known: Sequence[str]  # every slot that the predictor could have named
    doubt: float  # the cost of each of `slots`, if the query seems to be out of scope


class Request:
    """A caller's constraints, named as the keywords of `parse` are, and the predicted schema.

    The defaults are class attributes, so a request for a plain query costs next to nothing.
    """

    permitted: Sequence[str] | None = None
    expected: Sequence[str] = ()
    required: Sequence[str] | None = None  # None leaves it to the domain
    unique: Sequence[str] | None = None
    closed: Sequence[str] = ()
    values: Mapping[str, Any] = {}
    domain: str | None = None
    n_best: int = 1
    reference_time: str | None = None
    described: Mapping[str, Mapping[str, Any]] = {}
    pins: Sequence[tuple[Range, str]] = ()  # ranges of the tokens that are not white space
    is_from_caller = False  # whether any of the above was set

    def __init__(self, prediction: PredictedSchema | None = None) -> None:
        self.prediction = prediction
