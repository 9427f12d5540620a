"""Suggestions as a file to annotate, and as a summary to read."""

import io
import json
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

from spacy.language import Language

from ..api import find_components
from ..corpora import LabelledSpan, Record
from ..corpora.problems import Problems
from ..corpora.rasa_yaml import write_rasa_yaml
from ..corpora.readers.jsonl import format_line
from ..corpora.record import shorten
from ..evaluation.records import NO_INTENT
from .groups import Group
from .label_studio import label_name, labeling_config, make_task
from .suggestions import Suggestion

SUFFIXES = (".jsonl", ".yml", ".yaml", ".json")
N_GROUPS = 10  # in the summary


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise ValueError(
            f"{path}: the name must end in .jsonl for JSON Lines, .yml for Rasa YAML, "
            "or .json for Label Studio tasks."
        )


def write_suggestions(nlp: Language, picked: Sequence[Suggestion], path: Path) -> list[str]:
    """Write them in the format of the path's suffix. RETURNS (list[str]): Notes for the user."""
    check_suffix(path)
    rows = [(_record(one, f"query {i}"), _notes(one)) for i, one in enumerate(picked, 1)]
    if path.suffix.lower() == ".jsonl":
        lines = (json.loads(format_line(record)) | {"meta": notes} for record, notes in rows)
        return _write(path, "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines))
    if path.suffix.lower() == ".json":
        tasks = json.dumps([make_task(*row) for row in rows], ensure_ascii=False, indent=1)
        config = path.with_suffix(".config.xml")
        advice = f"Paste {config} into the Label Studio project's labeling interface."
        return [*_write(path, tasks + "\n"), *_write(config, _labeling_config(nlp)), advice]
    text, problems = io.StringIO(), Problems(3)
    write_rasa_yaml((record for record, _ in rows), text, problems)
    return [*_write(path, text.getvalue()), *problems.lines()]


def write_groups(groups: Sequence[Group], path: Path) -> list[str]:
    """Write the groups as training data, each as an intent that is named after its words."""
    lines = []
    for number, group in enumerate(groups, 1):
        intent = "_".join([f"new{number}", *group.words])
        for query in group.queries:
            # Nobody has looked for slots in these, so their words are marked as unlabelled.
            record = Record("", query.text, intent=intent, missing=[(0, len(query.text))])
            lines.append(format_line(record))
    return _write(path, "".join(lines))


def format_groups(groups: Sequence[Group]) -> list[str]:
    if not groups:
        return []
    lines = ["", "Similar queries that are out of scope. Each group may be an intent to add:"]
    for number, group in enumerate(groups[:N_GROUPS], 1):
        size = f"{group.times:,} queries, {len(group.queries):,} distinct"
        lines.append(f"{number:2}. {', '.join(group.words) or 'no common word'} ({size})")
        lines += [f"      {shorten(query.text, 90)}" for query in group.queries[:3]]
    if len(groups) > N_GROUPS:
        lines.append(f"... and {len(groups) - N_GROUPS:,} more groups. --groups writes them all.")
    return lines


def _record(one: Suggestion, where: str) -> Record:
    """The model's reading, less its values: in training data a value declares a synonym."""
    result, context = one.result, one.query.context
    return Record(
        where,
        result.text,
        [LabelledSpan(slot.start, slot.end, slot.slot, slot.role) for slot in result.slots],
        result.response_key or result.intent,
        context.get("domain"),
        expected=context.get("expected"),
    )


def _notes(one: Suggestion) -> dict[str, Any]:
    ranking = ", ".join(f"{name} {score:.2f}" for name, score in one.result.intents[:3])
    notes = {"times": one.query.times, "doubt": round(one.doubt, 3)}
    return notes | {"best_intents": ranking} if ranking else notes


def _labeling_config(nlp: Language) -> str:
    tagger, intents = find_components(nlp)
    labels = sorted({label_name(slot, role) for slot, role in tagger.label_data} | {*tagger.labels})
    return labeling_config(labels, dict.fromkeys([*sorted(intents), NO_INTENT]) if intents else ())


def _write(path: Path, text: str) -> list[str]:
    """Write a file. One that is there may hold someone's corrections, so it is kept aside."""
    notes, data = [], text.encode()
    if path.is_file() and path.read_bytes() not in (data, b""):
        backups = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        backup = path.rename(next(one for one in backups if not one.exists()))
        notes.append(f"The earlier {path} is now {backup}.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return notes
