"""The decoder's private shortcut: all the plain queries of a batch, in one call of a kernel.

A plain query has no constraint but its permitted slots. A property test shows that the shortcut
gives it what `Decoder.decode_query` does.
"""

from collections.abc import Sequence

import numpy as np

from ..crf.decoding import BestSpans, Choices, Dense, decode_batch
from ..crf.weights import Weights
from ..features.words import Words
from ..kernels.jit import kernel
from ..kernels.table import Table
from .matches import Matches
from .planner import Planner
from .readings import Decoded
from .request import Request
from .scores import MAX_CELLS, ScoredBatch, check_size

Choice = tuple[Sequence[int], Sequence[float], int]  # labels, biases, and how many are columns


class Shortcut:
    def __init__(self, weights: Weights, planner: Planner, temperatures: tuple[float, float]):
        self.planner, self.temperatures = planner, temperatures
        # Numba is slow to recognise a named tuple, so the kernel takes plain ones.
        self.flat_weights = tuple(
            tuple(part) if isinstance(part, Table) else part for part in weights
        )
        self.fewest_checked = MAX_CELLS // (2 * len(planner.labels.labels) + 1)  # words

    def decode(
        self, scored: ScoredBatch, requests: Sequence[Request], matches: Sequence[Matches]
    ) -> list[Decoded | None]:
        """Decode the plain queries, and give None for the others."""
        if self.planner.closed or self.planner.described:
            return [None] * len(requests)
        choices = [*map(self._choose, requests, matches)]
        if len(scored.batch.words.attributes) > self.fewest_checked:
            for doc, choice in zip(scored.batch, choices, strict=False):
                check_size(doc, len(choice[0]) if choice else 0)
        if not any(choices):
            return [None] * len(requests)
        words, dense = scored.batch.words, scored.dense
        best = _decode(self.flat_weights, *words, *dense, *_joined(choices), *self.temperatures)
        spans, probabilities, readings = BestSpans(*best)
        named = self.planner.labels.labels
        labelled = [(start, end, named[label]) for start, end, label in spans]
        decoded, first = [], 0
        for choice, (last, score) in zip(choices, readings, strict=True):
            decoded.append(
                choice and Decoded(labelled[first:last], probabilities[first:last], score)
            )
            first = last
        return decoded  # type: ignore[return-value]

    def _choose(self, request: Request, matches: Matches) -> Choice | None:
        """Choose the labels of a plain query, or give None if it is not plain."""
        planner, permitted = self.planner, None
        if matches.slots:
            return None
        if request.is_from_caller:
            if not self._is_plain(request):
                return None
            planner.check_names(request)
            permitted = planner.permitted_by_caller(request)
        if permitted is None and request.prediction is not None:
            numbers, biases = planner.priors.predicted_labels(request.prediction)
            return numbers, biases, len(numbers)
        if permitted is None:
            numbers = planner.labels.trained
            return numbers, [0.0] * len(numbers), len(numbers)
        if planner.intersect:
            return None
        named = planner.labels.trained_named
        numbers = list(dict.fromkeys(number for name in permitted for number in named[name]))
        shadows = planner.priors.shadows(numbers, request.prediction)
        biases = [planner.priors.caller_bias(len(numbers))] * len(numbers)
        return [*numbers, *shadows], [*biases, *shadows.values()], len(numbers)

    def _is_plain(self, request: Request) -> bool:
        domain = self.planner.domain_of(request)
        rules = request.required, request.unique, domain["required"], domain["unique"]
        others = request.expected, request.closed, request.values, request.pins, domain["aliases"]
        return request.n_best == 1 and not (any(rules) or any(others) or request.described)


def _joined(choices: Sequence[Choice | None]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give the parts of `Choices`. A query that chose as the one before it shares its part."""
    bounds: list[int] = []
    labels: list[int] = []
    biases: list[float] = []
    previous = None
    for choice in choices:
        start = len(labels)
        if choice is None:
            bounds += (0, 0, 0)
        elif choice == previous:
            bounds += bounds[-3:]
        else:
            labels += choice[0]
            biases += choice[1]
            bounds += (start, start + choice[2], len(labels))
        previous = choice
    return np.array(bounds, np.int64), np.array(labels, np.int64), np.array(biases, np.float32)


@kernel
def _decode(
    flat_weights: tuple,
    attributes: np.ndarray,
    offsets: np.ndarray,
    inputs: np.ndarray,
    W: np.ndarray,
    b: np.ndarray,
    share: float,
    bounds: np.ndarray,
    labels: np.ndarray,
    biases: np.ndarray,
    narrow_temperature: float,
    wide_temperature: float,
) -> tuple[list, list, list]:
    features, transitions, lexicon, clusters, slots, squares = flat_weights
    return decode_batch(
        Weights(Table(*features), transitions, Table(*lexicon), clusters, slots, squares),
        Words(attributes, offsets),
        Dense(inputs, W, b, share),
        Choices(bounds, labels, biases),
        (narrow_temperature, wide_temperature),
    )
