"""A bottom-up chart parser. It knows nothing of any language or kind of quantity."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

# What the finder may do with a match. A resolver, which is given its span, ignores these.
SURE = 1  # It is a quantity wherever it stands. A match is sure if any part is.
GIVEN = 2  # It is never looked for. A match has this if any part does.
OPEN = 4  # It ends in a number that may count the next word. A match has this from its last part.

# No quantity has more words, so that parsing takes linear time.
MOST_WORDS = 24


class Edge(NamedTuple):
    """A reading of the words from `start` up to `end`. The cheaper of two is the likelier."""

    start: int
    end: int
    category: str
    value: Any
    cost: float = 0
    flags: int = 0


class Rule(NamedTuple):
    """`build` takes the parts' values, less any None, and returns a value or None to refuse.

    A rule without `build` has `constant` as its value.
    """

    category: str
    build: Callable[..., Hashable] | None
    constant: Hashable = None
    cost: float = 0
    flags: int = 0


@dataclass(slots=True)
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    rules: list[Rule] = field(default_factory=list)


class Parser:
    """Rules, in a trie of their patterns."""

    def __init__(self, rules: Iterable[tuple[Sequence[str], Rule]]) -> None:
        self._root = _Node()
        self._begun_by: dict[str, set[str]] = defaultdict(set)
        self._begins: dict[str, frozenset[str]] = {}
        self.symbols: set[str] = set()
        for pattern, rule in rules:
            node = self._root
            for symbol in pattern:
                node = node.following.setdefault(symbol, _Node())
            node.rules.append(rule)
            self._begun_by[pattern[0]].add(rule.category)
            self.symbols.update(pattern)

    def parse(self, terminals: Iterable[tuple], n_words: int, wanted: Container[str]) -> list[Edge]:
        """Every edge of the wanted categories, each at its lowest cost.

        terminals: The edges that single words make, which may be plain tuples.
        """
        ending: list[list[Any]] = [[] for _ in range(n_words + 1)]
        can_begin: list[set[str]] = [set() for _ in range(n_words + 1)]
        for terminal in terminals:
            ending[terminal[1]].append(terminal)
            can_begin[terminal[0]] |= self._closure(terminal[2])
        # At each position, the rules that are matched up to it.
        waiting: list[list[Any]] = [[(self._root, i, (), 0, 0)] for i in range(n_words + 1)]
        costs: dict[tuple[Any, ...], float] = {}
        for end, agenda in enumerate(ending):
            ahead, waiting_here = can_begin[end], waiting[end]
            # The agenda grows as it is read.
            for middle, _, category, value, own_cost, own_flags in agenda:
                key = (middle, end, category, value, own_flags)
                if costs.get(key, 1e9) <= own_cost:
                    continue
                costs[key] = own_cost
                for node, start, values, cost, flags in waiting[middle]:
                    if category not in node.following or end - start > MOST_WORDS:
                        continue
                    node = node.following[category]
                    values = values if value is None else (*values, value)
                    cost, flags = cost + own_cost, flags & ~OPEN | own_flags
                    if not ahead.isdisjoint(node.following):
                        waiting_here.append((node, start, values, cost, flags))
                    for name, build, made, added_cost, added_flags in node.rules:
                        if build is None or (made := build(*values)) is not None:
                            edge = (start, end, name, made, cost + added_cost, flags | added_flags)
                            agenda.append(edge)
        kept = ((key, cost) for key, cost in costs.items() if key[2] in wanted)
        return [Edge._make((*key[:4], cost, key[4])) for key, cost in kept]

    def _closure(self, symbol: str) -> frozenset[str]:
        """The symbol, and every category that can begin with it."""
        if symbol not in self._begins:
            found, pending = {symbol}, [symbol]
            while pending:
                new = self._begun_by.get(pending.pop(), set()) - found
                found |= new
                pending += new
            self._begins[symbol] = frozenset(found)
        return self._begins[symbol]
