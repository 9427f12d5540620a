"""The best paths of a lattice, in step with an automaton that counts spans.

`moves[state, column]` is the state after a span of that column begins, or -1 if none may. Paths
start in state 0, and `unmet[state]` is the number of rules broken by ending there. Without rules
there is one state. Of paths that tie, the one with the lower state and tag, from the end, wins.
"""

import numpy as np

from ..kernels.jit import inlined, kernel
from .layout import Lattice, column_of


@inlined
def _end_score(ends: np.ndarray, t: int, tag: int) -> float:
    return ends[t, column_of(tag, ends.shape[1])] if tag else 0.0


@inlined
def _larger(new: float, old: float) -> float:
    """Adding zero keeps the compiler from storing only when `new` wins, which is far slower."""
    return (new if new > old else old) + 0.0


@inlined
def _top(scores: np.ndarray, sign: float) -> int:
    """The place of the first highest score or, with a sign of -1, of the first lowest."""
    top = 0
    for i in range(len(scores)):
        top = i if sign * scores[i] > sign * scores[top] else top
    return top


@inlined
def _enter_states(entered: np.ndarray, before: np.ndarray, enter: np.ndarray, end: float) -> None:
    for tag in range(len(enter)):
        step, row = end + enter[tag], entered[tag]
        for state in range(len(row)):
            row[state] = _larger(before[state] + step, row[state])


@inlined
def _emit(
    best: np.ndarray,
    t: int,
    entered: np.ndarray,
    emissions: np.ndarray,
    extend: np.ndarray,
    moves: np.ndarray,
) -> None:
    """Fill `best[t]`, given the best ways to enter O and each B tag from each state."""
    n_states, k = moves.shape
    outside = best[t, 0]
    for state in range(n_states):
        outside[state] = entered[0, state] + emissions[0]
    for column in range(k):
        begin, inside = 1 + column, 1 + k + column
        begun, continued, score = best[t, begin], best[t, inside], emissions[begin]
        for state in range(n_states):
            begun[state] = continued[state] = -np.inf
        for state in range(n_states):
            if moves[state, column] >= 0:
                after = np.uint64(moves[state, column])
                begun[after] = _larger(entered[begin, state] + score, begun[after])
        from_begin, from_inside = best[t - 1, begin], best[t - 1, inside]
        first, later, score = extend[begin], extend[inside], emissions[inside]
        for state in range(n_states if t else 0):
            one, other = from_begin[state] + first, from_inside[state] + later
            continued[state] = _larger(one, other) + score


@kernel
def _best_prefixes(lattice: Lattice, moves: np.ndarray) -> np.ndarray:
    """Cell `[t, tag, state]` holds the best score of the paths that reach it."""
    emissions, ends, enter, extend = lattice
    (n_tokens, n_tags), (n_states, k) = emissions.shape, moves.shape
    best = np.empty((n_tokens, n_tags, n_states))
    entered = np.empty((k + 1, n_states))
    flat = entered.reshape(-1)
    for t in range(n_tokens):
        entered[:] = -np.inf
        if t == 0:
            entered[:, 0] = 0.0
        for prev in range(n_tags if t else 0):
            end = _end_score(ends, t - 1, prev)
            # The same maximum in two loop orders: the longer loop goes inside, to vectorize.
            if n_states == 1:
                left = best[t - 1, prev, 0] + end
                for tag in range(k + 1):
                    flat[tag] = _larger(left + enter[prev, tag], flat[tag])
            else:
                _enter_states(entered, best[t - 1, prev], enter[prev], end)
        _emit(best, t, entered, emissions[t], extend, moves)
    return best


@kernel
def best_paths(
    lattice: Lattice, moves: np.ndarray, unmet: np.ndarray, n_best: int
) -> tuple[np.ndarray, np.ndarray]:
    """Up to `n_best` distinct paths that break the fewest rules, best first, and their scores.

    Each path is traced back from the place where it leaves an earlier one. The turns that a trace
    passes by are the candidates for the next path.
    """
    _, ends, enter, extend = lattice
    best = _best_prefixes(lattice, moves)
    n_tokens, n_tags, n_states = best.shape
    k = n_tags // 2
    fewest = unmet[0]
    for broken in unmet:
        fewest = max(fewest, broken)
    for state in range(n_states):
        for tag in range(n_tags):
            if best[-1, tag, state] + _end_score(ends, n_tokens - 1, tag) > -np.inf:
                fewest = min(fewest, unmet[state])

    paths = np.zeros((n_best, n_tokens), np.int64)
    scores = np.empty(n_best)
    turns = np.zeros((n_best, 4), np.int64)  # path left, token, tag, state
    turn_scores = np.full(n_best, -np.inf)
    options = np.empty((n_tags * n_states, 2), np.int64)
    option_scores = np.empty(n_tags * n_states)
    t, tag, state = n_tokens, 0, 0
    for rank in range(n_best):
        if rank:
            turn = _top(turn_scores, 1.0)
            if turn_scores[turn] == -np.inf:
                return paths[:rank], scores[:rank]
            t, tag, state = turns[turn, 1], turns[turn, 2], turns[turn, 3]
            for later in range(t + 1, n_tokens):
                paths[rank, later] = paths[turns[turn, 0], later]
            paths[rank, t] = tag
            scores[rank], turn_scores[turn] = turn_scores[turn], -np.inf
        while t > 0:
            count = top = 0
            for before in range(n_states):
                if t == n_tokens:
                    reaches = unmet[before] == fewest
                else:
                    reaches = (moves[before, tag - 1] if 0 < tag <= k else before) == state
                if not reaches:
                    continue
                continues = tag > k
                for prev in range(tag - k, tag + 1, k) if continues else range(0, n_tags, 1):
                    score = best[t - 1, prev, before]
                    if continues:
                        score += extend[prev]
                    else:
                        score += _end_score(ends, t - 1, prev)
                        score += enter[prev, tag] if t < n_tokens else 0.0
                    options[count, 0], options[count, 1] = prev, before
                    option_scores[count] = score
                    top = count if score > option_scores[top] else top
                    count += 1
            if t == n_tokens:
                scores[0] = option_scores[top]
            t -= 1
            if rank + 1 < n_best:
                worst = _top(turn_scores, -1.0)
                for option in range(count):
                    score = scores[rank] - (option_scores[top] - option_scores[option])
                    if option != top and score > turn_scores[worst]:
                        turn_scores[worst] = score
                        turns[worst, 0], turns[worst, 1] = rank, t
                        turns[worst, 2], turns[worst, 3] = options[option, 0], options[option, 1]
                        worst = _top(turn_scores, -1.0)
            tag, state = options[top, 0], options[top, 1]
            paths[rank, t] = tag
    return paths, scores
