"""The formats by name, and how a file's format is recognised."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from .readers import (
    alexa,
    conll,
    dialogflow,
    dialogflow_cx,
    docbin,
    doccano,
    jsonl,
    label_studio,
    luis,
    massive,
    pairs,
    prodigy,
    rasa,
    rasa_markdown,
    seq,
    sgd,
    snips,
    table,
    top,
)
from .record import Record
from .source import Source
from .templates import Template

READERS: dict[str, Callable[[Source], Iterable[Record | Template]]] = {
    "jsonl": jsonl.read,
    "spacy": docbin.read,
    "spacy-pairs": pairs.read,
    "rasa-yaml": rasa.read_yaml,
    "rasa-markdown": rasa_markdown.read,
    "rasa-json": rasa.read_json,
    "snips-yaml": snips.read_yaml,
    "snips-json": snips.read_json,
    "dialogflow": dialogflow.read,
    "dialogflow-cx": dialogflow_cx.read,
    "alexa": alexa.read,
    "luis": luis.read,
    "label-studio": label_studio.read,
    "prodigy": prodigy.read,
    "doccano": doccano.read,
    "conll": conll.read,
    "csv": table.read,
    "massive": massive.read,
    "seq": seq.read,
    "top": top.read,
    "sgd": sgd.read,
}
# These are read as they go. The others' declarations, templates or copies span files.
STREAMED = {"jsonl", "spacy", "spacy-pairs", "prodigy", "conll", "massive", "seq", "top", "sgd"}
# In these, "/" is a character like any other in an intent's name. Elsewhere `faq/hours` is Rasa's.
WITHOUT_RESPONSE_KEYS = {"dialogflow", "dialogflow-cx", "luis", "conll", "seq", "snips-json"}
SUFFIXES = {
    *(".jsonl", ".ndjson", ".json", ".spacy", ".yml", ".yaml", ".csv", ".tsv", ".txt", ".in"),
    *(".conll", ".iob", ".bio", ".bilou", ".bmes", ".conllu", ".md"),
}

_SAMPLE = 100
_SNIPS_YAML = re.compile(r"""^type: *["']?(intent|entity)\b""", re.MULTILINE)
_RASA_YAML = re.compile(
    r"""^["']?(nlu|stories|rules|responses|intents|entities|slots|forms|actions"""
    r"""|pipeline|policies)["']? *:""",
    re.MULTILINE,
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
        if _SNIPS_YAML.search(text):
            return "snips-yaml"
        return "rasa-yaml" if _RASA_YAML.search(text) else None
    if suffix == ".md":
        text = "" if source.path.stem.lower() == "readme" else source.text()
        is_rasa = rasa_markdown.HEADING.search(text) or rasa_markdown.STORY.search(text)
        return "rasa-markdown" if is_rasa else None
    head = source.text(4096)
    if suffix == ".py" or (suffix != ".json" and pairs.START.match(head)):
        return "spacy-pairs"
    if suffix in (".jsonl", ".ndjson"):
        return _recognise_rows(source) or "jsonl"
    if suffix == ".json":
        return _recognise_json(source)
    lines = [line for _, line in islice(source.lines(), _SAMPLE) if line.strip()]
    if any(map(top.is_header, lines)):
        return "top"
    if suffix in (".conll", ".conllu") or 2 * sum(map(_is_conll_row, lines)) > len(lines):
        return "conll"
    if any(map(label_studio.CSV_SIGNS.search, lines)) and not lines[0].startswith(("{", "[")):
        return "label-studio"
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
    if pairs.START.match(head):
        return "spacy-pairs"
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
    if "interactionModel" in data or "languageModel" in data:
        return "alexa"
    if "luis_schema_version" in data or {"utterances", "intents", "culture"} <= data.keys():
        return "luis"
    if "userSays" in data or {"name", "entries"} <= data.keys() or _is_es_intent(data):
        return "dialogflow"
    if data.keys() & {"trainingPhrases", "displayName", "defaultLanguageCode"} or (
        source.folder_name() in dialogflow_cx.FOLDERS
        and data.keys() <= {"entities", "excludedPhrases"}
    ):
        return "dialogflow-cx"
    if isinstance(data.get("annotations"), list) and any(map(pairs.is_pair, data["annotations"])):
        return "spacy-pairs"
    if isinstance(data.get("intents"), dict) or any(
        isinstance(items, list) and items and _is_utterance(items[0]) for items in data.values()
    ):
        return "snips-json"
    return _recognise_rows(source) if "text" in data else None


def _is_es_intent(data: dict[str, Any]) -> bool:
    return "name" in data and isinstance(data.get("responses"), list)


def _is_utterance(item: Any) -> bool:
    return isinstance(item, dict) and isinstance(item.get("data"), list)


def _recognise_rows(source: Source) -> str | None:
    keys = {key for _, row in islice(source.rows(), _SAMPLE) for key in row}
    if "annot_utt" in keys:
        return "massive"
    is_task = "data" in keys and keys & {*label_studio.TASK_KEYS}
    if is_task or keys >= {*label_studio.ROW_KEYS}:
        return "label-studio"
    if not keys & {"text", "data"}:
        return None
    if keys & {"answer", "_task_hash"}:
        return "prodigy"
    return "doccano" if not keys & {"spans", "slots"} and keys & set(doccano.KEYS) else "jsonl"
