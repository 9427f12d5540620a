"""The spans of a reply that may be the answer, and what speaks for and against each."""

import math
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...features.words import POSITION
from ...lattice.marginals import span_probabilities
from ...models.reply_judge import NAME, REFUSED, TALK, TOPIC, Verdict, load_judge, spelling_of
from ..query import PlannedQuery
from .fit import SlotFit, taken_like
from .words import QueryWords

_LEAST = 0.02  # a span is an offer if the judge or the model gives it this probability
_MOST_OFFERS = 12  # for one slot
_SURE = 0.9  # the probability at which a word is taken to be another slot's
_TIES = frozenset("-'’")
_TINY = 1e-12


class Signs(NamedTuple):
    """What is known of an offer. A small network turns these into the odds that it is right."""

    judge: float  # the judge's log odds that exactly these words are a value that fits
    favourite: float  # the log of that probability beside that of any span that shares a word
    fit: float  # its log odds that a word of them is in such a value
    offered: float  # its log probability that they are neither talk nor turned down
    refused: float  # and that they are not turned down
    free_text: float  # how far the slot takes any sentence
    model: float  # the tagger's log odds for the span
    surprise: float  # the same, far into the tail
    likeliest: float  # the log of its probability beside that of the slot's likeliest span
    slot: float  # and beside that of these words in any expected slot
    edges: float  # the probability that these words are one value, of whatever slot
    rival: float  # that they belong to a slot that was not asked for, with nothing around them
    rival_in_context: float  # or with other words around them
    elsewhere: float  # that the slot's value is other words of the reply
    cuts_word: float  # whether they begin or end at a hyphen or an apostrophe within a word
    whole: float  # whether they are all of the reply
    listed: float  # whether they are a listed value or match a pattern
    own_value: float  # whether training had them as a value of the slot
    others_value: float  # or only of other slots, and they are no name
    outside: float  # the share of them that training had mostly outside slots


class Offer(NamedTuple):
    start: int
    end: int
    column: int
    signs: Signs
    learnt: float  # the log odds that training turns with `expected` add


class _Chances(NamedTuple):
    judged: float  # the judge's probability of a span
    favourite: float  # and of the likeliest that shares a word with it
    fits: float  # the mean fit of its words
    likeliest: float  # the model's probability of the slot's likeliest span
    elsewhere: float  # and of the likeliest that shares no word with this one


def find_offers(query: PlannedQuery, verdict: Verdict, fit: SlotFit) -> list[Offer]:
    reply = _Reply(query, verdict)
    return [offer for column in reply.expected for offer in reply.offers(column, fit)]


def logit(probability: float, low: float, high: float) -> float:
    odds = max(probability, _TINY) / max(1 - probability, _TINY)
    return min(max(math.log(odds), low), high)


def _log(probability: float, low: float) -> float:
    return max(math.log(max(probability, _TINY)), low)


@cache
def _every_span(n_words: int) -> tuple[np.ndarray, np.ndarray]:
    starts, lasts = np.triu_indices(n_words)
    return starts, lasts + 1


class _Reply:
    def __init__(self, query: PlannedQuery, verdict: Verdict) -> None:
        self.query, self.verdict, self.words = query, verdict, QueryWords(query)
        self.sums, k = query.path_sums(), len(query.columns)
        self.expected = [i for i, column in enumerate(query.columns) if column.expected]
        self.starts, self.ends = _every_span(len(query.texts))
        tokens = [query.doc[position] for position in query.attributes[:, POSITION].tolist()]
        self.joined = {  # the words that are tied to the one before
            t
            for t, (left, right) in enumerate(pairwise(tokens), 1)
            if not left.whitespace_ and not _TIES.isdisjoint((left.text, right.text))
        }
        tags = self.sums.forward * self.sums.backward
        others = [i for i in range(k) if i not in self.expected]
        self.rivals = (tags[:, 1 : 1 + k] + tags[:, 1 + k :])[:, others].sum(axis=1).tolist()
        self._judge_the_rest()
        if len(self.expected) > 1:
            self._part_expected_slots(tags)

    def _part_expected_slots(self, tags: np.ndarray) -> None:
        """Begin a value where the model passes from one expected slot to another.

        The judge takes `Ada Byron` for one value, though a bot may ask for a first and a last name.

        tags: The model's probability of each tag at each word.
        """
        columns = 1 + np.array(self.expected)
        begun = tags[:, columns]
        within = begun + tags[:, columns + len(self.query.columns)]
        totals = np.maximum(within.sum(axis=1, keepdims=True), _TINY)
        passes = (begun[1:] / totals[1:] * (1 - within[:-1] / totals[:-1])).sum(axis=1)
        begins = np.maximum(self.verdict.begins, np.append(0, passes))
        self.verdict = self.verdict._replace(begins=begins)

    def _judge_the_rest(self) -> None:
        """Judge unknown words again without the other slots' values: `Zagreb`, not `tomorrow`."""
        texts, judge = self.query.texts, load_judge(self.query.doc.lang_)
        rest = [t for t, rival in enumerate(self.rivals) if rival < _SURE]
        unknown = [i for i, t in enumerate(rest) if spelling_of(texts[t]) not in judge.rows]
        if unknown and len(rest) < len(texts):
            roles = self.verdict.roles.copy()
            roles[np.take(rest, unknown)] = judge([texts[t] for t in rest]).roles[unknown]
            self.verdict = self.verdict._replace(roles=roles)

    def offers(self, column: int, fit: SlotFit) -> list[Offer]:
        query, starts, ends, own = self.query, self.starts, self.ends, self.query.columns[column]
        slots = [query.labels.labels[number][0] for number in own.trained] or [own.label[0]]
        taken = fit.taken_by(slots)
        if own.described:
            takers = [taken_like(one.examples, query.doc.lang_) for one in own.described]
            taken = np.maximum.reduce([*takers, taken * bool(own.trained)])
        fits = self.verdict.roles @ taken
        # In free text, one value does not end where the next begins.
        judged = _span_chances(fits, self.verdict.begins * (1 - taken[TOPIC]), starts, ends)
        rows = np.column_stack([starts, ends, np.full(len(starts), column)])
        modelled = span_probabilities(self.sums, rows)

        interest = np.maximum(judged, modelled)
        interest[[modelled.argmax(), len(query.texts) - 1]] += _LEAST  # the second is the whole
        for start, end in own.spans:
            interest[(starts == start) & (ends == end)] += 1
        interest[modelled == 0] = 0  # a pin or a closed slot forbids it
        learnt = fit.learnt(query.texts, self.verdict, own.label[0])
        offers = []
        for i in np.argsort(-interest, kind="stable")[:_MOST_OFFERS].tolist():
            if interest[i] >= _LEAST:
                start, end = int(starts[i]), int(ends[i])
                is_apart = (ends <= start) | (starts >= end)
                chances = _Chances(
                    judged[i],
                    judged[~is_apart].max(),
                    fits[start:end].mean(),
                    modelled.max(),
                    modelled[is_apart].max(initial=0),
                )
                signs = self._signs(start, end, column, taken, chances)
                offers.append(Offer(start, end, column, signs, learnt[start:end].mean()))
        return offers

    def _signs(
        self, start: int, end: int, column: int, taken: np.ndarray, chances: _Chances
    ) -> Signs:
        judged, favourite, fits, likeliest, elsewhere = chances
        query, words, own = self.query, self.words, self.query.columns[column]
        rows = np.array([(start, end, i) for i in range(len(query.columns))])
        by_column = span_probabilities(self.sums, rows).tolist()
        modelled, roles = by_column[column], self.verdict.roles[start:end].mean(axis=0).tolist()
        counts = words.value_counts((start, end))
        is_own = any(counts[words.slots[number]] for number in own.trained)
        is_listed, is_whole = (start, end) in own.matches, end - start == len(query.texts)
        talk, refused = roles[TALK] * (1 - taken[TALK]), roles[REFUSED]
        if is_whole and (is_own or is_listed):  # `stop` is an answer if that is a song
            judged, fits, talk, refused = max(judged, 0.5), max(fits, 0.5), 0.0, 0.0
        rival = sum(self.rivals[start:end]) / (end - start)
        is_short = 1 - taken[TOPIC]  # the model's dislike of free text only grows with its length
        return Signs(
            judge=logit(judged, -6, 4),
            favourite=min(_log(judged / max(favourite, _TINY), -4), 0),
            fit=logit(fits, -6, 4),
            offered=_log(1 - talk - refused, -6),
            refused=_log(1 - refused, -6),
            free_text=taken[TOPIC],
            model=logit(modelled, -4, 6),
            surprise=_log(modelled, -20) / 4 * is_short,
            likeliest=_log(modelled / likeliest, -4) * is_short,
            slot=_log(modelled / sum(by_column[i] for i in self.expected), -4),
            edges=sum(by_column),
            rival=rival * is_whole,
            rival_in_context=rival * (not is_whole),
            elsewhere=elsewhere,
            cuts_word=start in self.joined or end in self.joined,
            whole=is_whole,
            listed=is_listed,
            own_value=is_own,
            others_value=(counts.any() and not is_own) * (1 - roles[NAME]),
            outside=sum(words.is_common[start:end]) / (end - start),
        )


def _span_chances(
    fits: np.ndarray, begins: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> np.ndarray:
    """The probability that each span is a whole value, from that of each word being in one."""
    goes_on = np.append(fits[1:] * (1 - begins[1:]), 0)  # the word after this one continues it
    opens = fits * np.append(1, 1 - fits[:-1] * (1 - begins[1:]))
    inner = np.append(0, np.log(np.maximum(goes_on[:-1], _TINY)).cumsum())
    return opens[starts] * np.exp(inner[ends - 1] - inner[starts]) * (1 - goes_on[ends - 1])
