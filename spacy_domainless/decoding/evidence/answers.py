"""Expected slots: what a lattice owes to the bot having just asked a question.

Most training data has no dialogues, so this rests on the words. Control words (`cancel`, `no`) fill
nothing. Fillers (`to`, `please`) may surround an answer. Any other word that training has not shown
to be an everyday word is content. A reply with only content and fillers is a bare answer, and fills
an expected slot. In any other reply, the likeliest span of each expected slot gains a bonus.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import srsly

from ...conventions import normal_form
from ...lattice.edits import favour_spans
from ...lattice.layout import Lattice
from ...lattice.marginals import enter_weights, path_sums, span_probabilities
from ...lattice.rules import Rule, decode
from ...schema.labels import Labels
from ...schema.values import Range
from ..plan import Column
from ..query import PlannedQuery
from .listed import QueryWords

# In log odds.
_BONUS = 5.0  # for the likeliest span of an expected slot
_ANSWER_LEAD = 4.0  # of an expected slot over every other tag, at each word of a bare answer
_REFUSAL_LEAD = 6.0  # of O over every slot, in a reply that only controls the dialogue

_SURE = 0.6  # a span this probable without help keeps its edges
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

    def __call__(self, query: PlannedQuery) -> None:
        lattice, columns, temperature = query.lattice, query.columns, query.calibration.temperature
        if not any(column.expected for column in columns):
            return
        words = QueryWords(query)
        folded = [normal_form(text) for text in words.texts]
        owners = [self._owner(words, t, columns) for t in range(len(folded))]
        listed = {t for c in columns if c.expected for span in c.matches for t in range(*span)}
        # Taken whole, for scripts in which every character is a token.
        is_refusal = "".join(filter(str.isalnum, "".join(folded))) in self.control
        content, others = [], []
        for t, word in enumerate(folded):
            if t in listed or (owners[t] is True and len(folded) == 1):
                content.append(t)
            elif is_refusal or word in self.empty_words or not any(map(str.isalnum, word)):
                continue
            elif owners[t] is not None or not words.is_common[t] or _is_name(words, t):
                content.append(t)
            else:
                others.append(t)
        if not content and not others:
            ceiling = lattice.emissions[:, :1] - _REFUSAL_LEAD * temperature
            np.minimum(lattice.emissions[:, 1:], ceiling, out=lattice.emissions[:, 1:])
            return

        expected = [i for i, column in enumerate(columns) if column.expected]
        sure = _sure_spans(lattice, temperature)
        free = {t for t in content if owners[t] is not False}
        candidates = [
            (column, _whole(span, list(sure), words))
            for column in expected
            if (span := _likeliest_span(lattice, column, free)) is not None
        ]
        for column, span in candidates:
            favour_spans(lattice, column, [(span, _BONUS * temperature)])
        if others or any(column in expected for column in sure.values()):
            return
        runs = _runs(folded, free, set(content), list(sure), self.control)
        # A number's edges are best left to the model, which knows `the 10th` and `six pm`.
        runs[:0] = [span for _, span in candidates if any(words.is_number[span[0] : span[1]])]
        starts = [span[0] for _, span in candidates]
        runs.sort(key=lambda run: not any(run[0] <= start < run[1] for start in starts))
        asks = any(word in self.control for word in folded[1:])
        takers = [column for column in expected if not columns[column].closed]
        if runs and takers and runs[0][1] - runs[0][0] <= _LONGEST_ANSWER and not asks:
            _lift(lattice, 1 + np.array(takers), runs[0], _ANSWER_LEAD * temperature)

    def _owner(self, words: QueryWords, t: int, columns: Sequence[Column]) -> bool | None:
        """True if training had this word as a value of an expected slot. False if it is settled as
        a value of another, as `tomorrow` is a date. Names and numbers are never settled.
        """
        labels, counts = self.labels, words.value_counts((t, t + 1))
        needed = _ESTABLISHED if normal_form(words.texts[t]) in self.control else 1
        settled = False
        for column in columns if counts.any() else ():
            for number in column.trained:
                count = counts[words.slots[number]]
                if count >= needed and column.expected:
                    return True
                settled |= count >= _ESTABLISHED and not labels.holds_names(
                    labels.labels[number][0]
                )
        return False if settled and not words.is_number[t] else None


def _sure_spans(lattice: Lattice, temperature: float) -> dict[Range, int]:
    (spans,), _, _ = decode(lattice)
    sums = path_sums(lattice, enter_weights(lattice.enter, temperature), temperature)
    sure = spans[span_probabilities(sums, spans) > _SURE]
    return {(start, end): column for start, end, column in sure.tolist()}


def _likeliest_span(lattice: Lattice, column: int, free: set[int]) -> Range | None:
    """The column's span in the best reading that has exactly one, if it has any content."""
    (spans,), _, _ = decode(lattice, [Rule((column,), True, True)])
    own = [(start, end) for start, end, found in spans.tolist() if found == column]
    return own[0] if own and not free.isdisjoint(range(*own[0])) else None


def _is_name(words: QueryWords, t: int) -> bool:
    """An everyday word with a capital that the start of a sentence does not explain: `to Will`."""
    return words.texts[t].istitle() and (t > 0 or (len(words.texts) == 1 and words.is_stop[t]))


def _whole(span: Range, sure: list[Range], words: QueryWords) -> Range:
    """A span that goes against the model's will is cut short, so restore the name around it."""
    start, end = span
    for around in sure:
        if around[0] <= start and end <= around[1]:
            return around
    taken = {t for other in sure for t in range(*other)}

    def is_name(t: int) -> bool:
        return words.texts[t].istitle() and not words.outside[t] and t not in taken

    while start > 0 and is_name(start) and is_name(start - 1):
        start -= 1
    while end < len(words.texts) and is_name(end - 1) and is_name(end):
        end += 1
    return start, end


def _runs(
    words: list[str], free: set[int], content: set[int], sure: list[Range], control: frozenset[str]
) -> list[Range]:
    """What could be the answer: a sure span, or else free words with only fillers between them."""
    runs = [span for span in sure if free.issuperset(content.intersection(range(*span)))]
    taken = {t for span in sure for t in range(*span)}
    is_open = False
    for t, word in enumerate(words):
        if t in free and t not in taken:
            runs.append((runs.pop()[0] if is_open else t, t + 1))
            is_open = True
        elif t in taken or t in content or word in control or word in ",.;!?":
            is_open = False
    return sorted(runs)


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
