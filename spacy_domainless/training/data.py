"""The user's data as examples: checked Docs, or a stream of packed records if it is large."""

import pickle
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..corpora import Record, load_checked
from ..corpora.fields import located
from ..corpora.files import name_inputs
from ..corpora.gold import make_gold, make_record
from ..corpora.problems import Kind, Problems
from ..corpora.reading import Data, as_items, read_records, read_with_docs
from ..corpora.settings import merge_settings
from ..models.word_table import WordTable
from ..tokenization import fit_tokenizer
from .examples import make_example, make_examples
from .splitting import is_set_aside, set_aside, text_hash

STREAMED_BYTES = 48 * 2**20  # about 200,000 queries, whose Docs would take 2 GB
_SAMPLE = 20_000  # streamed queries that are also held in memory


class TrainingData(NamedTuple):
    examples: Sequence[Example]
    held_out: list[Example]  # the dev data, or else queries that were set aside
    sample: Sequence[Example]  # enough of the examples to show every label and declaration
    sha256: str  # of what the training data says, whatever files it came in
    clusters: Mapping[str, str] = {}  # of the words that a teacher knows
    teacher_words: WordTable | None = None  # those words, with their vectors


class ReadData(NamedTuple):
    """The training data before there is a pipeline, since it has a say in how that is built."""

    records: Sequence[Record]
    settings: dict[str, Any]  # see corpora/settings.py
    problems: Problems


def read_data(data: Data, lang: str | None, format: str | None, may_stream: bool) -> ReadData:
    items, problems = as_items(data), Problems(3)
    records: Any = PackedRecords() if may_stream and _size(items) > STREAMED_BYTES else []
    all_settings = []
    for record in read_records(items, lang, problems, format):
        records.append(record)
        if record.settings:
            all_settings.append(record.settings)
    return ReadData(records, merge_settings(all_settings), problems)


def load_data(
    nlp: Language,
    data: Data | ReadData,
    dev: Data | None,
    format: str | None,
    bare_as_missing: bool,
) -> TrainingData:
    """Fit the pipeline's tokenizer to the records, check them, and make examples of them."""
    read = data if isinstance(data, ReadData) else read_data(data, nlp.lang, format, False)
    if isinstance(read.records, PackedRecords):
        return _stream(nlp, read.records, dev, format, read.problems)
    checked = load_checked(
        read.records,
        nlp,
        dev=dev,
        format=format,
        bare_as_missing=bare_as_missing,
        learn_tokens=True,
        problems=read.problems,
    )
    parts = (checked.train, checked.dev) if dev is not None else set_aside(checked.train)
    examples, held_out = (make_examples(nlp, part) for part in parts)
    return TrainingData(examples, held_out, examples, fingerprint(checked.train))


def fingerprint(docs: Iterable[Doc]) -> str:
    digest = sha256()
    for doc in docs:
        digest.update(_content(make_record(doc, "")))
    return digest.hexdigest()


def _content(record: Record) -> bytes:
    said = record.text, record.spans, record.intent, record.domain, record.missing
    return repr((*said, record.schema, record.declared)).encode()


def _size(items: list[Any]) -> int:
    inputs = name_inputs([Path(item) for item in items if isinstance(item, str | PathLike)])
    files = (file for one in inputs for file in (one.path, *one.path.rglob("*")))
    return sum(file.stat().st_size for file in files if file.is_file())


class PackedRecords(Sequence):
    """Records in a small part of the memory of their Docs."""

    def __init__(self, packed: Iterable[bytes] = ()) -> None:
        self.packed = list(packed)

    def append(self, record: Record) -> None:
        self.packed.append(pickle.dumps(record))

    def __len__(self) -> int:
        return len(self.packed)

    def __iter__(self) -> Iterator[Record]:
        return map(pickle.loads, self.packed)

    def __getitem__(self, index: Any) -> Any:
        return pickle.loads(self.packed[index])  # only ever what this process packed


class PackedExamples(Sequence):
    """Examples that are made as they are asked for."""

    def __init__(self, nlp: Language, records: PackedRecords) -> None:
        self.nlp, self.records = nlp, records

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, index: Any) -> Any:
        record = self.records[index]
        with located(record.where):
            return make_example(self.nlp, make_gold(record, self.nlp, Problems(0)))


def _stream(
    nlp: Language, records: PackedRecords, dev: Data | None, format: str | None, problems: Problems
) -> TrainingData:
    digest, examples = sha256(), PackedExamples(nlp, records)
    seen: set[tuple] = set()
    sample, text_hashes = [], array("L")
    for number, record in enumerate(records):
        digest.update(_content(record))
        text_hashes.append(text_hash(record.template or record.text))
        shown = {
            (record.intent,),
            *((record.domain, *span[2:4], repr(span.value)) for span in record.spans),
        }
        if number < _SAMPLE or record.declared or not shown <= seen:
            seen |= shown
            sample.append(number)
    fit_tokenizer(nlp, [records[number] for number in sample])
    aside = [dev is None and is_set_aside(hashed, len(examples)) for hashed in text_hashes]
    in_memory = [examples[number] for number in sample if not aside[number]]
    if dev is not None:
        references = (doc for _, doc in read_with_docs(dev, nlp, problems, format))
        held_out = make_examples(nlp, references)
    else:
        held_out = [examples[number] for number, is_aside in enumerate(aside) if is_aside]
        kept = zip(records.packed, aside, strict=True)
        examples.records = PackedRecords(packed for packed, is_aside in kept if not is_aside)
    message = "it is streamed, so its queries are not compared with each other: see `check`."
    problems.add(Kind.PASSED_OVER, "the data", message)
    return TrainingData(examples, held_out, in_memory, digest.hexdigest())
