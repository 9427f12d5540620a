"""Checks that look across a corpus. Each takes time in proportion to its size."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ..conventions import normal_form
from ..tokenization import fit_tokenizer
from .fields import located
from .forgotten import check_bare_values
from .gold import make_gold
from .problems import Kind, Problems
from .reading import Data, language_of, make_blank, read_records, read_with_docs
from .record import Record, shorten

THIN_SLOT = 5  # A slot with fewer examples is thin.
_LONGEST_NAME = 60
_MARKUP = re.compile(
    r"""\] ?[({]|\]\[|\)\[|\{ ?["']entity["']|\[[^\[\]]+ : |\[[^\[\]()]+\([\w:-]+\)"""
)
_BRACKETS = re.compile(r"\[[^\[\]]+\]")


@dataclass
class Corpus:
    """Gold Docs, and what was found in reading and checking them."""

    train: list[Doc]
    dev: list[Doc]
    problems: Problems
    records: list[Record]  # of `train`

    @property
    def messages(self) -> list[str]:
        """Short lines to show before training."""
        return self.problems.lines()


def load_checked(
    paths: Data,
    nlp: Language | str | None = None,
    *,
    dev: Data | None = None,
    format: str | None = None,
    bare_as_missing: bool = False,
    limit: int | None = 3,
    learn_tokens: bool = False,
    problems: Problems | None = None,
) -> Corpus:
    """Read training and dev data, and run every check on them.

    paths (Data): Files and folders, or gold Docs, which are copied and never changed.
    nlp (Language | str | None): The pipeline whose tokenizer and vocabulary are used, or a
        language. By default it is the language that the files name, or else English.
    dev (Data | None): Dev data. Without it, `Corpus.dev` is empty.
    format (str | None): The format's name. By default it is recognised from each file.
    bare_as_missing (bool): Where a training value that is labelled elsewhere stands bare, mark
        its tokens as missing, so that training takes no side.
    limit (int | None): How many problems of each kind to keep a message for.
    learn_tokens (bool): First teach the tokenizer to cut wherever a training slot begins or ends.
    problems (Problems | None): What was found in reading `paths`, if they are records.
    """
    problems = problems or Problems(limit)
    lang = nlp.lang or "xx" if isinstance(nlp, Language) else nlp
    records = list(read_records(paths, lang, problems, format))
    if not isinstance(nlp, Language):
        nlp = make_blank(lang or language_of(records[0]))
    if learn_tokens:
        fit_tokenizer(nlp, records)
    train = []
    for record in records:
        with located(record.where):
            train.append((record, make_gold(record, nlp, problems)))
    held_out = [] if dev is None else list(read_with_docs(dev, nlp, problems, format))
    dev_records = [record for record, _ in held_out]
    for record in records + dev_records:
        if match := _MARKUP.search(record.text):
            shown = shorten(record.text[max(0, match.start() - 25) : match.end() + 25])
            problems.add(Kind.MARKUP, record.where, f"'{shown}' is read as plain text")
        elif match := _BRACKETS.search(record.text):
            message = f"'{shorten(match[0])}' is read as plain text. A slot is [words](name)."
            problems.add(Kind.NO_SLOT_NAME, record.where, message)
    _check_conflicts(records, problems)
    check_bare_values(train, problems, bare_as_missing)
    _check_thin_slots(records, problems)
    _check_names(records + dev_records, problems)
    _check_dev(records, dev_records, problems)
    return Corpus([doc for _, doc in train], [doc for _, doc in held_out], problems, records)


def _check_conflicts(records: list[Record], problems: Problems) -> None:
    """The domain and the expected slots are context: under another one a text may differ."""
    firsts: dict[tuple[Any, ...], Record] = {}
    for record in records:
        key = (normal_form(record.text), record.domain, tuple(record.expected or ()))
        first = firsts.setdefault(key, record)
        if first is record:
            continue
        ours, theirs = _describe_slots(record), _describe_slots(first)
        here = shorten(" ".join(one for one in ours if one not in theirs), 100) or "no slot"
        there = shorten(" ".join(one for one in theirs if one not in ours), 100) or "no slot"
        if ours.keys() == theirs.keys() or record.missing or first.missing:
            if not (record.intent and first.intent) or record.intent == first.intent:
                continue
            here, there = f"the intent {record.intent}", first.intent
        message = f"'{shorten(record.text)}' has {here}, but {there} at {first.where}"
        problems.add(Kind.CONFLICT, record.where, message)


def _describe_slots(record: Record) -> dict[str, None]:
    """An ordered set of the spans, which leaves out letter case and spacing."""
    return dict.fromkeys(
        f"[{normal_form(record.text[start:end])}]({label}{f':{role}' if role else ''})"
        for start, end, label, role, _ in record.spans
    )


def _check_thin_slots(records: list[Record], problems: Problems) -> None:
    counts = Counter(span.label for record in records for span in record.spans)
    for record in records:
        for span in record.spans:
            if 0 < (count := counts.pop(span.label, 0)) < THIN_SLOT:
                examples = "1 example" if count == 1 else f"{count} examples"
                problems.add(Kind.THIN_SLOT, record.where, f"{span.label} has only {examples}")


def _check_names(records: list[Record], problems: Problems) -> None:
    slots: dict[str, str] = {}
    roles: dict[str, str] = {}
    intents: dict[str, str] = {}
    for record in records:
        if record.intent:
            intents.setdefault(record.intent, record.where)
        for span in record.spans:
            slots.setdefault(span.label, record.where)
            if span.role:
                roles.setdefault(span.role, record.where)
    for kind, places in (("slots", slots), ("roles", roles), ("intents", intents)):
        owners: dict[str, str] = {}
        for name, where in places.items():
            others = [owners.setdefault(key, name) for key in _near_spellings(name)]
            if other := next((other for other in others if other != name), None):
                message = f"the {kind} {name!r} and {other!r} ({places[other]}) are kept apart"
                problems.add(Kind.SIMILAR_NAMES, where, message)


def _near_spellings(name: str) -> list[str]:
    """Keys that two names share if they differ in case, punctuation or by about one letter."""
    key = "".join(filter(str.isalnum, name.casefold())) or name
    if not 5 <= len(key) <= _LONGEST_NAME:
        return [key]
    return [key, *(key[:i] + key[i + 1 :] for i, char in enumerate(key) if char.isalpha())]


def _check_dev(train: list[Record], dev: list[Record], problems: Problems) -> None:
    places = {normal_form(record.text): record.where for record in reversed(train)} if dev else {}
    for record in dev:
        if where := places.get(normal_form(record.text)):
            message = f"'{shorten(record.text)}' is also at {where}, which flatters the scores"
            problems.add(Kind.DEV_REPEAT, record.where, message)
