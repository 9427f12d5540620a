"""What is said about a slot, in place of training data."""

import re
from typing import NamedTuple

_BOUNDARY = re.compile(r"[\W_]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


class Description(NamedTuple):
    """texts: The slot's name as words, and its description if it has one.
    examples: Some of its values.
    """

    texts: tuple[str, ...]
    examples: tuple[str, ...] = ()


def name_words(name: str) -> str:
    """`deliveryTime` and `DELIVERY_TIME` are "delivery time"."""
    return " ".join(filter(None, _BOUNDARY.split(name))).lower() or name
