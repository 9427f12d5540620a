"""Rasa's inline markup: `[Oslo](city)`, `[nyc](city:New York)`, `[Oslo]{"entity": "city"}`."""

import json
import re
from typing import Any

from .fields import get
from .problems import Kind, Problems
from .record import LabelledSpan, Record, shorten

# No part may hold its own opening bracket, which keeps the search linear.
_ANNOTATION = re.compile(
    r"""\[(?P<text>[^\[\]]+)\]
        (?: \((?P<name>[^\[):]+)(?::(?P<value>[^\[)]*))?\)
          | (?P<json>\{[^{}]*\} | \[\s*\{[^\[\]]*\]) )""",
    re.VERBOSE,
)


def parse_markup(marked: str, where: str, problems: Problems) -> Record:
    """The record of one marked-up example. Offsets count the text without its markup."""
    record = Record(where, "")
    parts, position, end = [], 0, 0
    for match in _ANNOTATION.finditer(marked):
        start = end + match.start() - position
        end = start + len(match["text"])
        parts += [marked[position : match.start()], match["text"]]
        position = match.end()
        if match["name"]:
            value = (match["value"] or "").strip() or None
            record.spans.append(LabelledSpan(start, end, match["name"], None, value))
            continue
        try:
            parsed = json.loads(match["json"])
            entities = parsed if isinstance(parsed, list) else [parsed]
            record.spans += [read_entity(one, start, end, where, problems) for one in entities]
        except ValueError as error:
            record.missing.append((start, end))
            cause = "invalid JSON" if isinstance(error, json.JSONDecodeError) else error
            message = f"{shorten(match[0], 100)}: {cause}. Its words count as unlabelled."
            problems.add(Kind.UNREAD, where, message)
    record.text = "".join(parts) + marked[position:]
    return record


def read_entity(entity: Any, start: int, end: int, where: str, problems: Problems) -> LabelledSpan:
    """One of Rasa's entity objects."""
    label = get(entity, "entity", str)
    if entity.get("group") is not None:
        message = "entity groups. The spans are kept, without their group."
        problems.add_once(Kind.UNSUPPORTED, where, message)
    return LabelledSpan(start, end, label, get(entity, "role", str, None), entity.get("value"))
