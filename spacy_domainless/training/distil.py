"""Distillation: a strong pipeline labels more queries for the one that is being trained."""

import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.strings import hash_string  # type: ignore[attr-defined]
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vectors import Vectors
from tqdm import tqdm

from ..api import find_components, load_pipeline, parse_docs, prepare
from ..conventions import normal_form
from ..corpora import LabelledSpan, Record
from ..corpora.gold import make_gold
from ..corpora.problems import Problems
from ..features.vector_clusters import cluster_vectors
from ..learning.annotation import gold_attrs, gold_intent, gold_spans
from ..models.word_table import WordTable, word_table
from .copies import Copier
from .data import TrainingData
from .examples import make_example

COPIES = 6000  # four times as many cost accuracy on MASSIVE, and made the student larger
MOST_LOGGED = 1_000_000  # distinct queries
_ORIGINALS = 20_000  # training queries that are copied
_GOLD_SHARE = 0.35  # the least share of a pass that is the user's own annotation


class Query(NamedTuple):
    text: str
    domain: str | None = None
    is_copy: bool = False


class Taught(Sequence):
    """The gold examples, some times over, then the teacher's, which are built when asked for."""

    def __init__(
        self, nlp: Language, gold: Sequence[Example], records: list[tuple[Record, bool]]
    ) -> None:
        self.nlp, self.gold, self.records = nlp, gold, records
        wanted = len(records) * _GOLD_SHARE / (1 - _GOLD_SHARE)
        self.n_gold = len(gold) * max(1, round(wanted / len(gold)))

    def __len__(self) -> int:
        return self.n_gold + len(self.records)

    def __getitem__(self, index: Any) -> Any:
        if index < self.n_gold:
            return self.gold[index % len(self.gold)]
        record, is_copy = self.records[index - self.n_gold]
        reference = make_gold(record, self.nlp, Problems(0))
        gold_attrs(reference)["varied"] = is_copy
        return make_example(self.nlp, reference)


def open_teacher(
    teacher: Language | str | Path | None, logged: Iterable[str], nlp: Language
) -> Language | None:
    if isinstance(logged, str | Path):
        raise TypeError("`unlabelled` takes the queries themselves, such as the lines of a file.")
    if teacher is None:
        if logged != ():
            raise ValueError("Unlabelled queries need a teacher to label them: pass --teacher.")
        return None
    teacher = teacher if isinstance(teacher, Language) else load_pipeline(teacher)
    if teacher.lang != nlp.lang:
        raise ValueError(f"The teacher's language is {teacher.lang!r}, but --lang is {nlp.lang!r}.")
    return teacher


def distil(
    nlp: Language,
    data: TrainingData,
    teacher: Language,
    logged: Iterable[str],
    seed: int,
    quiet: bool,
) -> TrainingData:
    """Add the teacher's labels for logged queries, and for varied copies of the training queries.

    No text of the training or held-out queries is among them. The teacher's vocabulary is also
    passed on, as word clusters and as the start of the student's embeddings.
    """
    gold = [example.reference for example in (*data.sample, *data.held_out)]
    slots = {slot for doc in gold for _, (slot, _) in gold_spans(doc)}
    intents = {gold_intent(doc) for doc in gold}
    _check_teacher(teacher, [example.reference for example in data.sample])
    table = word_table(teacher)
    taken = {normal_form(doc.text) for doc in gold}
    queries = [
        *islice(_new((Query(text.strip()) for text in logged), taken), MOST_LOGGED),
        *_new(_copies(nlp, data.examples, table, random.Random(seed)), taken),
    ]
    labelled = tqdm(
        _label(teacher, queries, slots, intents),
        "Teaching",
        len(queries),
        unit="query",
        mininterval=1,
        disable=quiet,
    )
    records = [(record, query.is_copy) for record, query in zip(labelled, queries, strict=True)]
    examples = Taught(nlp, data.examples, records)
    return data._replace(examples=examples, clusters=cluster_vectors(*table), teacher_words=table)


@contextmanager
def lent_vectors(nlp: Language, table: WordTable | None) -> Iterator[None]:
    """Give a pipeline that has no vectors the teacher's for a while. New embeddings start there."""
    own, settings = nlp.vocab.vectors, nlp.config.interpolate()["initialize"]
    has_vectors = own.size or settings["vectors"] or settings["before_init"]  # or will load some
    if not (table and table.words) or has_vectors:
        yield
        return
    keys = [*map(hash_string, table.words)]
    nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=table.vectors, keys=keys)
    try:
        yield
    finally:
        nlp.vocab.vectors = own


def _check_teacher(teacher: Language, gold: Sequence[Doc]) -> None:
    """A teacher would teach that a slot which it lacks is never there."""
    tagger = find_components(teacher)[0]
    lacking = {slot for doc in gold for _, (slot, _) in gold_spans(doc)} - set(tagger.labels)
    if lacking:
        raise ValueError(
            f"The teacher does not know the slots {', '.join(islice(sorted(lacking), 10))}. "
            "Train it on this data first."
        )


def _new(queries: Iterable[Query], taken: set[str]) -> Iterator[Query]:
    for query in queries:
        if (text := normal_form(query.text)) and text not in taken:
            taken.add(text)
            yield query


def _copies(
    nlp: Language, examples: Sequence[Example], table: WordTable, chooser: random.Random
) -> Iterator[Query]:
    chosen = chooser.sample(range(len(examples)), min(len(examples), _ORIGINALS))
    originals = [examples[index].reference for index in chosen]
    copier = Copier(nlp, originals, table, chooser)
    for number in range(COPIES):
        original = originals[number % len(originals)]
        yield Query(copier.copy(original), gold_attrs(original).get("domain"), is_copy=True)


def _label(
    teacher: Language, queries: Sequence[Query], slots: set[str], intents: set[str | None]
) -> Iterator[Record]:
    """The teacher is told the domain of a copy. What the data never has is left unknown, and so is
    the intent of a copy, whose changed words would mislead the student.
    """
    domains = find_components(teacher)[0].domains
    docs = (
        prepare(teacher, query.text, domain=query.domain if query.domain in domains else None)
        for query in queries
    )
    for query, result in zip(queries, parse_docs(teacher, docs), strict=True):
        yield Record(
            "the teacher",
            query.text,
            [LabelledSpan(s.start, s.end, s.slot, s.role) for s in result.slots if s.slot in slots],
            result.intent if result.intent in intents and not query.is_copy else None,
            query.domain if query.domain in domains else None,
            missing=[(s.start, s.end) for s in result.slots if s.slot not in slots],
        )
