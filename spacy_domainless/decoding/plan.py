"""From a Doc's attributes, its domain and the predicted schema to the columns of its lattice."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from spacy.tokens import Doc
from spacy.util import filter_spans

from ..components.attributes import KEYS, PINS, PREDICTION
from ..learning.annotation import Label
from ..schema.domains import Domain, make_domain
from ..schema.labels import Labels, nearest_name, unknown_name
from ..schema.values import Declared, Range, ValueList, find_values

_NO_DOMAIN = make_domain()
_NAMES = {key: name for name, key in KEYS.items()}
PRUNED_LOGIT = -7.0  # for a slot that the predictor left out, but a listed value brings back


@dataclass(slots=True)
class Column:
    """One label of the output. An alias has several trained labels behind it, and a slot without
    examples has none.
    """

    label: Label
    trained: Sequence[int]
    logit: float = 0.0
    expected: bool = False
    closed: bool = False
    matches: list[Range] = field(default_factory=list)


class Details(NamedTuple):
    """Everything about a query beyond its permitted set. Ranges count words."""

    columns: list[Column]
    pins: list[tuple[Range, list[int]]]  # each with the columns that may take it
    rules: list[tuple[str, tuple[int, ...], bool]]  # name, columns, required (or else unique)
    lists: Mapping[str, ValueList]
    n_best: int


@dataclass(slots=True)
class Constraints:
    labels: Sequence[int]  # the trained labels to score
    logits: Sequence[float] | None  # the predictor's, for each label; None if it has no say
    details: Details | None  # None if the best path among `labels` is the answer


class Resolver:
    """Resolves constraints for one state of a tagger."""

    def __init__(
        self, labels: Labels, domains: Mapping[str, Domain], declared: Declared, intersect: bool
    ) -> None:
        self.labels, self.domains, self.declared = labels, domains, declared
        self.intersect = intersect
        self.everything = Constraints(labels.trained, None, None)
        self._unpredictable: dict[str, list[str]] = {}
        # The predictor's list of slots, once it is known to name each label, one for one.
        self._same_slots: str | None = None
        self._number = labels.slot_numbers.__getitem__

    def resolve(
        self, doc: Doc, patterns: Mapping[str, list[Range]], detailed: bool = False
    ) -> Constraints:
        """Decide what may be tagged in a Doc. The caller always wins.

        patterns: Where the declared patterns match.
        detailed: Give `details` even if they add nothing.
        """
        data, labels = doc.user_data, self.labels
        prediction = data.get(PREDICTION)
        has_pins = PINS in doc.spans.data and len(doc.spans[PINS]) > 0
        is_bare = len(data) == (prediction is not None) and not (has_pins or detailed)
        if is_bare and self.declared.is_empty:
            if prediction is None:
                return self.everything
            if prediction[2] is self._same_slots:
                return Constraints(list(map(self._number, prediction[0])), prediction[1], None)
            return self._only(*self._predicted(prediction))

        given: dict[str, Any] = {
            _NAMES[key]: value for key, value in data.items() if key in _NAMES and value is not None
        }
        domain = self._domain(given.get("domain"))
        aliases = domain["aliases"]
        pins = _word_pins(doc) if has_pins else []
        permitted = given.get("permitted_slots", domain["slots"] if "domain" in given else None)
        required: Any = given.get("required_slots", domain["required"])
        unique: Any = given.get("unique_slots", domain["unique"])
        expected = given.get("expected_slots", ())
        self._check_names(given, aliases, [name for _, name in pins])

        lists = {name: ValueList(listed) for name, listed in given.get("slot_values", {}).items()}
        is_listing = lists or not self.declared.is_empty
        matches = self._matches(doc, lists, patterns, aliases) if is_listing else {}
        wanted = [*required, *expected, *(name for _, name in pins)]
        names: Sequence[str] = permitted or ()
        logits: Sequence[float] | None = None
        if prediction and (permitted is None or self.intersect):
            names, logits = self._predicted(prediction)
            names, logits = [*names, *matches], [*logits, *[PRUNED_LOGIT] * len(matches)]
        elif permitted is None:
            names = labels.slots

        closed = [*given.get("closed_slots", ()), *self.declared.closed]
        n_best = given.get("n_best", 1)
        has_details = wanted or unique or matches or closed or aliases or n_best > 1 or detailed
        if not has_details and (permitted is None or logits is None):
            return self._only(names, logits)

        columns: dict[Label, Column] = {}
        for name in [*names, *wanted] if permitted is None else permitted:
            for label, trained in self._labels_named(name, aliases):
                columns.setdefault(label, Column(label, trained))
        listed = list(columns.values())
        if logits is not None:
            listed = self._apply_prediction(listed, names, logits, wanted)
        places = _places(listed)
        for name in required:
            if name not in places:
                raise ValueError(
                    f"constrained_slot_tagger: slot {name!r} is required, but the permitted set "
                    f"{list(permitted or ())} forbids it. Permit it, or do not require it."
                )
        for column in listed:
            own = _names_of(column.label)
            column.expected = any(name in expected for name in own)
            column.matches = [span for name in own for span in matches.get(name, ())]
            is_asked_for = column.expected or any(name in required for name in own)
            column.closed = any(name in closed for name in own) or not (
                column.trained or is_asked_for
            )
        rules = [
            (name, tuple(places[name]), is_required)
            for group, is_required in ((required, True), (unique, False))
            for name in dict.fromkeys(group)
            if name in places
        ]
        kept_pins = _without_overlaps(doc, [(span, name) for span, name in pins if name in places])
        details = Details(
            listed, [(span, places[name]) for span, name in kept_pins], rules, lists, n_best
        )
        scored = list(dict.fromkeys(number for column in listed for number in column.trained))
        return Constraints(scored, None if logits is None else [0.0] * len(scored), details)

    def _domain(self, name: str | None) -> Domain:
        if name is not None and name not in self.domains:
            raise unknown_name("domain", name, "doc._.domain", self.domains)
        return _NO_DOMAIN if name is None else self.domains[name]

    def _predicted(self, prediction: Sequence[Any]) -> tuple[Sequence[str], Sequence[float]]:
        """The predicted slots, and those that the predictor cannot speak for."""
        names, logits, known = prediction
        others = self._unpredictable.get(known)
        if others is None:
            lines = set(known.split("\n"))
            others = [slot for slot in self.labels.slots if slot not in lines]
            self._unpredictable = {known: others}
            if (
                not others
                and len(lines) == len(self.labels.trained) == len(self.labels.labels)
                and not self.labels.has_roles
            ):
                self._same_slots = known
        return ([*names, *others], [*logits, *[0.0] * len(others)]) if others else (names, logits)

    def _only(self, names: Sequence[str], logits: Sequence[float] | None) -> Constraints:
        named = self.labels.trained_named
        numbers = [number for name in names for number in named.get(name, ())]
        if logits is None:
            return Constraints(sorted(set(numbers)), None, None)
        if self.labels.has_roles or len(numbers) != len(names):
            pairs = zip(names, logits, strict=True)
            logits = [logit for name, logit in pairs for _ in named.get(name, ())]
        return Constraints(numbers, logits, None)

    def _check_names(self, given: Mapping[str, Any], aliases: Mapping, pinned: list[str]) -> None:
        """A pin may bring a slot of its own, unless its name looks like a slip of the pen."""
        known = self.labels.named
        for name in set(pinned):
            is_new = name not in known and name not in aliases
            if is_new and (not name or nearest_name(name, known, cutoff=0.85)):
                error = unknown_name("slot", name, f"doc.spans[{PINS!r}]", known)
                raise ValueError(f"{error} To pin a new slot of this name, call `add_label`.")
        for attribute, names in given.items():
            for name in names if "slot" in attribute else ():
                if name not in known and name not in aliases and name not in pinned:
                    raise unknown_name("slot", name, attribute, [*known, *aliases])

    def _labels_named(self, name: str, aliases: Mapping) -> list[tuple[Label, Sequence[int]]]:
        labels = self.labels
        if name in aliases:
            pooled = {number for member in aliases[name] for number in labels.trained_named[member]}
            return [((name, None), sorted(pooled))]
        if name not in labels.named:
            return [((name, None), [])]
        return [(labels.labels[n], [n] if labels.counts[n][0] else []) for n in labels.named[name]]

    def _matches(
        self,
        doc: Doc,
        lists: dict[str, ValueList],
        patterns: Mapping[str, list[Range]],
        aliases: Mapping,
    ) -> dict[str, list[Range]]:
        """The caller's list for a slot replaces all that was declared for it."""
        every = {**self.declared.lists, **lists}
        found = find_values(doc, every) if every else {}
        for name, spans in patterns.items():
            if name not in lists:
                found.setdefault(name, []).extend(spans)
        for alias in aliases.keys() - lists.keys():
            if pooled := [span for member in aliases[alias] for span in found.get(member, ())]:
                found[alias] = pooled
        slots = (self.labels.named, aliases, lists)  # a pattern's name need not be a slot's
        return {name: found[name] for name in found if any(name in known for known in slots)}

    def _apply_prediction(
        self,
        columns: list[Column],
        names: Sequence[str],
        logits: Sequence[float],
        wanted: list[str],
    ) -> list[Column]:
        """Give columns their logits, and drop those that nothing speaks for."""
        predicted = dict(zip(reversed(names), reversed(logits), strict=True))
        kept = []
        for column in columns:
            own = _names_of(column.label)
            behind = [self.labels.labels[number][0] for number in column.trained]
            found = [predicted[name] for name in (*own, *behind) if name in predicted]
            if any(name in wanted for name in own):
                found.append(0.0)
            if found:
                column.logit = max(found)
                kept.append(column)
        return kept


def _names_of(label: Label) -> tuple[str, ...]:
    slot, role = label
    return (slot,) if role is None else (slot, f"{slot}:{role}")


def _places(columns: Iterable[Column]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place, column in enumerate(columns):
        for name in _names_of(column.label):
            places.setdefault(name, []).append(place)
    return places


def _word_pins(doc: Doc) -> list[tuple[Range, str]]:
    positions = [token.i for token in doc if not token.text.isspace()]
    pins = [
        ((bisect_left(positions, pin.start), bisect_left(positions, pin.end)), pin.label_)
        for pin in doc.spans[PINS]
    ]
    return [((start, end), name) for (start, end), name in pins if start < end]


def _without_overlaps(doc: Doc, pins: list[tuple[Range, str]]) -> list[tuple[Range, str]]:
    """Of pins that overlap, the longest stays, and then the first."""
    names = dict(reversed(pins))
    kept = filter_spans(doc[start:end] for start, end in names)
    return [((span.start, span.end), names[span.start, span.end]) for span in kept]
