"""Sample phrases with placeholders, expanded over the values of their types."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from ..conventions import normal_form
from .builtin_types import find_builtin_type, name_as_words
from .declarations import Declarations
from .record import LabelledSpan, Piece, Record

# A template gives at most its share of this many queries, within these bounds. More queries from
# many templates only teach a tagger their few wordings.
_ALL_QUERIES = 600
_MOST_QUERIES = (4, 12)
_LOOKAHEAD = 30  # values that are searched for one that the query does not hold yet


class Placeholder(NamedTuple):
    """A place in a template for any value of a type."""

    slot: str
    type: str
    role: str | None = None


@dataclass
class Template:
    """A phrase that becomes queries once every file's values are known."""

    where: str
    parts: Sequence[Piece | Placeholder]
    intent: str | None = None
    domain: str | None = None
    expected: list[str] | None = None

    @property
    def placeholders(self) -> list[Placeholder]:
        return [part for part in self.parts if isinstance(part, Placeholder)]


def reply_template(where: str, slot: str, type: str) -> Template:
    """The bare answer to a bot that has asked for a slot."""
    return Template(where, [Placeholder(slot, type)], expected=[slot])


def expand_templates(
    items: Sequence[Record | Template], declarations: Declarations, lang: str
) -> Iterator[Record]:
    """The records in order, with each template replaced by its queries. The result is repeatable.

    A placeholder whose type has no value is filled with the words of its name, left unlabelled.
    """
    uses = Counter(
        placeholder.type
        for item in items
        if isinstance(item, Template)
        for placeholder in item.placeholders
    )
    annotated = _annotated_values(items) if uses else {}
    rng = random.Random(0)
    pools = {name: _ValuePool(name, declarations, annotated, lang, rng) for name in uses}
    share = _ALL_QUERIES // max(1, sum(isinstance(item, Template) for item in items))
    most = min(max(share, _MOST_QUERIES[0]), _MOST_QUERIES[1])
    seen = set()
    for item in items:
        if isinstance(item, Record):
            yield item
            continue
        types = [placeholder.type for placeholder in item.placeholders]
        # Enough to show each value of its types once.
        needed = max((ceil(len(pools[name].values) / uses[name]) for name in types), default=1)
        for _ in range(min(max(needed, most // 2), most)):
            record = _fill(item, pools)
            key = (record.text, record.intent, record.domain, *(record.expected or ()))
            if key not in seen:
                seen.add(key)
                yield record


def _annotated_values(items: Sequence[Record | Template]) -> dict[str, list[str]]:
    """For each slot, the values that stand written out in examples and templates."""
    values = defaultdict(list)
    for item in items:
        if isinstance(item, Record):
            for span in item.spans:
                values[span.label].append(item.text[span.start : span.end].strip())
        else:
            for part in item.parts:
                if isinstance(part, Piece) and part.label:
                    values[part.label].append(part.text.strip())
    return values


class _ValuePool:
    """Deals out a type's values, each once before any comes again. Listed values come first."""

    def __init__(
        self,
        type: str,
        declarations: Declarations,
        annotated: dict[str, list[str]],
        lang: str,
        rng: random.Random,
    ) -> None:
        entity, builtin = declarations.entities.get(type), find_builtin_type(type)
        listed = entity.values if entity else {}
        first = list(listed)
        rest = [spelling for spellings in listed.values() for spelling in spellings]
        for slot in sorted(declarations.slots_of_entity[type]):
            rest += annotated.get(slot, ())
        rng.shuffle(first)
        rng.shuffle(rest)
        samples = builtin.samples(lang) if builtin else []
        distinct: dict[str, str] = {}
        for value in filter(str.strip, [*first, *rest]):
            distinct.setdefault(normal_form(value), value)
        self.values = [*distinct.values(), *rng.sample(samples, len(samples))]
        self._generated = set(samples)
        self._meanings = {
            normal_form(spelling): normal_form(value)
            for value, spellings in listed.items()
            for spelling in spellings
        }
        self._rng, self._left = rng, self.values[::-1]

    def meaning(self, value: str) -> str:
        """What a value has in common with its synonyms."""
        return self._meanings.get(normal_form(value), normal_form(value))

    def deal(self, taken: set[str]) -> str:
        """The next value whose meaning is not taken, if one is near. The others keep their turn."""
        if len(self._left) < _LOOKAHEAD:
            self._left[:0] = self._rng.sample(self.values, len(self.values))
        turns = range(len(self._left) - 1, max(len(self._left) - _LOOKAHEAD, 0) - 1, -1)
        turn = next((i for i in turns if self.meaning(self._left[i]) not in taken), turns[0])
        value = self._left.pop(turn)
        if value in self._generated:
            return re.sub("#", lambda _: str(self._rng.randint(1, 9)), value)
        return value


def _fill(template: Template, pools: dict[str, _ValuePool]) -> Record:
    record = Record(template.where, "", intent=template.intent, domain=template.domain)
    record.expected = template.expected
    if template.placeholders:
        record.template = "".join(
            part.text if isinstance(part, Piece) else f"{{{part.slot}}}" for part in template.parts
        )
    taken = {normal_form(p.text) for p in template.parts if isinstance(p, Piece) and p.label}
    for part in template.parts:
        start = len(record.text)
        if isinstance(part, Piece):
            record.text += part.text
            if part.label:
                record.spans.append(LabelledSpan(start, len(record.text), part.label))
        elif pools[part.type].values:
            value = pools[part.type].deal(taken)
            taken.add(pools[part.type].meaning(value))
            record.text += value
            record.spans.append(LabelledSpan(start, len(record.text), part.slot, part.role))
        else:
            record.text += name_as_words(part.slot)
            record.missing.append((start, len(record.text)))
    return record
