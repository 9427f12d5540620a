"""Every lattice algorithm against enumeration. The oracle shares no code with the kernels."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_domainless.crf.training import loss_and_gradient
from spacy_domainless.lattice import edits
from spacy_domainless.lattice.layout import Lattice
from spacy_domainless.lattice.marginals import enter_weights, path_sums, span_probabilities
from spacy_domainless.lattice.rules import Rule, decode

quick = settings(deadline=None, derandomize=True, max_examples=150)


def random_lattice(seed, n, k):
    rng = np.random.default_rng(seed)
    shapes = [(n, 2 * k + 1), (n, k), (2 * k + 1, k + 1), (2 * k + 1,)]
    return Lattice(*(rng.normal(0, 2, shape).astype(np.float32) for shape in shapes))


def every_reading(lattice):
    """The score of each legal path, by its spans."""
    n, k = lattice.ends.shape
    found = {}
    for path in itertools.product(range(2 * k + 1), repeat=n):
        score, spans = 0.0, []
        for t, tag in enumerate(path):
            score += float(lattice.emissions[t, tag])
            if tag > k:
                if t == 0 or path[t - 1] not in (tag, tag - k):
                    break
                score += float(lattice.extend[path[t - 1]])
                spans[-1][1] = t + 1
            else:
                score += float(lattice.enter[path[t - 1], tag]) if t else 0.0
                spans += [[t, t + 1, tag - 1]] if tag else []
        else:
            score += sum(float(lattice.ends[end - 1, column]) for _, end, column in spans)
            if score > -math.inf:
                found[tuple(map(tuple, spans))] = score
    return found


def n_broken(spans, rules):
    counts = [sum(column in rule.columns for *_, column in spans) for rule in rules]
    return sum(
        (rule.required and count == 0) or (rule.unique and count > 1)
        for rule, count in zip(rules, counts, strict=True)
    )


@st.composite
def problems(draw):
    """A lattice under a random mix of edits, what the edits should leave, and some rules."""
    n, k = draw(st.integers(1, 4)), draw(st.integers(1, 3))
    lattice = random_lattice(draw(st.integers(0, 2**32)), n, k)
    columns = st.integers(0, k - 1)
    ranges = st.integers(0, n - 1).flatmap(lambda s: st.tuples(st.just(s), st.integers(s + 1, n)))
    for column, span in draw(st.lists(st.tuples(columns, ranges), max_size=2)):
        edits.favour_spans(lattice, column, [(span, 3.0)])
    readings = every_reading(lattice)
    closed = draw(st.none() | columns)
    if closed is not None:
        allowed = [*edits.separate_overlaps(draw(st.lists(ranges, max_size=3))), []][0]
        edits.close_column(lattice, closed, allowed)
        readings = {
            spans: score
            for spans, score in readings.items()
            if all((start, end) in allowed for start, end, column in spans if column == closed)
        }
    for span in [*edits.separate_overlaps(draw(st.lists(ranges, max_size=2))), []][0]:
        takers = sorted(draw(st.sets(columns, min_size=1)) - {closed})
        if takers:
            edits.pin_span(lattice, span, takers)
            readings = {
                spans: score
                for spans, score in readings.items()
                if any((*span, column) in spans for column in takers)
            }
    rule = st.builds(Rule, st.sets(columns).map(tuple), st.booleans(), st.booleans())
    return lattice, readings, draw(st.lists(rule, max_size=4))


@quick
@given(problems(), st.integers(1, 12))
def test_n_best_are_the_best_of_those_that_break_fewest_rules(problem, n_best):
    lattice, readings, rules = problem
    fewest = min(n_broken(spans, rules) for spans in readings)
    best = {spans: score for spans, score in readings.items() if n_broken(spans, rules) == fewest}
    found, scores, broken = decode(lattice, rules, n_best)
    found = [tuple(map(tuple, spans.tolist())) for spans in found]
    assert len(set(found)) == len(found) == min(n_best, len(best))
    assert scores == pytest.approx(sorted(best.values(), reverse=True)[:n_best], abs=1e-4)
    assert scores == pytest.approx([best[spans] for spans in found], abs=1e-4)
    assert len(broken) == fewest


@quick
@given(problems(), st.sampled_from([1.0, 2.5]))
def test_partition_function_and_span_probabilities(problem, temperature):
    lattice, readings, _ = problem
    n, k = lattice.ends.shape
    weights = {spans: math.exp(score / temperature) for spans, score in readings.items()}
    total = sum(weights.values())
    sums = path_sums(lattice, enter_weights(lattice.enter, temperature), temperature)
    assert sums.log_total == pytest.approx(math.log(total), abs=1e-4)
    spans = [(s, e, c) for s in range(n) for e in range(s + 1, n + 1) for c in range(k)]
    wanted = [sum(w for reading, w in weights.items() if span in reading) / total for span in spans]
    assert span_probabilities(sums, np.array(spans)) == pytest.approx(wanted, abs=1e-5)
    assert (sums.forward * sums.backward).sum(axis=1) == pytest.approx(np.ones(n))


@pytest.mark.parametrize("gold", [[1, 3, 0, 2], [0, -1, -1, 2], [1, -1, -1, 0], [-1, -1, -1, -1]])
def test_crf_gradient_matches_finite_differences(gold):
    lattice, gold = random_lattice(0, 4, 2), np.array(gold)
    _, gradient = loss_and_gradient(lattice, gold, 1.5)
    for name in ("emissions", "enter", "extend"):
        array = getattr(lattice, name)
        for cell in np.ndindex(array.shape):
            losses, old = [], array[cell]
            for step in (0.01, -0.01):
                array[cell] = old + step
                losses.append(loss_and_gradient(lattice, gold, 1.5)[0])
            array[cell] = old
            slope = (losses[0] - losses[1]) / 0.02
            assert getattr(gradient, name)[cell] == pytest.approx(slope, abs=1e-3)


def test_a_pooled_column_has_the_summed_probability_of_its_members():
    lattice = random_lattice(1, 1, 3)
    pooled = edits.pool_columns(lattice, [[0, 2], [1]])
    odds = np.exp(lattice.emissions[0])
    assert np.exp(pooled.emissions[0, :3]) == pytest.approx([odds[0], odds[1] + odds[3], odds[2]])


def test_too_many_rules_are_refused():
    lattice = random_lattice(0, 30, 20)
    lattice.emissions[:, 0] += 100
    with pytest.raises(ValueError, match="Too much work to decode 20"):
        decode(lattice, [Rule((column,), True, False) for column in range(20)])


def test_rules_that_the_best_path_obeys_do_not_count_against_the_limit():
    lattice = random_lattice(0, 30, 20)
    lattice.emissions[:, 0] += 100
    (spans,), _, broken = decode(lattice, [Rule((column,), False, True) for column in range(20)])
    assert not len(spans) and not broken
