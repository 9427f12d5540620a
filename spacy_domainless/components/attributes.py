"""The `Doc._` attributes. Setting one checks it, and stores it in a form that msgpack can save."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import partial
from typing import Any

from spacy.tokens import Doc

PINS = "pinned_slots"
MAX_N_BEST = 1000


def storage_key(name: str) -> Any:
    """Where spaCy keeps an attribute in `doc.user_data`."""
    return ("._.", name, None, None)


# The predicted slots, their logits, and every slot that the predictor knows, one on each line.
PREDICTION = storage_key("predicted_schema")


def checked_strings(name: str, strings: Any) -> list[str]:
    """A copy of a collection of strings. A set is sorted, so that its order is repeatable."""
    if isinstance(strings, str | bytes) or not isinstance(strings, Iterable):
        raise TypeError(f"{name} must be a collection of strings, such as a list: got {strings!r}.")
    listed = list(strings)
    if not all(issubclass(kind, str) for kind in set(map(type, listed))):
        odd = next(item for item in listed if not isinstance(item, str))
        raise TypeError(f"{name} must hold only strings: got {odd!r}.")
    return sorted(listed) if isinstance(strings, set | frozenset) else listed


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
    return (datetime.fromisoformat(value) if isinstance(value, str) else value).isoformat()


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
}
KEYS = {name: storage_key(name) for name in CHECKS}


def set_attribute(name: str, doc: Doc, value: Any) -> None:
    if value is None:
        doc.user_data.pop(KEYS[name], None)
    else:
        doc.user_data[KEYS[name]] = CHECKS[name](name, value)


def _get_attribute(name: str, doc: Doc) -> Any:
    value = doc.user_data.get(KEYS[name])
    if value is None and name == "permitted_slots" and PREDICTION in doc.user_data:
        return list(doc.user_data[PREDICTION][0])
    return list(value) if isinstance(value, tuple) else value


def predicted_slots(doc: Doc) -> list[str] | None:
    """What the predictor wrote, whatever the caller has set."""
    return list(doc.user_data[PREDICTION][0]) if PREDICTION in doc.user_data else None


for _name in CHECKS:
    if not Doc.has_extension(_name):
        getter, setter = partial(_get_attribute, _name), partial(set_attribute, _name)
        Doc.set_extension(_name, getter=getter, setter=setter)
