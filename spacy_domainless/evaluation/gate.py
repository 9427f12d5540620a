"""Limits that scores must keep to, for a release to go ahead."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from math import isfinite
from typing import Any

from .evaluate import score

# The scores that count something. Every other one is a share.
_COUNTS = {"queries", "gold", "gold_spans", "unseen_spans", "out_of_scope_queries", "schema_size"}
_COUNTS |= {"broken", "changed", "fixed", "queries_without_domain"}
_OPTIONAL = ("variants", "baseline", "queries_without_domain")


@dataclass(frozen=True)
class Limit:
    """A floor or a ceiling for a score.

    key: The score's place in the JSON, as `intents_per_type.greet.r`. `*` stands for every name.
    """

    key: str
    value: float
    is_floor: bool = True

    @classmethod
    def parse(cls, text: str, is_floor: bool = True) -> "Limit":
        """Read `KEY=VALUE`, or a bare number for slot F1. A share is written as 80 or as 0.8."""
        key, _, number = (part.strip() for part in text.rpartition("="))
        key, option = key or "slots_f", "--fail-under" if is_floor else "--fail-over"
        known = [*score([], []), *_OPTIONAL]
        if key.split(".")[0] not in known:
            raise ValueError(f"{option}: {_no_such_score(key, known)}")
        if is_floor and key.endswith("_ece"):
            raise ValueError(f"{key} is an error, so lower is better. Use --fail-over {text}.")
        try:
            value = float(number.removesuffix("%"))
        except ValueError:
            raise ValueError(
                f"{option} takes a number or KEY=VALUE, such as intent_acc=90, not {text!r}."
            ) from None
        if not isfinite(value) or value < 0 or (_is_share(key) and value > 100):
            raise ValueError(f"{option} must be between 0 and 100, not {number}.")
        is_percent = _is_share(key) and (value > 1 or number.endswith("%"))
        return cls(key, value / 100 if is_percent else value, is_floor)

    def failures(self, scores: Mapping[str, Any]) -> list[str]:
        """A sentence for each score beyond the limit. A score that is absent fails too."""
        numbers = dict(_numbers(scores))
        head, star, tail = self.key.partition("*")
        keys = [key for key in numbers if key.startswith(head) and key.endswith(tail)]
        found = {key: numbers[key] for key in keys if star or key == self.key}
        if not found:
            return [_no_such_score(self.key, list(numbers))]
        measured = {key: value for key, value in found.items() if value is not None}
        if not measured:
            return [f"There is no {self.key} to check: the data or the model has nothing to count."]
        sign, scale = 1 if self.is_floor else -1, 100 if _is_share(self.key) else 1
        side = "below the required" if self.is_floor else "above the allowed"
        return [
            f"{key} is {round(scale * value, 2):g}, {side} {scale * self.value:g}."
            for key, value in measured.items()
            if sign * round(value - self.value, 10) < 0
        ]


def _is_share(key: str) -> bool:
    return key.split(".")[-1] not in _COUNTS


def _numbers(scores: Mapping[str, Any], path: str = "") -> Iterator[tuple[str, float | None]]:
    for key, value in scores.items():
        if isinstance(value, Mapping):
            yield from _numbers(value, f"{path}{key}.")
        elif value is None or isinstance(value, int | float):
            yield path + key, value


def _no_such_score(key: str, known: list[str]) -> str:
    close = get_close_matches(key, known, 1, 0.4)
    hint = f"Did you mean {close[0]}?" if close else "The keys are those of the JSON output."
    return f"No score is named {key}. {hint}"
