"""Expected slots: what a lattice owes to the bot having just asked a question.

The judge says which words of the reply offer a value, and of what kind. Each span that the judge or
the model favours gets a probability from both, and the lattice is edited to give it just that.
"""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import srsly

from ...lattice.edits import Range
from ...lattice.marginals import span_probabilities
from ...models.reply_judge import REFUSED, TALK, Verdict, load_judge
from ...schema.values import ValueList, find_values
from ..query import PlannedQuery
from .fit import SlotFit
from .offers import Offer, Signs, find_offers, logit
from .restrictions import apply_pins, close_slots

WEIGHTS = Path(__file__).with_name("answer_weights.json")
LONGEST_REPLY = 60  # words. The model alone decides on a longer one.
_DOUBT = 3.0  # how many times the judge's doubt of a word counts against the other slots
_LEEWAY = 2.0  # how far an offer's log odds may exceed the judge's that it is offered at all
_RULED_OUT = 25.0  # the cost, in log odds, of each word of a span that is not on offer


@cache
def _weights() -> tuple[np.ndarray, ...]:
    saved = srsly.read_json(WEIGHTS)
    hidden = [saved["signs"][name] for name in Signs._fields]
    return tuple(map(np.array, (hidden, saved["bias"], saved["output"], saved["output_bias"])))


def _log_odds(offers: Sequence[Offer]) -> np.ndarray:
    hidden, bias, output, output_bias = _weights()
    states = np.maximum(np.array([offer.signs for offer in offers]) @ hidden + bias, 0)
    ceilings = [logit(math.exp(offer.signs.offered), -6, 20) + _LEEWAY for offer in offers]
    return np.minimum(states @ output + output_bias, ceilings) + [offer.learnt for offer in offers]


class Answers:
    """Gives each expected slot its answer, with the probability that it is one.

    control_words: Words and phrases that are never an answer.
    """

    def __init__(self, fit: SlotFit, control_words: Sequence[str]) -> None:
        self.fit = fit
        self.control = {"control": ValueList(control_words)} if control_words else {}

    def __call__(self, query: PlannedQuery) -> None:
        is_expecting = any(column.expected for column in query.columns)
        if not is_expecting or len(query.texts) > LONGEST_REPLY:
            return
        verdict, controls = self.judge(query)
        offers = [
            offer
            for offer in self.offers(query, verdict)
            if offer.signs.listed or controls.isdisjoint(range(offer.start, offer.end))
        ]
        _doubt_other_slots(query, verdict)
        _give_probabilities(query, _choose(offers))

    def judge(self, query: PlannedQuery) -> tuple[Verdict, set[int]]:
        """RETURNS: The judge's verdict, and the words that are control words."""
        verdict = load_judge(query.doc.lang_)(query.texts)
        spans = find_values(query.doc, self.control).get("control", ()) if self.control else ()
        controls = {t for start, end in spans for t in range(start, min(end, len(query.texts)))}
        for t in controls:
            verdict.roles[t] = np.arange(len(verdict.roles[t])) == TALK
        return verdict, controls

    def offers(self, query: PlannedQuery, verdict: Verdict) -> list[Offer]:
        # The probabilities must be of the paths that will be left.
        close_slots(query)
        apply_pins(query)
        return find_offers(query, verdict, self.fit)


def _doubt_other_slots(query: PlannedQuery, verdict: Verdict) -> None:
    """`hold on` is no song, and `not Paris` no city, whichever slot was asked for."""
    belief = np.maximum(1 - verdict.roles[:, TALK] - verdict.roles[:, REFUSED], 1e-3)
    query.lattice.emissions[:, 1:] += (_DOUBT * query.temperature * np.log(belief))[:, None]


def _choose(offers: Sequence[Offer]) -> dict[Range, dict[int, float]]:
    """The best spans that do not overlap, each with its probability in each column."""
    if not offers:
        return {}
    odds = np.exp(_log_odds(offers).clip(-20, 7)).tolist()
    ranked = sorted(zip(odds, offers, strict=True), key=lambda pair: -pair[0])
    chosen: dict[Range, dict[int, float]] = {}
    for _, (start, end, *_) in ranked:
        if all(end <= first or last <= start for first, last in chosen):
            # Offers that share a word cannot both be right, so their odds compete.
            rivals = [(own, o) for own, o in ranked if o.start < end and start < o.end]
            total = 1 + sum(own for own, _ in rivals)
            same = {o.column: own / total for own, o in rivals if (o.start, o.end) == (start, end)}
            chosen[start, end] = same
    return chosen


def _give_probabilities(query: PlannedQuery, chosen: dict[Range, dict[int, float]]) -> None:
    """Leave the expected columns only the chosen spans, and give each its probability."""
    emissions, rows = query.lattice.emissions, [(*s, c) for s, own in chosen.items() for c in own]
    _leave_only(query, rows)
    # Spans side by side pull on each other a little, which a second round takes in.
    for _ in range(min(len(rows), 2)):
        found = dict(zip(rows, span_probabilities(query.path_sums(), np.array(rows)), strict=True))
        for (start, end), wanted in chosen.items():
            now = {column: found[start, end, column] for column in wanted}
            shift = logit(sum(wanted.values()), -30, 30) - logit(sum(now.values()), -30, 30)
            for column, chance in wanted.items():
                share = chance / sum(wanted.values()) * sum(now.values()) / max(now[column], 1e-300)
                emissions[start, 1 + column] += query.temperature * (shift + np.log(share))


def _leave_only(query: PlannedQuery, spans: Sequence[tuple[int, int, int]]) -> None:
    """Score these spans of the expected columns as the best other tag, and others far below.

    Nothing is forbidden, since a required slot must stay possible.
    """
    emissions, k = query.lattice.emissions, len(query.columns)
    is_expected = [column.expected for column in query.columns]
    level = emissions[:, ~np.array([False, *is_expected, *is_expected])].max(axis=1)
    level[np.isinf(level)] = 0
    for column in np.flatnonzero(is_expected).tolist():
        begins, insides, ends = np.full((3, len(level)), _RULED_OUT * query.temperature, "f")
        for start, end, own in spans:
            if own == column:
                begins[start] = insides[start + 1 : end] = ends[end - 1] = 0
        for tag, costs in ((1 + column, begins), (1 + k + column, insides)):
            np.copyto(emissions[:, tag], level - costs, where=np.isfinite(emissions[:, tag]))
        query.lattice.ends[:, column] -= ends
