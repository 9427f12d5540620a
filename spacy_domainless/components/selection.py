"""From the predictor's logits and the classifier's scores to each query's slots and intents."""

import numpy as np

from ..kernels.jit import kernel
from ..models.heads.intents.probabilities import fill_probabilities

# An intent this much less probable than the best gets 0, unless it is one of the best three. A
# plain softmax, which has no bar, keeps more.
_NEGLIGIBLE, _NEGLIGIBLE_IN_SOFTMAX = 2e-3, 1e-4
# The cost of a slot in a query that may be out of scope, by the log odds of "none of these"
# against the best intent.
_DOUBT_FROM, _DOUBT_SLOPE, _MOST_DOUBT = -1.5, 4.0, 25.0
_LIKELY = 0.4  # an intent this probable clears the query of doubt
_LONGEST_BARE_VALUE = 2  # words. A value alone fits no intent, and yet is a slot.

# The kinds of output. An added intent is one that the network has not learnt.
SLOT, INTENT, ADDED_INTENT, NO_INTENT = range(4)

# Of each query in turn, its slots and then its likely intents; a slot's logit or an intent's
# probability; and for each query, where its slots and its intents end, and its doubt.
Selection = tuple[list[int], list[float], list[tuple[int, int, float]]]


@kernel
def select_outputs(
    logits: np.ndarray,
    kinds: np.ndarray,
    threshold: float,
    intent_scores: np.ndarray,
    scale: tuple,
    offsets: np.ndarray,
) -> Selection:
    """Keep the slots of at least that probability, and the intents that are not negligible.

    kinds: The kind of each output.
    intent_scores: The classifier's, with a column for each output that is not a slot.
    offsets: Where each query's words start.
    """
    lowest, n_intents = np.log(threshold) - np.log1p(-threshold), intent_scores.shape[1]
    places, network = np.empty(n_intents, np.int64), np.empty(n_intents, np.float32)
    probabilities = np.empty(n_intents)
    outputs, ends = [], []
    scores: list[float] = []
    for query in range(len(logits)):
        intent = 0
        for output in range(len(kinds)):
            logit = logits[query, output]
            if kinds[output] != SLOT:
                places[intent] = output
                network[intent] = logit if kinds[output] != ADDED_INTENT else np.nan
                intent += 1
            elif logit >= lowest:
                outputs.append(output)
                scores.append(np.float64(logit))
        middle = len(scores)
        outside = fill_probabilities(probabilities, intent_scores[query], network, scale)
        best = second = third = inside = kept = 0.0
        for intent in range(n_intents):
            if kinds[places[intent]] == NO_INTENT:
                outside += probabilities[intent]
                probabilities[intent] = 0
            chance = probabilities[intent]
            third, second = max(third, min(second, chance)), max(second, min(best, chance))
            best, inside = max(best, chance), inside + chance
        least = (
            min(third, _NEGLIGIBLE * best) if scale[1] > -np.inf else _NEGLIGIBLE_IN_SOFTMAX * best
        )
        for intent in range(n_intents):
            if probabilities[intent] >= least and probabilities[intent] > 0:
                outputs.append(places[intent])
                scores.append(probabilities[intent])
                kept += probabilities[intent]
        for i in range(middle, len(scores)):
            scores[i] *= inside / kept
        doubt = 0.0
        if 0 < best < _LIKELY and offsets[query + 1] - offsets[query] > _LONGEST_BARE_VALUE:
            doubt = _DOUBT_SLOPE * (np.log(outside / best) - _DOUBT_FROM)
        ends.append((middle, len(scores), min(max(doubt, 0.0), _MOST_DOUBT)))
    return outputs, scores, ends
