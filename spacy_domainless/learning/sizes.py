"""Every default that depends on the number of training queries."""

import math

PRESET_QUERIES = 12_000  # the size of corpus for which a preset states `max_steps`
FEWEST_TO_HOLD_OUT = 1000  # with fewer, holding some out costs more than calibration gains


def step_share(n_queries: int) -> float:
    """Scale a preset's `max_steps`. More data needs more steps, but fewer passes."""
    ratio = n_queries / PRESET_QUERIES
    return min(max(0.06, ratio**0.5, ratio**0.8), 8.0)


def held_out_share(n_queries: int) -> float:
    """Give the share of the queries that is set aside when there is no dev data."""
    return min(0.15, 1500 / n_queries) if n_queries >= FEWEST_TO_HOLD_OUT else 0.0


def rehearsal_share(n_queries: int) -> float:
    """Give the share that a trial run holds out, on data too small to lose any from the real run.

    With very few queries it is 0: their scores would say less than the default temperatures do.
    """
    return 0.3 if 80 <= n_queries < FEWEST_TO_HOLD_OUT else 0.0


def schema_threshold(n_queries: int) -> float:
    """Give the probability that keeps a slot. On less data, true slots look unlikely more often."""
    return 0.005 * min(1.0, n_queries / 10_000) ** 2


def schema_trust(n_queries: int) -> float:
    """Scale `schema_weight`. A predictor that has seen few queries should not sway the tagger."""
    return min(1.0, n_queries / 5000)


def dense_trust(n_queries: int) -> float:
    """Scale `dense_share` for an encoder that starts from nothing, which needs much data."""
    return min(1.0, (n_queries / 10_000) ** 0.15)


def unfitted_temperatures(n_queries: int) -> tuple[float, float]:
    """Give the temperatures of a narrow and of a wide lattice. More data makes a model too sure."""
    wide = min(2.3, max(1.45, 0.5 * n_queries**0.175))
    return 1.1 * wide, wide


def invented_share(n_queries: int) -> float:
    """Give the share of rare names that training replaces. Small data lacks most real values."""
    return 0.8 * max(0.0, 1 - n_queries / 3000)


def frozen_outside_cost(n_queries: int) -> float:
    """Give a further cost of O, since a head on frozen states finds too few slots."""
    return min(max(1.5 * math.log(1500 / max(n_queries, 1)), 1.5), 3.0)


def description_weight(n_spans: int) -> float:
    """Weigh the slot network's scores for a label that training has had so many times."""
    return min(max((30 - n_spans) / 20, 0.0), 1.0)
