"""The user's data as examples: checked Docs, or a stream of packed records if it is large."""

import pickle
from array import array
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from ..corpora import Record, load_checked
from ..corpora.fields import located
from ..corpora.files import name_inputs
from ..corpora.gold import make_gold, make_record
from ..corpora.problems import Problems
from ..corpora.reading import Data, read_records, read_with_docs
from .examples import make_example, make_examples
from .splitting import is_set_aside, set_aside, text_hash

STREAMED_BYTES = 48 * 2**20  # about 200,000 queries, whose Docs would take 2 GB
_SAMPLE = 20_000  # streamed queries that are also held in memory


class TrainingData(NamedTuple):
    examples: Sequence[Example]
    held_out: list[Example]  # the dev data, or else queries that were set aside
    sample: Sequence[Example]  # enough of the examples to show every label and declaration
    messages: list[str]
    sha256: str  # of what the training data says, whatever files it came in
    clusters: Mapping[str, str] = {}  # of the words that a teacher knows


def load_data(
    nlp: Language, data: Data, dev: Data | None, format: str | None, bare_as_missing: bool
) -> TrainingData:
    items: list[Any] = (
        [data] if not isinstance(data, Iterable) or isinstance(data, str | Doc) else list(data)
    )
    if not bare_as_missing and _size(items) > STREAMED_BYTES:
        return _stream(nlp, items, dev, format)
    checked = load_checked(items, nlp, dev=dev, format=format, bare_as_missing=bare_as_missing)
    parts = (checked.train, checked.dev) if dev is not None else set_aside(checked.train)
    examples, held_out = (make_examples(nlp, part) for part in parts)
    return TrainingData(examples, held_out, examples, checked.messages, fingerprint(checked.train))


def fingerprint(docs: Iterable[Doc]) -> str:
    digest = sha256()
    for doc in docs:
        digest.update(_content(make_record(doc, "")))
    return digest.hexdigest()


def _content(record: Record) -> bytes:
    said = record.text, record.spans, record.intent, record.domain, record.missing
    return repr((*said, record.schema, record.declared)).encode()


def _size(items: list[Any]) -> int:
    inputs = name_inputs([Path(item) for item in items if not isinstance(item, Doc)])
    files = (file for one in inputs for file in (one.path, *one.path.rglob("*")))
    return sum(file.stat().st_size for file in files if file.is_file())


class PackedExamples(Sequence):
    """Records in a small part of the memory of their Docs, which are made as they are asked for."""

    def __init__(self, nlp: Language, packed: list[bytes]) -> None:
        self.nlp, self.packed = nlp, packed

    def __len__(self) -> int:
        return len(self.packed)

    def __getitem__(self, index: Any) -> Any:
        record = pickle.loads(self.packed[index])  # only ever what this process packed
        with located(record.where):
            return make_example(self.nlp, make_gold(record, self.nlp, Problems(0)))


def _stream(nlp: Language, items: list[Any], dev: Data | None, format: str | None) -> TrainingData:
    problems, digest, examples = Problems(3), sha256(), PackedExamples(nlp, [])
    seen: set[tuple] = set()
    sample, text_hashes = [], array("L")
    for number, record in enumerate(read_records(items, nlp.lang or "xx", problems, format)):
        examples.packed.append(pickle.dumps(record))
        digest.update(_content(record))
        text_hashes.append(text_hash(record.text))
        shown = {
            (record.intent,),
            *((record.domain, *span[2:4], repr(span.value)) for span in record.spans),
        }
        if number < _SAMPLE or record.declared or not shown <= seen:
            seen |= shown
            sample.append(number)
    aside = [dev is None and is_set_aside(hashed, len(examples)) for hashed in text_hashes]
    in_memory = [examples[number] for number in sample if not aside[number]]
    if dev is not None:
        held_out = make_examples(
            nlp, (doc for _, doc in read_with_docs(dev, nlp, problems, format))
        )
    else:
        held_out = [examples[number] for number, is_aside in enumerate(aside) if is_aside]
        kept = zip(examples.packed, aside, strict=True)
        examples.packed = [packed for packed, is_aside in kept if not is_aside]
    note = "The data is streamed, so its queries are not compared with each other: see `check`."
    return TrainingData(
        examples, held_out, in_memory, [*problems.lines(), note], digest.hexdigest()
    )
