"""The pretraining data, as domains: slots with their wordings and values, and queries."""

import csv
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import srsly
import yaml

from ..corpora.benchmarks import SGD_DEV_SERVICES, read_benchmark
from ..corpora.fetch import Asset
from ..corpora.record import LabelledSpan, Piece, Record, join_pieces
from ..models.described.description import name_words

Query = tuple[Piece, ...]  # in a template, a slot's piece has no text

# Settings are chosen on these, and on one in so many of the written domains.
HELD_OUT = {"topv2/event", "multidogo/insurance", "massive/takeaway"}
HELD_OUT |= {f"sgd/{service}" for service in SGD_DEV_SERVICES}
_HELD_OUT_SHARE = 24
_MOST_VALUES = 36  # kept for each slot of a corpus
_MOST_EXAMPLES = 48
_LONGEST_QUERY = 22  # words
_FEWEST_SPANS = 3  # for a slot to belong to a domain
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass
class Slot:
    name: str  # as words
    descriptions: list[str]
    values: list[str]

    @property
    def examples(self) -> list[str]:
        """The values that may describe the slot. Each must be encoded, so they are few."""
        return self.values[: min(max(len(self.values) * 2 // 3, 6), _MOST_EXAMPLES)]


@dataclass
class Domain:
    source: str
    name: str
    slots: dict[str, Slot]
    queries: list[Query]

    @property
    def is_held_out(self) -> bool:
        if self.source == "written":
            return zlib.crc32(self.name.encode()) % _HELD_OUT_SHARE == 0
        return self.source == "starter" or f"{self.source}/{self.name}" in HELD_OUT


def read_domains(assets: Path, downloads: Path) -> list[Domain]:
    """assets: The project's folder of that name.
    downloads: A mirror of the public corpora's pinned addresses.
    """
    described = srsly.read_yaml(assets / "pretraining/descriptions.yml")
    leading = set(srsly.read_yaml(assets / "pretraining/wording.yml")["leading_words"])
    topv2 = (_trimmed(record, leading) for record in read_benchmark("topv2", downloads, "train"))
    corpora = {
        "massive": read_benchmark("massive", downloads, "train"),
        "topv2": topv2,
        "multidogo": _read_multidogo(assets, downloads),
    }
    domains = [*_written_domains(assets / "schemas"), *_sgd_domains(downloads)]
    for source, records in corpora.items():
        for name, group in _by_domain(records).items():
            domains.append(_corpus_domain(source, name, group, described[source]))
    for name, group in _by_domain(_read_starter(assets)).items():
        labels = {span.label: [] for record in group for span in record.spans}  # type: ignore[var-annotated]
        domains.append(_corpus_domain("starter", name, group, labels))
    return [domain for domain in domains if domain.slots]


def multidogo_assets(assets: Path) -> list[Asset]:
    lines = (assets / "pretraining/multidogo.tsv").read_text("utf8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t")
    return [Asset(row["path"], int(row["bytes"]), row["sha256"]) for row in rows]


def template_query(template: str) -> Query:
    parts = _PLACEHOLDER.split(template)
    return tuple(Piece("", part) if i % 2 else Piece(part) for i, part in enumerate(parts))


def read_schemas(path: Path) -> dict:
    """Read one of the written files. `srsly.read_yaml` would take a minute over them all."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


def _written_domains(folder: Path) -> Iterator[Domain]:
    lists = read_schemas(folder / "lists.yml")
    for path in sorted(folder.glob("domains/*.yml")):
        for name, domain in read_schemas(path).items():
            slots = {
                key: Slot(
                    name_words(key), slot["descriptions"], slot.get("values") or lists[slot["list"]]
                )
                for key, slot in domain["slots"].items()
            }
            yield Domain("written", name, slots, [*map(template_query, domain["templates"])])


def _sgd_domains(downloads: Path) -> Iterator[Domain]:
    """Both of our splits come from SGD's training files."""
    records = _by_domain(r for s in ("train", "dev") for r in read_benchmark("sgd", downloads, s))
    (schemas,) = downloads.glob("*/dstc8-schema-guided-dialogue/*/train/schema.json")
    for service in srsly.read_json(schemas):
        name = service["service_name"]
        described = {
            s["name"]: [s["description"]] for s in service["slots"] if not s["is_categorical"]
        }
        domain = _corpus_domain("sgd", name, records.get(name, []), described, fewest_spans=1)
        for key in described.keys() - domain.slots.keys():  # those that only the system says
            domain.slots[key] = Slot(name_words(key), described[key], [])
        yield replace(domain, slots=dict(sorted(domain.slots.items())))


def _corpus_domain(
    source: str,
    name: str,
    records: list[Record],
    descriptions: dict[str, list[str]],
    fewest_spans: int = _FEWEST_SPANS,
) -> Domain:
    """Spans of slots that lack an entry in `descriptions` are left unlabelled."""
    values: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for record in records:
        for span in record.spans:
            values[span.label][record.text[span.start : span.end]] += 1
    slots = {
        key: Slot(name_words(key), descriptions[key], _sample_values(values[key]))
        for key in sorted(values)
        if key in descriptions and values[key].total() >= fewest_spans
    }
    short = (record for record in records if 0 < len(record.text.split()) <= _LONGEST_QUERY)
    return Domain(source, name, slots, list(dict.fromkeys(_query(r, slots) for r in short)))


def _sample_values(counts: Counter[str]) -> list[str]:
    """The commonest values, and as many others."""
    common = [value for value, _ in counts.most_common(_MOST_VALUES // 2)]
    shuffled = sorted(counts, key=lambda value: zlib.crc32(value.encode()))
    return list(dict.fromkeys(common + shuffled))[:_MOST_VALUES]


def _query(record: Record, slots: dict[str, Slot]) -> Query:
    pieces, done = [], 0
    for start, end, label, *_ in sorted(record.spans):
        if label in slots and start >= done:
            pieces += [Piece(record.text[done:start]), Piece(record.text[start:end], label)]
            done = end
    return (*pieces, Piece(record.text[done:]))


def _by_domain(records: Iterable[Record]) -> dict[str, list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[record.domain or ""].append(record)
    return dict(sorted(groups.items()))


def _trimmed(record: Record, leading: set[str]) -> Record:
    """Leave prepositions and articles outside spans, but for "in two hours" and in titles."""
    for i, span in enumerate(record.spans):
        words = record.text[span.start : span.end].split(" ")
        is_delay = words[0] == "in" and re.match(
            r"(second|minute|hour|day|week|month|year)", words[-1]
        )
        if not is_delay and not re.search("CONTENT|TITLE|ARTIST|TODO", span.label):
            while len(words) > 1 and words[0].lower() in leading:
                del words[0]
            record.spans[i] = span._replace(start=span.end - len(" ".join(words)))
    return record


def _read_multidogo(assets: Path, downloads: Path) -> Iterator[Record]:
    """Each word has a label, so a run of one label is a span. Broken rows are passed over."""
    for asset in multidogo_assets(assets):
        path = downloads / asset.path
        for line in path.read_text("utf8").splitlines()[1:]:
            row = line.split("\t")
            if len(row) == 6 and '"' not in line and len(row[3].split()) == len(row[4].split()):
                pieces = []
                for label, run in groupby(
                    zip(row[3].split(), row[4].split(), strict=True), lambda pair: pair[1]
                ):
                    text = " ".join(word for word, _ in run)
                    pieces += [Piece(" "), Piece(text, None if label == "O" else label)]
                yield Record(asset.path, *join_pieces(pieces[1:]), domain=path.parent.name)


def _read_starter(assets: Path) -> Iterator[Record]:
    for row in srsly.read_jsonl(assets / "starter/train.jsonl"):
        spans = [LabelledSpan(s["start"], s["end"], s["label"]) for s in row.get("spans", [])]
        yield Record("starter", row["text"], spans, domain=row.get("domain"))
