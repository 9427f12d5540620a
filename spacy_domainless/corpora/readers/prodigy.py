"""Prodigy's exported tasks. Only the accepted ones are read."""

from collections.abc import Iterator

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
        # A yes-or-no task is silent about the words outside its span.
        if task.get("_view_id") in ("ner", "classification"):
            record.missing = [(0, len(record.text))]
        if task.get("relations"):
            source.problems.add_once(Kind.UNSUPPORTED, where, "relations. They are ignored.")
        yield record
