"""What the grammar's matches say about the slots that have a shipped resolver.

For a slot that examples have taught, a match raises the model's own odds and keeps the span whole.
For any other, the match takes the place of O, and yields only to a slot that has held its like.
"""

from collections import defaultdict

import numpy as np

from ...lattice.edits import Range
from ...lattice.marginals import PathSums
from ..plan import QuantityMatch
from ..query import PlannedQuery

_RULE_LEAD = 5.0  # of a rule's slot over O at each word, in log odds
# The odds of a match blend the model's with those that the examples' matches had. With this many
# examples the two count alike.
_EVEN_EXAMPLES = 40
_EXAMPLES_WEIGHT = 1.5
_LOWEST_ODDS = -12.0  # A model's doubt grows with each unseen word, but says no more than this.


def favour_quantities(query: PlannedQuery) -> None:
    taught: dict[Range, dict[int, QuantityMatch]] = defaultdict(dict)
    ruled: dict[Range, dict[int, QuantityMatch]] = defaultdict(dict)
    for i, column in enumerate(query.columns):
        for match in column.quantities:
            (taught if match.n_examples else ruled)[match.span][i] = match
    if taught:
        _raise_odds(query, taught)
    for span, matches in ruled.items():
        # No rule can tell two slots of one kind apart, but the dialogue may.
        first = min(matches, key=lambda i: not query.columns[i].expected)
        _replace_outside(query, span, first, matches[first].rivals)


def _raise_odds(query: PlannedQuery, taught: dict[Range, dict[int, QuantityMatch]]) -> None:
    """First set the odds of a whole span against a part of it, then those of any against none."""
    lattice, k, temperature = query.lattice, len(query.columns), query.temperature
    # The I tags count too, since the examples may put a word such as `for` in the span.
    tags = {span: [1 + i + n for i in own for n in (0, k)] for span, own in taught.items()}
    terms = {span: max(own.values(), key=lambda m: m.n_examples) for span, own in taught.items()}
    sums = query.path_sums()
    before = after = sums.forward * sums.backward
    longer = [(start, end) for start, end in taught if end - start > 1]
    for start, end in longer:
        whole = sum(_covering(sums, start, end, column) for column in taught[start, end])
        part, match = before[start:end, tags[start, end]].sum(axis=1).max(), terms[start, end]
        odds = _log_odds(whole / max(part, 1e-300))
        cost = (_blend(odds, match.whole_odds, match.n_examples) - odds) * temperature
        for column in taught[start, end]:
            lattice.emissions[start + 1 : end, 1 + column] -= cost
            lattice.ends[start : end - 1, column] -= cost
    if longer:
        sums = query.path_sums()
        after = sums.forward * sums.backward
    for (start, end), match in terms.items():
        own = tags[start, end]
        odds = _log_odds(before[start:end, own].sum(axis=1).max())
        chances = after[start:end, own].sum(axis=1)
        gap = _blend(odds, match.taken_odds, match.n_examples) - _log_odds(chances.max())
        lattice.emissions[start + chances.argmax(), own] += max(gap, 0) * temperature


def _blend(model: float, examples: float, n_examples: int) -> float:
    """Log odds that are never below the model's, and come nearer to them with more examples."""
    share = n_examples / (n_examples + _EVEN_EXAMPLES)
    blend = share * max(model, _LOWEST_ODDS) + (1 - share) * _EXAMPLES_WEIGHT * examples
    return max(model, blend)


def _replace_outside(query: PlannedQuery, span: Range, column: int, rivals: frozenset[str]) -> None:
    """Give a column the scores that O has on a span, and put all but its rivals below them."""
    (start, end), k = span, len(query.columns)
    emissions = query.lattice.emissions[start:end]
    outside = emissions[:, 0].copy()
    beaten = [0]
    for i, other in enumerate(query.columns):
        is_listed = any(first < end and start < last for first, last in other.matches)
        if i == column or not (is_listed or other.label[0] in rivals):
            beaten += (1 + i, 1 + k + i)
    lead = _RULE_LEAD * query.temperature
    emissions[:, beaten] = np.minimum(emissions[:, beaten], outside[:, None]) - lead
    emissions[0, 1 + column], emissions[1:, 1 + k + column] = outside[0], outside[1:]


def _covering(sums: PathSums, start: int, end: int, column: int) -> float:
    """The probability that one span of a column has all of two or more words, and maybe more."""
    begin, inside = 1 + column, 1 + len(sums.extend) // 2 + column
    entering = sums.forward[start, [begin, inside]] @ sums.extend[[begin, inside]]
    staying = sums.emissions[start + 1 : end, inside].prod() * sums.extend[inside] ** (
        end - start - 2
    )
    return entering * staying * sums.backward[end - 1, inside]


def _log_odds(probability: float) -> float:
    return float(np.log(max(probability, 1e-100) / max(1 - probability, 1e-9)))
