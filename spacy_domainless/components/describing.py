"""The model of a tagger whose config describes slots."""

from collections.abc import Iterable
from dataclasses import replace

from thinc.api import Model

from ..models.encoders.bert.hub import ENGLISH
from ..models.encoders.bert.layer import FrozenBert, is_bert
from ..models.slot_crf import SlotCRF
from ..schema.descriptions import CANNOT_DESCRIBE

BASE_DENSE_SHARE = 1.0  # as in the preset


def describing_model(name: str, model: Model, slots: Iterable[str], lang: str | None) -> Model:
    """Give a model with the English encoder as it is, and put that in place of the default LSTM."""
    for slot in slots:
        if "." in slot or "\n" in slot:  # it would be saved, but could not be loaded
            raise ValueError(
                f"{name}: spaCy's config cannot hold the name {slot!r}. Leave out its dot or line "
                "break, or add this slot with `add_label`."
            )
    encoder = model.layers[0] if model.layers else model
    is_default = encoder.name == "flat_word_lstm" and not encoder.attrs["static_vectors"]
    if lang != "en" or not (is_default or is_bert(encoder)):
        raise ValueError(f"{name}: {CANNOT_DESCRIBE}.")
    if not is_default:
        return model
    settings = replace(model.attrs["settings"], dense_share=BASE_DENSE_SHARE)
    return SlotCRF(FrozenBert(ENGLISH), settings)
