"""Schema-Guided Dialogue: the user turns of `dialogues_NNN.json`, beside `schema.json`."""

import json
from collections.abc import Iterator
from typing import Any

from ..fields import expect, get, get_list, located
from ..record import LabelledSpan, Record
from ..source import Source

COMPANION = "schema.json"


def read(source: Source) -> Iterator[Record]:
    for _, records in read_dialogues(source):
        yield from records


def read_dialogues(source: Source) -> Iterator[tuple[str, list[Record]]]:
    """Each dialogue's id and user turns."""
    schemas = _read_schemas(source.sibling(COMPANION))
    with located(str(source.path)):
        for dialogue in expect(json.loads(source.text()), list, "the file"):
            name = get(dialogue, "dialogue_id", str)
            records = []
            previous: list[dict[str, Any]] = []
            for number, turn in enumerate(get_list(dialogue, "turns", dict), 1):
                with located(f"{source.path}, dialogue {name}, turn {number}") as where:
                    frames = get_list(turn, "frames", dict)
                    if get(turn, "speaker", str) == "USER":
                        text = get(turn, "utterance", str)
                        records.append(_read_turn(where, text, frames, previous, schemas))
                    previous = frames
            yield name, records


def _read_schemas(source: Source) -> dict[str, list[str]]:
    """Each service's non-categorical slots: the others have no spans."""
    with located(str(source.path)):
        return {
            get(service, "service_name", str): sorted(
                get(slot, "name", str)
                for slot in get_list(service, "slots", dict)
                if not slot.get("is_categorical")
            )
            for service in expect(json.loads(source.text()), list, "the file")
        }


def _read_turn(
    where: str,
    text: str,
    frames: list[dict[str, Any]],
    system_frames: list[dict[str, Any]],
    schemas: dict[str, list[str]],
) -> Record:
    if not frames:
        raise ValueError("the turn has no frame")
    frame = max(frames, key=lambda frame: len(get_list(frame, "slots", dict)))
    service = get(frame, "service", str)
    if service not in schemas:
        raise ValueError(f"{COMPANION} lacks the service {service!r}")
    spans = [
        LabelledSpan(
            get(span, "start", int), get(span, "exclusive_end", int), get(span, "slot", str)
        )
        for span in get_list(frame, "slots", dict)
    ]
    requested = {
        get(action, "slot", str)
        for system_frame in system_frames
        if system_frame.get("service") == service
        for action in get_list(system_frame, "actions", dict)
        if action.get("act") == "REQUEST"
    }
    intent = get(get(frame, "state", dict, {}), "active_intent", str, None)
    expected = [slot for slot in schemas[service] if slot in requested] or None
    return Record(where, text, spans, intent, service, schema=schemas[service], expected=expected)
