"""What a tagger does for described slots, before it decodes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from thinc.api import Model

from ..decoding.plan import Describing
from ..learning.sizes import description_weight
from ..models.encoders.bert.hub import ENGLISH
from ..models.encoders.bert.layer import FrozenBert, is_bert
from ..models.slot_crf import SlotCRF
from ..schema.descriptions import CANNOT_DESCRIBE, Described, as_description
from ..schema.labels import Label, Labels

BASE_DENSE_SHARE = 1.0  # as in the preset
_N_VALUES = 8  # from training, that describe a slot with few spans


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


def note_value(first_values: dict[str, list[str]], label: Label, tokens: Sequence[str]) -> None:
    """Keep the first distinct values that training shows of each label."""
    values, text = first_values.setdefault(_name(label), []), " ".join(tokens)
    if len(values) < _N_VALUES and text not in values:
        values.append(text)


def scored_descriptions(
    labels: Labels, described: Described, first_values: Mapping[str, Sequence[str]]
) -> dict[str, Describing]:
    """Choose the labels that the slot network scores: the described ones, and trained ones for as
    long as they have few spans. Those are described by their names and first values at least.
    """
    scored = {}
    for label, (n_spans, _) in zip(labels.labels, labels.counts, strict=True):
        name, weight = _name(label), description_weight(n_spans)
        if weight and (n_spans or name in described):
            said = described.get(name, {})
            examples = dict.fromkeys([*said.get("examples", ()), *first_values.get(name, ())])
            scored[name] = Describing(as_description(name, {**said, "examples": examples}), weight)
    return scored


def _name(label: Label) -> str:
    return ":".join(filter(None, label))
