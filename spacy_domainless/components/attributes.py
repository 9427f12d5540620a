"""The `Doc._` attributes. Setting one checks it, and stores it in a form that msgpack can save."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from spacy.tokens import Doc

from ..decoding.request import PredictedSchema, Request
from ..lattice.edits import Range
from ..schema.descriptions import checked_descriptions
from ..schema.labels import checked_strings
from .migration import upgrade_prediction

PINS = "pinned_slots"
MAX_N_BEST = 1000


def storage_key(name: str) -> Any:
    """Where spaCy keeps an attribute in `doc.user_data`."""
    return ("._.", name, None, None)


PREDICTION = storage_key("predicted_schema")  # holds a `PredictedSchema`


def _checked_values(name: str, values: Any) -> dict[str, Any]:
    if not isinstance(values, Mapping):
        raise TypeError(f"{name} must map each slot to its values: got {type(values).__name__}.")
    checked: dict[str, Any] = {}
    for slot in checked_strings(name, values):
        listed, where = values[slot], f"{name}[{slot!r}]"
        if isinstance(listed, Mapping):
            spelled = checked_strings(where, listed)
            checked[slot] = {value: checked_strings(where, listed[value]) for value in spelled}
        else:
            checked[slot] = checked_strings(where, listed)
    return checked


def _checked_name(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be one name, as a string: got {value!r}.")
    return value


def _checked_n_best(name: str, value: Any) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        raise TypeError(f"{name} must be a whole number: got {value!r}.")
    if not 1 <= value <= MAX_N_BEST:
        raise ValueError(f"{name} must be from 1 to {MAX_N_BEST}: got {value}.")
    return value


def _checked_time(name: str, value: Any) -> str:
    if not isinstance(value, str | datetime):
        raise TypeError(f"{name} must be a datetime or an ISO 8601 string: got {value!r}.")
    moment = parse_time(value) if isinstance(value, str) else value
    # An offset alone would not follow daylight saving. pytz calls the name `zone`.
    zone = getattr(moment.tzinfo, "key", None) or getattr(moment.tzinfo, "zone", None)
    return moment.isoformat() + (f"[{zone}]" if zone else "")


def parse_time(text: str) -> datetime:
    """Read ISO 8601, which may end in a zone's name: `2026-03-11T10:00[Europe/Berlin]`."""
    stamp, bracket, name = text.partition("[")
    moment = datetime.fromisoformat(stamp)
    if not bracket:
        return moment
    try:
        zone = ZoneInfo(name.removesuffix("]"))
    except (KeyError, OSError, ValueError):
        raise ValueError(
            f"Unknown time zone in {text!r}. Give a name such as [America/New_York]."
        ) from None
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def read_reference_time(doc: Doc) -> datetime:
    """The "now" of a Doc's dates: the caller's, or else this machine's."""
    given = doc.user_data.get(KEYS["reference_time"])
    return parse_time(given) if given else datetime.now()


CHECKS: dict[str, Callable[[str, Any], Any]] = {
    "permitted_slots": checked_strings,
    "expected_slots": checked_strings,
    "required_slots": checked_strings,
    "unique_slots": checked_strings,
    "closed_slots": checked_strings,
    "slot_values": _checked_values,
    "domain": _checked_name,
    "n_best": _checked_n_best,
    "reference_time": _checked_time,
    "described_slots": checked_descriptions,
}
KEYS = {name: storage_key(name) for name in CHECKS}
# The keywords of `parse`, which are also the fields of a `Request`, and the attribute of each.
KEYWORDS = {
    "permitted": "permitted_slots",
    "expected": "expected_slots",
    "required": "required_slots",
    "unique": "unique_slots",
    "values": "slot_values",
    "closed": "closed_slots",
    "domain": "domain",
    "n_best": "n_best",
    "reference_time": "reference_time",
    "described": "described_slots",
}
_FIELDS = {KEYS[attribute]: keyword for keyword, attribute in KEYWORDS.items()}


def set_attribute(name: str, doc: Doc, value: Any) -> None:
    if value is None:
        doc.user_data.pop(KEYS[name], None)
    else:
        doc.user_data[KEYS[name]] = CHECKS[name](name, value)


def _get_attribute(name: str, doc: Doc) -> Any:
    value = doc.user_data.get(KEYS[name])
    if value is None and name == "permitted_slots":
        return predicted_slots(doc)
    return list(value) if isinstance(value, tuple) else value


def read_prediction(doc: Doc) -> PredictedSchema | None:
    saved: Any = doc.user_data.get(PREDICTION)
    is_named = saved is None or isinstance(saved, dict)
    return saved if is_named else upgrade_prediction(saved)


def predicted_slots(doc: Doc) -> list[str] | None:
    """List the slots that the predictor kept, whatever the caller has set."""
    prediction = read_prediction(doc)
    return None if prediction is None else list(prediction["slots"])


def read_request(doc: Doc) -> Request:
    """Gather what the caller and earlier components have put on a Doc for the tagger."""
    request, data = Request(read_prediction(doc)), doc.user_data
    if len(data) > (request.prediction is not None):
        for key, value in data.items():
            if key in _FIELDS and value is not None:
                setattr(request, _FIELDS[key], value)
                request.is_from_caller = True
    if PINS in doc.spans.data and (pins := _word_pins(doc)):
        request.pins, request.is_from_caller = pins, True
    return request


def _word_pins(doc: Doc) -> list[tuple[Range, str]]:
    positions = [token.i for token in doc if not token.text.isspace()]
    pins = [
        ((bisect_left(positions, pin.start), bisect_left(positions, pin.end)), pin.label_)
        for pin in doc.spans[PINS]
    ]
    return [((start, end), name) for (start, end), name in pins if start < end]


for _name in CHECKS:
    if not Doc.has_extension(_name):
        getter, setter = partial(_get_attribute, _name), partial(set_attribute, _name)
        Doc.set_extension(_name, getter=getter, setter=setter)
