"""How well each word of a reply fits a slot, by the kinds of value that the slot holds."""

import random
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np

from ...models.reply_judge import (
    CARRIER,
    CODE,
    NAME,
    NUMBER,
    ROLES,
    TALK,
    THING,
    TIME,
    TOPIC,
    Judge,
    Verdict,
    load_judge,
    spelling_of,
)

# A slot that holds one kind also takes another, so far: `6` can be a time.
_ALSO_TAKES = {
    (TIME, NUMBER): 0.6,
    (NUMBER, CODE): 0.3,
    (CODE, NUMBER): 0.9,
    (CODE, NAME): 0.05,
    (NAME, THING): 0.1,
    (THING, NAME): 0.5,
    **{(TOPIC, kind): 0.8 for kind in (NAME, THING, TIME, NUMBER, CODE, CARRIER)},
}
# What a slot without examples holds, by its resolver. Any other may hold any kind of value.
_RESOLVED = {
    **dict.fromkeys(["datetime", "duration"], TIME),
    **dict.fromkeys(["number", "ordinal", "money"], NUMBER),
    **dict.fromkeys(["email", "url", "phone"], CODE),
}
_ANY_VALUE = [float(role < TOPIC) / TOPIC for role in range(len(ROLES))]
_MOST_VALUES, _LONGEST_VALUE = 40, 30  # that are judged for one slot; and their words


def kinds_of(values: Iterable[tuple[str, ...]], judge: Judge) -> list[float]:
    """Compute the share of each role among the words of some values, each judged as a reply."""
    distinct = sorted({value[:_LONGEST_VALUE] for value in values if value})
    sample = random.Random(0).sample(distinct, min(len(distinct), _MOST_VALUES))
    roles = [judge(value).roles.mean(axis=0) for value in sample]
    return np.mean(roles, axis=0).round(3).tolist() if roles else []


@lru_cache(maxsize=64)
def taken_like(examples: tuple[str, ...], lang: str) -> np.ndarray:
    """How far a described slot with these example values takes a word in each role."""
    shares = kinds_of((tuple(example.split()) for example in examples), load_judge(lang))
    return roles_taken(shares or _ANY_VALUE)


def roles_taken(shares: Sequence[float]) -> np.ndarray:
    """How far a slot takes a word in each role, given the roles' shares of its training values."""
    own = np.array(shares)
    taken = np.zeros(len(ROLES))
    taken[:TOPIC] = np.minimum(1, 2 * own[:TOPIC] / own.max()) ** 2
    # Free text, and values such as `yes`, are taken only by a slot that has little else.
    taken[TOPIC] = np.clip(4 * (own[TOPIC] + own[CARRIER] + own[TALK]) - 1.5, 0, 1)
    taken[TALK] = np.clip(4 * own[TALK] - 2.5, 0, 1)
    held = taken.copy()
    for (kind, other), share in _ALSO_TAKES.items():
        taken[other] = max(taken[other], share * held[kind])
    return taken


def word_cues(texts: Sequence[str], verdict: Verdict, slot: str) -> list[list[str]]:
    """For each word, what training turns with `expected` can teach about it."""
    words = ["", *map(spelling_of, texts), ""]
    reply = " ".join(words[1:-1])
    return [
        [
            f"word {words[t + 1]}",
            f"{slot} reply {t} {reply}",
            f"{slot} word {words[t + 1]}",
            f"{slot} after {words[t]}" if t else f"{slot} first",
            f"{slot} before {words[t + 2]}",
            f"{slot} role {ROLES[role]}",
        ]
        for t, role in enumerate(verdict.roles.argmax(axis=1).tolist())
    ]


class SlotFit:
    """What a tagger has learnt of the replies that fit each of its slots.

    kinds: For each slot, the share of each role among the words of its training values.
    cues: The log odds that each of `word_cues` adds, by its hash.
    resolvers: The name of each slot's resolver.
    """

    def __init__(
        self,
        kinds: Mapping[str, Sequence[float]],
        cues: Mapping[str, float],
        resolvers: Mapping[str, str],
    ) -> None:
        resolved = {slot: _RESOLVED.get(name.split(":")[0]) for slot, name in resolvers.items()}
        self.kinds = {
            **{slot: np.eye(len(ROLES))[k] for slot, k in resolved.items() if k is not None},
            **kinds,
        }
        self.cues = cues
        self._taken: dict[str, np.ndarray] = {}

    def taken_by(self, slots: Sequence[str]) -> np.ndarray:
        """How far any of these slots takes a word in each role."""
        for slot in slots:
            if slot not in self._taken:
                self._taken[slot] = roles_taken(self.kinds.get(slot, _ANY_VALUE))
        return np.maximum.reduce([self._taken[slot] for slot in slots])

    def learnt(self, texts: Sequence[str], verdict: Verdict, slot: str) -> np.ndarray:
        """The log odds that the training turns add to each word's being in the answer."""
        if not self.cues:
            return np.zeros(len(texts))
        cues = word_cues(texts, verdict, slot)
        return np.array([sum(self.cues.get(cue_key(cue), 0.0) for cue in own) for own in cues])


def cue_key(cue: str) -> str:
    """A cue as it is saved. A pipeline keeps no text of its users' replies."""
    return f"{crc32(cue.encode(errors='replace')):x}"
