"""From a request to a plan. The caller always wins over the prediction."""

from collections.abc import Iterable, Mapping, Sequence

from ..lattice.edits import Range
from ..schema.descriptions import CANNOT_DESCRIBE, as_description
from ..schema.domains import Domain, make_domain
from ..schema.labels import Label, Labels, nearest_name, unknown_name
from .matches import Matches
from .plan import Column, Describing, Plan, SlotRule
from .priors import PRUNED_LOGIT, Priors
from .request import Request

_NO_DOMAIN = make_domain()


class Planner:
    """Plans queries for one state of a tagger."""

    def __init__(
        self,
        labels: Labels,
        domains: Mapping[str, Domain],
        closed: Sequence[str],
        priors: Priors,
        intersect: bool,
        described: Mapping[str, Describing] | None = None,
    ) -> None:
        """closed: The slots that the training data declares closed.
        intersect: Whether the prediction narrows a caller's permitted set.
        described: The labels that the slot network scores. None if there is no such network.
        """
        self.labels, self.domains, self.closed = labels, domains, closed
        self.priors, self.intersect, self.described = priors, intersect, described

    def domain_of(self, request: Request) -> Domain:
        if request.domain is None:
            return _NO_DOMAIN
        if request.domain not in self.domains:
            raise unknown_name("domain", request.domain, "doc._.domain", self.domains)
        return self.domains[request.domain]

    def permitted_by_caller(self, request: Request) -> Sequence[str] | None:
        if request.permitted is None and request.domain is not None:
            return [*self.domain_of(request)["slots"], *request.described]
        return request.permitted

    def descriptions(self, request: Request) -> Mapping[str, Describing]:
        """Give the tagger's described slots, and those that the caller describes for this query."""
        if not request.described:
            return self.described or {}
        if self.described is None:
            raise ValueError(f"constrained_slot_tagger: {CANNOT_DESCRIBE}.")
        for name in filter(self.labels.trained_named.get, request.described):
            raise ValueError(
                f"constrained_slot_tagger: slot {name!r} is trained, so it cannot be described. "
                "Give the described slot another name."
            )
        own = {
            name: Describing(as_description(name, said)) for name, said in request.described.items()
        }
        return {**self.described, **own}

    def check_names(self, request: Request) -> None:
        """Refuse an unknown slot. A pin may bring one, unless its name looks like a slip."""
        known, aliases = self.labels.named, self.domain_of(request)["aliases"]
        if request.described:
            known = {**dict.fromkeys(self.descriptions(request), []), **known}
        pinned = {name for _, name in request.pins}
        for name in pinned - known.keys() - aliases.keys() if pinned else ():
            if not name or nearest_name(name, known, cutoff=0.85):
                error = unknown_name("slot", name, "doc.spans['pinned_slots']", known)
                raise ValueError(f"{error} To pin a new slot of this name, call `add_label`.")
        for attribute, names in (
            ("permitted_slots", request.permitted),
            ("expected_slots", request.expected),
            ("required_slots", request.required),
            ("unique_slots", request.unique),
            ("closed_slots", request.closed),
            ("slot_values", request.values),
        ):
            for name in names or ():
                if name not in known and name not in aliases and name not in pinned:
                    raise unknown_name("slot", name, attribute, [*known, *aliases])

    def plan(self, request: Request, matches: Matches) -> Plan:
        """Decide what may be tagged in a query, and under which rules."""
        self.check_names(request)
        domain, permitted = self.domain_of(request), self.permitted_by_caller(request)
        required = domain["required"] if request.required is None else request.required
        unique = domain["unique"] if request.unique is None else request.unique
        wanted = [*required, *request.expected, *(name for _, name in request.pins)]
        columns = self._columns(request, permitted, wanted, matches)

        places = _places(columns) if required or unique or request.pins else {}
        for name in required:
            if name not in places:
                raise ValueError(
                    f"constrained_slot_tagger: slot {name!r} is required, but the permitted set "
                    f"{list(permitted or ())} forbids it. Permit it, or do not require it."
                )
        closed, expected = {*request.closed, *self.closed}, set(request.expected)
        asked_for = expected.union(required)
        described = self.descriptions(request)
        for column in columns:
            names = column.names
            if described:
                self._describe(column, described, domain["aliases"])
            column.expected = not expected.isdisjoint(names)
            if matches.slots:
                column.matches = [span for name in names for span in matches.slots.get(name, ())]
            column.quantities = matches.quantities.get(column.label[0], ())
            is_open = column.trained or column.described or not asked_for.isdisjoint(names)
            column.closed = not (is_open and closed.isdisjoint(names))
        rules = [
            SlotRule(name, tuple(places[name]), name in required, name in unique)
            for name in dict.fromkeys([*required, *unique])
            if name in places
        ]
        pins = _without_overlaps([pin for pin in request.pins if pin[1] in places])
        placed_pins = [(span, places[name]) for span, name in pins]
        plan = Plan(columns, {}, placed_pins, rules, matches.lists, request.n_best)
        if permitted is None:
            return plan
        return plan._replace(shadows=self.priors.shadows(plan.labels, request.prediction))

    def _describe(
        self, column: Column, described: Mapping[str, Describing], aliases: Mapping
    ) -> None:
        name = column.names[-1]
        if name in aliases:
            untrained = (one for one in aliases[name] if not self.labels.trained_named.get(one))
            column.described = [described[one].description for one in untrained if one in described]
        elif column.trained:
            column.start = described.get(name)
        elif name in described and not self.labels.trained_named.get(name):
            column.described = (described[name].description,)

    def _columns(
        self, request: Request, permitted: Sequence[str] | None, wanted: list[str], matches: Matches
    ) -> list[Column]:
        """Make the columns, with their biases.

        wanted: The slots that the caller has asked for, which no prediction may prune.
        """
        aliases = self.domain_of(request)["aliases"]
        if request.prediction is None or (permitted is not None and not self.intersect):
            offered = (
                [*self.labels.slots, *request.described, *wanted]
                if permitted is None
                else permitted
            )
            columns = self._named_columns(offered, aliases)
            bias = self.priors.caller_bias(len({n for column in columns for n in column.trained}))
            for column in columns:
                column.bias = bias
            return columns

        logits = dict(zip(*self.priors.predicted_slots(request.prediction), strict=True))
        logits.update(dict.fromkeys(request.described, 0.0))
        for name in matches.slots:
            logits.setdefault(name, PRUNED_LOGIT)
        kept = []
        offered = [*logits, *wanted] if permitted is None else permitted
        for column in self._named_columns(offered, aliases):
            names = column.names
            if column.label[0] in aliases:
                names = (*names, *(self.labels.labels[number][0] for number in column.trained))
            found = [logits[name] for name in names if name in logits]
            if wanted and any(name in wanted for name in column.names):
                found.append(0.0)
            if found:
                (column.bias,) = self.priors.schema_biases([max(found)])
                is_vouched_for = wanted or permitted is not None or column.label[0] in matches.slots
                if not is_vouched_for and column.label[0] in request.prediction["slots"]:
                    column.bias -= request.prediction["doubt"]
                kept.append(column)
        return kept

    def _named_columns(self, names: Iterable[str], aliases: Mapping) -> list[Column]:
        labels = self.labels
        trained: dict[Label, Sequence[int]] = {}
        for name in names:
            if name in aliases:
                pooled = {n for member in aliases[name] for n in labels.trained_named[member]}
                trained.setdefault((name, None), sorted(pooled))
            elif name in labels.named:
                for n in labels.named[name]:
                    trained.setdefault(labels.labels[n], [n] if labels.counts[n][0] else [])
            else:
                trained.setdefault((name, None), [])
        return [Column(label, numbers) for label, numbers in trained.items()]


def _places(columns: Iterable[Column]) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    for place, column in enumerate(columns):
        for name in column.names:
            places.setdefault(name, []).append(place)
    return places


def _without_overlaps(pins: list[tuple[Range, str]]) -> list[tuple[Range, str]]:
    """Of pins that overlap, keep the longest, and then the first."""
    kept = []
    taken: set[int] = set()
    for span, name in sorted(pins, key=lambda pin: (pin[0][0] - pin[0][1], pin[0][0])):
        if taken.isdisjoint(range(*span)):
            kept.append((span, name))
            taken.update(range(*span))
    return sorted(kept)
