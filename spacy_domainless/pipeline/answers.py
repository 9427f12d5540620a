"""Expected slots: what a lattice owes to the bot having just asked a question.

Most training data has no dialogues, so this rests on the words. Control words (`cancel`, `no`) fill
nothing. Fillers (`to`, `please`) may surround an answer. Any other word that training has not shown
to be an everyday word is content. A reply with only content and fillers is a bare answer.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import srsly

from ..features.lexicon import value_counts
from ..features.table import Table
from ..lattice.layout import Lattice
from .constraints import Column
from .evidence import QueryWords
from .labels import Labels
from .values import Range, normal_form

# In log odds.
_OPENING = 2.0  # for beginning an expected slot
_CONTENT = 1.0  # for each content word in it
_ANSWER_LEAD = 4.0  # of an expected slot over every other tag, at each word of a bare answer
_REFUSAL_LEAD = 6.0  # of O over every slot, in a reply that only controls the dialogue

_LONGEST_ANSWER = 8  # words
_ESTABLISHED = 3  # times that training had a word as a whole value


@cache
def dialogue_words(lang: str) -> tuple[frozenset[str], frozenset[str]]:
    """The control words and fillers of a language. English ones serve where none are listed."""
    listed = srsly.read_json(Path(__file__).with_name("dialogue_words.json"))
    words = listed.get(lang, listed["en"])
    return frozenset(words["control"].split()), frozenset(words["filler"].split())


class Answers:
    """Edits lattices for one state of a tagger."""

    def __init__(self, labels: Labels, lang: str, control_words: Sequence[str]) -> None:
        control, fillers = dialogue_words(lang)
        self.control = control | set(map(normal_form, control_words))
        self.empty_words = self.control | fillers
        self.labels = labels

    def favour(
        self,
        lattice: Lattice,
        columns: Sequence[Column],
        words: QueryWords,
        lexicon: Table,
        temperature: float,
    ) -> None:
        emissions, k = lattice.emissions, len(columns)
        begins = 1 + np.flatnonzero([column.expected for column in columns])
        folded = [normal_form(text) for text in words.texts]
        owners = [self._owners(words, t, columns, lexicon) for t in range(len(folded))]
        listed = {t for c in columns if c.expected for span in c.matches for t in range(*span)}
        # Taken whole, for scripts in which every character is a token.
        is_refusal = "".join(filter(str.isalnum, "".join(folded))) in self.control
        content, others = [], []
        for t, word in enumerate(folded):
            if t in listed or (owners[t] is True and len(folded) == 1):
                content.append(t)
            elif is_refusal or word in self.empty_words or not any(map(str.isalnum, word)):
                continue
            elif owners[t] is True or not words.is_common[t] or _is_name(words, t):
                content.append(t)
            else:
                others.append(t)
        if not content and not others:
            ceiling = emissions[:, :1] - _REFUSAL_LEAD * temperature
            np.minimum(emissions[:, 1:], ceiling, out=emissions[:, 1:])
            return

        free = [t for t in content if owners[t] is not False]
        emissions[np.ix_(sorted(free + others), begins)] += _OPENING * temperature
        emissions[np.ix_(free, np.concatenate([begins, begins + k]))] += _CONTENT * temperature
        if free and not others and not listed:
            answer = _first_run(free, content, folded, self.control)
            after = folded[answer[1] :]
            asks = any(word in self.control for word in (*folded[1 : answer[0]], *after))
            if answer[1] - answer[0] <= _LONGEST_ANSWER and not asks:
                _lift(lattice, begins, answer, _ANSWER_LEAD * temperature)

    def _owners(
        self, words: QueryWords, t: int, columns: Sequence[Column], lexicon: Table
    ) -> bool | None:
        """True if training had this word as a value of an expected slot. False if it is settled as
        a value of another, as `tomorrow` is a date. Names and numbers are never settled.
        """
        labels = self.labels
        counts = value_counts(lexicon, words.attributes[t : t + 1], len(labels.slots))
        settled = False
        for column in columns if counts.any() else ():
            for slot in (labels.labels[number][0] for number in column.trained):
                count = counts[labels.slot_numbers[slot]]
                if count and column.expected:
                    return True
                settled |= count >= _ESTABLISHED and not labels.holds_names(slot)
        return False if settled and not words.is_number[t] else None


def _is_name(words: QueryWords, t: int) -> bool:
    """An everyday word with a capital that the start of a sentence does not explain: `to Will`."""
    return words.texts[t].istitle() and (t > 0 or (len(words.texts) == 1 and words.is_stop[t]))


def _first_run(free: list[int], content: list[int], words: list[str], control: frozenset) -> Range:
    """From the first free word to the last before a comma, a control word or another slot's."""
    end = free[0] + 1
    for t in range(end, free[-1] + 1):
        if words[t] in control or words[t] == "," or (t in content and t not in free):
            break
        end = t + 1 if t in free else end
    return free[0], end


def _lift(lattice: Lattice, begins: np.ndarray, answer: Range, lead: float) -> None:
    """Raise the expected tags together, so that they keep their order, until one of them leads."""
    emissions, k = lattice.emissions, lattice.ends.shape[1]
    start, end = answer
    # The lead must also outweigh whatever the transitions prefer.
    lead += np.ptp(lattice.enter[:, np.append(begins, 0)]) / 2
    for t in range(start, end):
        ours = np.concatenate([begins, begins + k]) if t > start else begins
        rival = np.delete(emissions[t], ours).max()
        wanted = begins + k if t > start else begins
        gap = rival + lead - emissions[t, wanted].max()
        if t > start and len(begins) == 1:  # one question has one answer, so do not split it
            gap = max(gap, emissions[t, begins[0]] + lead - emissions[t, wanted[0]])
        emissions[t, ours if len(begins) > 1 else wanted] += max(gap, 0)
