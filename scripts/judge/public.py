"""Replies and values from the training splits of SGD, MultiDoGO, CLINC150, MASSIVE and TOPv2."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, groupby
from pathlib import Path

import srsly
from wordfreq import zipf_frequency
from written import FOLDER, ROLE_OF, Reply

from spacy_domainless.corpora.benchmarks import read_benchmark
from spacy_domainless.corpora.fetch import Asset, fetch, pinned_assets
from spacy_domainless.models.reply_judge import CARRIER, NAME, NUMBER, TALK, THING, TIME, TOPIC

# The kind of a slot, by the first of these that its name matches.
_KINDS = {
    "time": "date|time$|timeofday",
    "number": "amount$|rating|quantity|number_of|cost",
    "thing": "genre|cuisine|category$|_type|_item|ingredient|size|house_place|relation$|weather",
    "place": "city|destination|origin|location|area|where_to|place_name",
    "person": "^name|person$|recipient|dentist|stylist|directed|artist",
    "title": "title|(movie|song|event|hotel|theater|restaurant|business|company)_name|car_",
}
_TALK_IN_MULTIDOGO = re.compile("confirmation|rejection|thankyou|(opening|closing)greeting")
_TALK_IN_CLINC = re.compile(
    "yes|no|maybe|cancel|repeat|greeting|goodbye|thank_you|tell_joke|what_can_i_ask_you|.*you.*"
)
# These intents' queries are full of values, which a user could be giving as an answer.
_VALUES_IN_CLINC = re.compile(
    "book_.*|.*reservation|car_rental|uber|schedule_.*|transfer|alarm|timer|.*_update|order|text"
    "|make_call|change_.*_name|pto_request|travel_notification"
)
_NUMBER = re.compile(r"\b(\d+|one|two|three|four|five|six)\b", re.IGNORECASE)
_QUANTITY = re.compile(r"\d|day$|^(tomorrow|tonight|next|week|month)$")
_LONGEST = 90  # characters


def download(root: Path, mirror: str) -> None:
    with open(FOLDER / "corpora.tsv", encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    own = [Asset(row["path"], int(row["bytes"]), row["sha256"]) for row in rows]
    pinned = pinned_assets()
    own += [one for one in pinned["topv2"] if re.search("(messaging|reminder)_train", one.path)]
    fetch([*own, *pinned["sgd"], *pinned["massive"]], root, mirror)


def kind_of(slot: str) -> str | None:
    return next((kind for kind, names in _KINDS.items() if re.search(names, slot)), None)


def read_public(root: Path) -> tuple[list[Reply], dict[str, list[str]]]:
    """RETURNS: The distinct replies, and the distinct values of each kind."""
    values = defaultdict(set)
    for corpus in ("sgd", "massive"):
        for record in read_benchmark(corpus, root, "train"):
            for span in record.spans:
                kind, text = kind_of(span.label), record.text[span.start : span.end]
                if kind and (kind != "title" or text.istitle()) and len(text.split()) < 5:
                    is_name = kind in ("person", "place") and corpus == "massive"
                    values[kind].add(text.title() if is_name else text)
    values["topic"] = _messages(root)
    for kind, value in _schema_values():
        values[kind].add(value)
    replies = dict.fromkeys(map(tuple, [*_annotated(root), *_multidogo(root), *_clinc(root)]))
    short = [list(reply) for reply in replies if sum(len(text) for text, _ in reply) <= _LONGEST]
    return short, {kind: sorted(own) for kind, own in values.items()}


def _messages(root: Path) -> set[str]:
    """What TOPv2's users send as a message, or want to be reminded of."""
    texts = set()
    for domain in ("messaging", "reminder"):
        (path,) = root.glob(f"*/*/*/datasets/TOPv2_Dataset/{domain}_train.tsv")
        texts.update(
            re.findall(r"\[SL:(?:CONTENT_EXACT|TODO) ([a-zA-Z ]+) \]", path.read_text("utf-8"))
        )
    return {text for text in texts if 3 <= len(text.split()) <= 8}


def _schema_values() -> Iterator[tuple[str, str]]:
    """The short values of the model-written schemas, which name things of every kind."""
    for path in sorted(FOLDER.with_name("schemas").glob("domains/*.yml")):
        for domain in srsly.read_yaml(path).values():
            for name, slot in domain["slots"].items():
                for value in (
                    slot.get("values", ()) if kind_of(name) not in ("time", "number") else ()
                ):
                    is_short = re.fullmatch(r"[A-Za-z-]+( [A-Za-z-]+){0,2}", value)
                    if is_short and not _NUMBER.search(value) and not _QUANTITY.search(value):
                        yield "thing" if value.islower() else "title", value


def _annotated(root: Path) -> Iterator[Reply]:
    """SGD and MASSIVE. They leave some values, such as counts, unmarked."""
    for record in chain(*(read_benchmark(name, root, "train") for name in ("sgd", "massive"))):
        text, kinds = record.text, [kind_of(span.label) for span in record.spans]
        if not kinds and not record.expected and not _NUMBER.search(text):
            yield [(text, (TALK, TOPIC))] if record.schema else _off_topic(text)
        elif kinds and all(kinds):
            reply, done = [], 0
            for span, kind in zip(record.spans, kinds, strict=True):
                reply += _carrier(text[done : span.start])
                reply.append((text[span.start : span.end], (ROLE_OF[kind],)))
                done = span.end
            yield reply + _carrier(text[done:])


def _carrier(text: str) -> Reply:
    parts = enumerate(_NUMBER.split(text))
    return [(part, (CARRIER, NUMBER, TIME) if i % 2 else (CARRIER, TOPIC)) for i, part in parts]


def _multidogo(root: Path) -> Iterator[Reply]:
    for path in sorted(root.glob("awslabs/*/*/data/paper_splits/*turn_level/*/train.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines()[1:]:
            text, labels, intent = (line.split("\t") + [""] * 6)[3:6]
            words, tags = text.split(), labels.split()
            slots = set(tags) - {"O"}
            if len(words) != len(tags) or not words or re.search(r"\d", text):
                continue
            if not slots and _TALK_IN_MULTIDOGO.fullmatch(intent):
                yield [(text, (TALK,))]
            elif not slots and intent != "contentonly":
                yield [(text, (TALK, TOPIC) if len(words) > 3 else (TALK, TOPIC, THING))]
            elif slots and all(map(kind_of, slots)):
                runs = groupby(zip(words, tags, strict=True), key=lambda pair: pair[1])
                yield [
                    (
                        " ".join(word for word, _ in run) + " ",
                        (CARRIER, THING) if tag == "O" else (ROLE_OF[kind_of(tag)],),
                    )
                    for tag, run in runs
                ]


def _clinc(root: Path) -> Iterator[Reply]:
    (folder,) = root.glob("jianguoz/*/*/Datasets/CLINC150/train")
    texts, intents = (
        (folder / name).read_text("utf-8").splitlines() for name in ("seq.in", "label")
    )
    for number, (text, intent) in enumerate(zip(texts, intents, strict=True)):
        if _TALK_IN_CLINC.fullmatch(intent):
            yield [(text, (TALK,))]
        elif number % 2 and not _VALUES_IN_CLINC.fullmatch(intent):
            yield _off_topic(text)


def _off_topic(text: str) -> Reply:
    """A query whose values, if it has any, are not marked. Its rarer words may be those."""
    reply = []
    for word in text.split():
        is_plain = zipf_frequency(word, "en") > 4.5 and not _QUANTITY.search(word)
        reply.append((word + " ", (TOPIC,) if is_plain else (TOPIC, NAME, THING, TIME, NUMBER)))
    return reply
