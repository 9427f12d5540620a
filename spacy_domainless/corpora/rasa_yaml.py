"""Write records as Rasa's YAML training data."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

import yaml

from .markup import parse_markup
from .problems import Kind, Problems
from .record import LabelledSpan, Record, shorten

UNLABELLED = "unlabelled"  # the intent of examples that have none, since Rasa needs one
METADATA_KEY = "domainless"  # in an item's `metadata`: what Rasa has no place for
_METADATA_FIELDS = ("domain", "schema", "expected")

_RASA_ANNOTATION = re.compile(r"\[[^\]]+\](?:\([^)]+\)|\{[^}]+\}|\[.*?\])")
_PLAIN_NAME = re.compile(r"[^\W\d][\w/+-]*")
_ROUND_BRACKETS = str.maketrans("[]", "()")
_ESCAPED_BRACKETS = {ord(bracket): f"\\u{ord(bracket):04x}" for bracket in "[]{}"}
# Rasa decodes every \u of a file that is all ASCII, before it reads the YAML.
_NOT_ASCII = "# This sign keeps Rasa from decoding the backslashes below: §\n"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.Node:
        # Left plain, `1e3` would be a number to Rasa, and `${HOME}` a variable.
        style = "|" if text.endswith("\n") else None if _PLAIN_NAME.fullmatch(text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", str(text), style)


_Dumper.add_multi_representer(str, _Dumper.represent_text)
_Dumper.add_representer(str, _Dumper.represent_text)


def write_rasa_yaml(records: Iterable[Record], file: TextIO, problems: Problems) -> int:
    """Write the examples by intent, and then their synonyms, lookups and patterns.

    problems (Problems): Gains whatever the format cannot hold.
    RETURNS (int): How many examples were written.
    """
    examples: dict[tuple[str, str], list[str]] = defaultdict(list)
    tables: list[dict[str, Any]] = []
    for record in records:
        if record.text.strip():
            metadata = json.dumps(_metadata(record, problems))
            examples[record.intent or UNLABELLED, metadata].append(_mark_up(record, problems))
        tables += _tables(record, problems)
    items = [_intent_item(*key, lines) for key, lines in examples.items()] + tables
    parts = (
        yaml.dump([item], Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=2**30)
        for item in items
    )
    text = 'version: "3.1"\n\nnlu:\n' + "\n".join(parts)
    file.write(_NOT_ASCII + text if "\\u" in text.lower() else text)
    return sum(map(len, examples.values()))


def _intent_item(intent: str, metadata: str, examples: list[str]) -> dict[str, Any]:
    item: dict[str, Any] = {"intent": intent}
    if fields := json.loads(metadata):
        item["metadata"] = {METADATA_KEY: fields}
    if all(map(_is_one_line, examples)):
        return item | {"examples": _block(examples)}
    return item | {"examples": [{"text": example} for example in examples]}


def _metadata(record: Record, problems: Problems) -> dict[str, Any]:
    fields = {key: getattr(record, key) for key in _METADATA_FIELDS}
    indent = len(record.text) - len(record.text.lstrip())
    fields["missing"] = [(max(a - indent, 0), b - indent) for a, b in record.missing] or None
    if closed := (record.declared or {}).get("closed"):
        fields["closed"] = closed
    if record.settings:
        message = "built-in types, descriptions and other settings. Rasa keeps those elsewhere."
        problems.add_once(Kind.UNSUPPORTED, record.where, message)
    if record.missing:
        message = "words whose label is unknown. Rasa will take them to be in no entity."
        problems.add_once(Kind.UNSUPPORTED, record.where, message)
    if record.intent is None:
        message = f"examples with no intent. Rasa needs one, so they are under {UNLABELLED!r}."
        problems.add_once(Kind.UNSUPPORTED, record.where, message)
    return {key: value for key, value in fields.items() if value is not None}


def _mark_up(record: Record, problems: Problems) -> str:
    """Write an example with its spans inline. The format has no way to escape a bracket."""
    labels = [_label(span, record.where, problems) for span in record.spans]

    def join(text: str) -> tuple[str, list[str]]:
        pieces, done = [], 0
        for span, label in zip(record.spans, labels, strict=True):
            pieces += [text[done : span.start], f"[{text[span.start : span.end]}]{label}"]
            done = span.end
        return ("".join(pieces) + text[done:]).strip(), pieces[1::2]

    marked, annotations = join(record.text)
    reads_back = parse_markup(marked, record.where, Problems(0)).text == record.text.strip()
    if reads_back and _RASA_ANNOTATION.findall(marked) == annotations:
        return marked
    message = f"'{shorten(record.text)}' has square brackets that read as markup. Made round."
    problems.add(Kind.UNSUPPORTED, record.where, message)
    return join(record.text.translate(_ROUND_BRACKETS))[0]


def _label(span: LabelledSpan, where: str, problems: Problems) -> str:
    fields = {"entity": span.label, "role": span.role, "value": span.value}
    if type(span.value) not in (str, int, float, type(None)):
        message = f"values of {span.label!r} that are neither text nor a number. Left out."
        problems.add_once(Kind.UNSUPPORTED, where, message)
        del fields["value"]
    fields = {key: value for key, value in fields.items() if value is not None}
    if len(fields) == 1 and re.fullmatch(r"[\w.-]+", span.label):
        return f"({span.label})"
    return "{" + json.dumps(fields, ensure_ascii=False)[1:-1].translate(_ESCAPED_BRACKETS) + "}"


def _tables(record: Record, problems: Problems) -> Iterator[dict[str, Any]]:
    """The items for what a record declares. Rasa has one table of synonyms for all slots."""
    declared = record.declared or {}
    synonyms: dict[str, list[str]] = defaultdict(list)
    meanings: dict[str, str] = {}
    for table in declared.get("synonyms", {}).values():
        for value, spellings in table.items():
            synonyms[value] += spellings
            for spelling in spellings:
                if (first := meanings.setdefault(spelling, value)) != value:
                    message = f"{spelling!r} means both {first!r} and {value!r}. Rasa keeps one."
                    problems.add_once(Kind.DECLARATION, record.where, message)
    kinds = {
        "synonym": synonyms,
        "lookup": declared.get("lookups"),
        "regex": declared.get("patterns"),
    }
    for kind, named in kinds.items():
        for name, entries in (named or {}).items():
            lines = [entry for entry in dict.fromkeys(entries) if _is_one_line(entry)]
            if len(lines) < len(set(entries)):
                message = f"entries of the {kind} {name!r} that are not one line. Left out."
                problems.add(Kind.UNSUPPORTED, record.where, message)
            if lines:
                yield {kind: name, "examples": _block(lines)}


def _is_one_line(text: str) -> bool:
    return text.splitlines() == [text]


def _block(lines: Iterable[str]) -> str:
    return "".join(f"- {line.strip()}\n" for line in lines)
