"""How likely each label is before the words are read: by the prediction and the caller's set."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from ..schema.labels import Labels
from .request import PredictedSchema
from .shadows import ShadowCosts

PRUNED_LOGIT = -7.0  # for a slot that the predictor left out, but a listed value brings back


class Priors:
    """Gives the labels' biases for one state of a tagger. A bias is added to a span's score."""

    def __init__(
        self,
        labels: Labels,
        schema_weight: float,
        caller_bonus: float,
        shadow_costs: ShadowCosts | None,
    ) -> None:
        """schema_weight: The weight of the predictor's logits.
        caller_bonus: The bias of a permitted label when all the others are pruned.
        shadow_costs: None if pruned labels are not to compete.
        """
        self.labels, self.schema_weight, self.caller_bonus = labels, schema_weight, caller_bonus
        self._costs = shadow_costs and lru_cache(maxsize=256)(shadow_costs.against)
        self._unknown: tuple[Sequence[str], list[str]] = (), labels.slots

    def unknown_to(self, prediction: PredictedSchema) -> list[str]:
        """List the slots that the predictor cannot speak for."""
        known, unknown = self._unknown
        if known != prediction["known"]:
            named = set(prediction["known"])
            unknown = [slot for slot in self.labels.slots if slot not in named]
            self._unknown = prediction["known"], unknown
        return unknown

    def predicted_slots(self, prediction: PredictedSchema) -> tuple[Sequence[str], Sequence[float]]:
        """List the predicted slots and their logits. One that the predictor lacks is kept."""
        slots, logits = prediction["slots"], prediction["logits"]
        if unknown := self.unknown_to(prediction):
            return [*slots, *unknown], [*logits, *[0.0] * len(unknown)]
        return slots, logits

    def predicted_labels(self, prediction: PredictedSchema) -> tuple[list[int], list[float]]:
        """List the trained labels of the predicted slots, and their biases."""
        named, weight = self.labels.trained_named, self.schema_weight
        numbers, biases, doubt = [], [], prediction["doubt"]
        for slot, logit in zip(*self.predicted_slots(prediction), strict=False):
            for number in named.get(slot, ()):
                numbers.append(number)
                biases.append(weight * logit if logit < 0 else 0.0)
                if doubt and slot in prediction["slots"]:
                    biases[-1] -= doubt
        return numbers, biases

    def schema_biases(self, logits: Sequence[float]) -> list[float]:
        """Count doubt against a slot. Certainty earns nothing, since it would split spans."""
        return [self.schema_weight * min(logit, 0.0) for logit in logits]

    def caller_bias(self, n_permitted: int) -> float:
        """Give the bias of a label that the caller has permitted, one of so many.

        Pruning removes the probability of slots like the permitted ones, which should not all fall
        to O. The more of the schema is gone, the larger the bias.
        """
        return self.caller_bonus * (1 - n_permitted / max(len(self.labels.trained), 1))

    def shadows(
        self, permitted: Sequence[int], prediction: PredictedSchema | None
    ) -> Mapping[int, float]:
        """Choose the labels that compete unseen with those that a caller permits, and their biases.

        Only predicted labels do, if there is a prediction, which keeps the lattice narrow.
        """
        if not (self._costs and permitted):
            return {}
        costs, bias = self._costs(tuple(permitted)), self.caller_bias(len(permitted))
        if prediction is None:
            return {number: bias - cost for number, cost in costs.items()}
        predicted, _ = self.predicted_labels(prediction)
        return {number: bias - costs[number] for number in predicted if number in costs}
