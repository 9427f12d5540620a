"""Choosing among spans that overlap."""

from bisect import bisect_right
from collections.abc import Mapping


def best_cover(merits: Mapping[tuple[int, int], float]) -> list[tuple[int, int]]:
    """The spans without overlap whose merits have the highest sum, in order."""
    if len(merits) < 2:
        return list(merits)
    spans = sorted(merits, key=lambda span: span[::-1])
    ends = [end for _, end in spans]
    # `totals[i]` is the best sum of any of the first i spans.
    totals = [0.0]
    for span in spans:
        totals.append(max(totals[-1], totals[bisect_right(ends, span[0])] + merits[span]))
    chosen, i = [], len(spans)
    while i:
        if totals[i] > totals[i - 1]:
            chosen.append(spans[i - 1])
            i = bisect_right(ends, spans[i - 1][0])
        else:
            i -= 1
    return chosen[::-1]
