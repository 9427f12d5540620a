"""The formats by name, and how a file's format is recognised."""

import re
from contextlib import suppress
from itertools import islice
from typing import Any

from .readers import (
    conll,
    dialogflow,
    docbin,
    doccano,
    jsonl,
    massive,
    prodigy,
    rasa,
    seq,
    sgd,
    snips,
    table,
    top,
)
from .source import Source

READERS = {
    "jsonl": jsonl.read,
    "spacy": docbin.read,
    "rasa-yaml": rasa.read_yaml,
    "rasa-json": rasa.read_json,
    "snips-yaml": snips.read_yaml,
    "snips-json": snips.read_json,
    "dialogflow": dialogflow.read,
    "prodigy": prodigy.read,
    "doccano": doccano.read,
    "conll": conll.read,
    "csv": table.read,
    "massive": massive.read,
    "seq": seq.read,
    "top": top.read,
    "sgd": sgd.read,
}
# Their synonyms and lists belong to slots that only the whole corpus shows, so they do not stream.
DECLARING = {"rasa-yaml", "rasa-json", "snips-yaml", "snips-json", "dialogflow", "csv"}
SUFFIXES = {
    *(".jsonl", ".ndjson", ".json", ".spacy", ".yml", ".yaml", ".csv", ".tsv", ".txt", ".in"),
    *(".conll", ".iob", ".bio", ".bilou", ".bmes"),
}

_SAMPLE = 100
_SNIPS_YAML = re.compile(r"""^type: *["']?(intent|entity)\b""", re.MULTILINE)
_RASA_YAML = re.compile(
    r"""^["']?(nlu|stories|rules|responses|intents|pipeline|policies)["']? *:""", re.MULTILINE
)


def recognise(source: Source) -> str | None:
    """The name of the file's format, if it has one of ours."""
    suffix = source.path.suffix.lower()
    if suffix == ".spacy":
        return "spacy"
    if source.path.name == "seq.in":
        return "seq"
    if suffix in (".yml", ".yaml"):
        text = source.text()
        if _RASA_YAML.search(text):
            return "rasa-yaml"
        return "snips-yaml" if _SNIPS_YAML.search(text) else None
    if suffix in (".jsonl", ".ndjson"):
        return _recognise_rows(source) or "jsonl"
    if suffix == ".json":
        return _recognise_json(source)
    lines = [line for _, line in islice(source.lines(), _SAMPLE) if line.strip()]
    if any(map(top.is_header, lines)):
        return "top"
    if suffix == ".conll" or 2 * sum(map(_is_conll_row, lines)) > len(lines):
        return "conll"
    if suffix in (".csv", ".tsv") or table.find_header(source):
        return "csv"
    return _recognise_json(source) if lines and lines[0].startswith("{") else None


def _is_conll_row(line: str) -> bool:
    with suppress(ValueError):
        return bool(conll.split_row(line))
    return False


def _recognise_json(source: Source) -> str | None:
    head = source.text(4096)
    if '"dialogue_id"' in head and source.sibling(sgd.COMPANION).path.is_file():
        return "sgd"
    if dialogflow.PART_NAME.fullmatch(source.path.name):
        return "dialogflow"
    if re.match(r"\s*\{.*(\}[ \t]*\n\s*\{|.{4000})", head):
        with suppress(ValueError):  # Otherwise one long line, or a fault that is named below.
            if name := _recognise_rows(source):
                return name
    data = source.json if head.strip() else None
    if isinstance(data, list):
        if data and all(isinstance(item, dict) for item in data):
            return "dialogflow" if _is_utterance(data[0]) else _recognise_rows(source)
        return None
    if not isinstance(data, dict):
        return None
    if "rasa_nlu_data" in data:
        return "rasa-json"
    if "userSays" in data or {"name", "entries"} <= data.keys():
        return "dialogflow"
    if isinstance(data.get("intents"), dict) or any(
        isinstance(items, list) and items and _is_utterance(items[0]) for items in data.values()
    ):
        return "snips-json"
    return _recognise_rows(source) if "text" in data else None


def _is_utterance(item: Any) -> bool:
    return isinstance(item, dict) and isinstance(item.get("data"), list)


def _recognise_rows(source: Source) -> str | None:
    keys = {key for _, row in islice(source.rows(), _SAMPLE) for key in row}
    if "annot_utt" in keys:
        return "massive"
    if not keys & {"text", "data"}:
        return None
    if keys & {"answer", "_task_hash"}:
        return "prodigy"
    return "doccano" if "spans" not in keys and keys & set(doccano.KEYS) else "jsonl"
