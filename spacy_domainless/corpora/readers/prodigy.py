"""Prodigy's exported tasks. Only the accepted ones are read."""

from collections.abc import Iterator
from typing import Any

from ..fields import get, get_list, located
from ..problems import Kind
from ..record import Record
from ..source import Source
from .jsonl import choose_intent, read_span


def read(source: Source) -> Iterator[Record]:
    for where, task in source.rows():
        with located(where):
            answer = get(task, "answer", str, "none").strip().lower()
            if answer != "accept":
                source.problems.add(Kind.PASSED_OVER, where, f"a task whose answer is {answer!r}")
                continue
            record = Record(where, get(task, "text", str))
            for span in get_list(task, "spans", dict):
                slot = read_span(span)
                if span.get("answer", "accept") == "accept":
                    record.spans.append(slot)
                else:
                    record.missing.append((slot.start, slot.end))
            labels = list(map(str, get(task, "accept", list, ()))) or [get(task, "label", str, "")]
            record.intent = choose_intent(labels, where, source.problems)
        if not _asks_for_every_span(task):
            record.missing = [(0, len(record.text))]
        if task.get("relations"):
            source.problems.add_once(Kind.UNSUPPORTED, where, "relations. They are ignored.")
        yield record


def _asks_for_every_span(task: dict[str, Any]) -> bool:
    """A choice or a yes-or-no task is silent about the words outside the spans that it shows."""
    if (view := task.get("_view_id")) not in (None, "blocks", "review"):
        return view in ("ner_manual", "spans_manual", "relations")
    is_about_intents = not task.keys().isdisjoint(("accept", "options", "label"))
    return "spans" in task or "tokens" in task or not is_about_intents
