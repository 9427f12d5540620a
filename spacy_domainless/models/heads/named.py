"""Starting a trained slot from its name, so that its first examples add to what is known."""

from collections.abc import Mapping

from thinc.api import Model

from ..described.description import Description
from ..encoders.bert.layer import slot_network
from ..encoders.bert.model import unit

_WEIGHT = 1.5  # of a word's likeness to the slot
_BIAS = -7.0


def start_from_names(model: Model, descriptions: Mapping[int, Description]) -> None:
    """Set the head's weights for some labels, if the model's encoder has a slot network.

    descriptions: By the number of the label.
    """
    network = slot_network(model.layers[0]) if model.layers else None
    if network is None:
        return
    reader, head = model.layers[0].attrs["reader"], model.layers[1]
    W, b = head.get_param("W").copy(), head.get_param("b").copy()
    for label, description in descriptions.items():
        keys, tags = network.read_slot(description), slice(1 + 2 * label, 3 + 2 * label)
        W[tags], b[tags] = _WEIGHT * reader.likeness_weights(unit(keys.name + keys.centre)), _BIAS
    head.set_param("W", W)
    head.set_param("b", b)
