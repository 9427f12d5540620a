"""Reading a query's intent from the probabilities in `doc.cats`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import compress
from operator import itemgetter
from typing import Any, NamedTuple

RANKED = 10  # intents in a ranking, at most

# What Rasa, Dialogflow, Alexa, LUIS and public corpora call the queries that fit no intent.
OUT_OF_SCOPE = (
    "out_of_scope",
    "oos",
    "nlu_fallback",
    "fallback",
    "None",
    "AMAZON.FallbackIntent",
    "Default Fallback Intent",
    "NO_NODES_DETECTED",
)
_BY_SCORE = itemgetter(1, 0)  # ties go by name, so the order of `cats` does not matter
_RESPONSE_KEY = re.compile(r"([^/\s]+)/[^/\s]+")


class Intent(NamedTuple):
    """What a pipeline says of one query's intent."""

    name: str | None  # None if the query is out of scope, or the score is below the threshold
    score: float | None  # of the best intent, accepted or not
    ranking: list[tuple[str, float]]
    response_key: str | None  # such as "faq/hours", where `name` is "faq"


class Intents(Sequence[str]):
    """The names of a pipeline's intents, as `doc.cats` has them, and the rules for choosing one."""

    def __init__(
        self,
        names: Iterable[str] = (),
        threshold: float = 0.0,
        out_of_scope: Iterable[str] = (),
        retrieval: bool = True,
    ) -> None:
        """threshold (float): The lowest score at which an intent is accepted.
        out_of_scope (Iterable[str]): Names that mean "none of these", in any case or punctuation.
        retrieval (bool): Whether "faq/hours" is a response of the intent "faq".
        """
        self.names, self.threshold, self.retrieval = tuple(names), threshold, retrieval
        self._out_of_scope = {_letters(name) for name in out_of_scope}
        self._groups = {name: self._group(name) for name in self.names}
        self._has_responses = any(name != group for name, group in self._groups.items())

    def __len__(self) -> int:
        return len(self.names)

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __getitem__(self, index: Any) -> Any:
        return self.names[index]

    def with_threshold(self, threshold: float) -> "Intents":
        changed = copy(self)
        changed.threshold = threshold
        return changed

    def _group(self, name: str) -> str:
        match = _RESPONSE_KEY.fullmatch(name) if self.retrieval else None
        return match[1] if match else name

    def is_out_of_scope(self, name: str) -> bool:
        """Whether a name in annotated data marks a query that fits no intent."""
        return _letters(self._group(name)) in self._out_of_scope

    def accepted(self, name: str) -> str | None:
        """The right `Result.intent` for a query that is annotated with this name."""
        return None if self.is_out_of_scope(name) else self._group(name)

    def read(self, cats: Mapping[str, float]) -> Intent:
        """Choose the intent. Categories that other components wrote are passed over."""
        groups = self._groups
        found = [item for item in compress(cats.items(), cats.values()) if item[0] in groups]
        if not found:
            return Intent(None, None, [], None)
        if self._has_responses:
            totals: dict[str, float] = {}
            for name, score in found:
                totals[groups[name]] = totals.get(groups[name], 0.0) + score
            found = list(totals.items())
        ranking = sorted(found, key=_BY_SCORE, reverse=True)[:RANKED]
        best, score = ranking[0]
        if score < self.threshold:
            return Intent(None, score, ranking, None)
        if cats.get(best) == score:
            return Intent(best, score, ranking, None)
        members = (name for name in self.names if groups[name] == best)
        key = max(members, key=lambda name: cats.get(name, 0.0))
        return Intent(best, score, ranking, None if key == best else key)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
