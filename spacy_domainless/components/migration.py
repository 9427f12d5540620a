"""Opening what was saved in format 1. Nothing else knows that format."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from thinc.api import Model

from ..decoding.request import PredictedSchema

# What format 2 adds to a `cfg`, with the values under which an old model gives its old results.
_ADDED_KEYS: dict[str, Any] = {
    "shares_encoder": False,
    "skipped_marks": 0,
    "own_marks": {},
    "quantities": {},
    "evidence": {},
    "has_shadows": False,
    "outside_cost": 0.0,
    "classifies_intents": False,
    "intent_domains": {},
    "added_intents": [],
    "described": {},
    "first_values": {},
}
# Format 1 saved these settings with the layers, where they hid those of the config.
_SAVED_SETTINGS = (
    *("sparse", "dense_share", "learn_rate", "margin", "feature_dropout"),
    *("ngram_share", "word_dropout"),
)


def upgrade_cfg(cfg: dict[str, Any]) -> dict[str, Any]:
    """Turn a `cfg` of format 1 into one of format 2, of which a component takes its own keys."""
    cfg = {**deepcopy(_ADDED_KEYS), **cfg, "format": 2}
    if "temperature" in cfg and cfg["temperature"] is None:  # a tagger that was not calibrated
        wide = min(2.3, max(1.0, 0.35 * cfg["n_queries"] ** 0.21))
        cfg["temperature"] = [1.1 * wide, wide]
    return cfg


def upgrade_model(model: Model) -> None:
    """Finish loading a model of format 1, whose layers and arrays are those of format 2."""
    for layer in model.walk():
        for name in _SAVED_SETTINGS if "settings" in layer.attrs else ():
            layer.attrs.pop(name, None)


def upgrade_prediction(saved: Sequence[Any]) -> PredictedSchema:
    """Name the parts of the prediction on a Doc of format 1."""
    slots, logits, known = saved
    return {"slots": slots, "logits": logits, "known": known.split("\n"), "doubt": 0.0}
