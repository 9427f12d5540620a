"""From files and folders to records and gold Docs."""

import os
import warnings
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from .declarations import Declarations, SlotDeclarations
from .fields import located
from .files import Input, find_files, name_inputs
from .formats import DECLARING, READERS
from .gold import make_gold, make_record
from .mend import mend
from .problems import Kind, Problems
from .record import Record
from .source import Source

Data = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | Iterable[Doc]
_WARNINGS_OF_A_KIND = 3
_TOKENIZER_CACHE = 500_000


def read_corpus(
    paths: Data, lang: str = "en", *, format: str | None = None, nlp: Language | None = None
) -> list[Doc]:
    """Read annotated queries. Whatever could not be kept as written is named in one warning.

    paths (Data): A file or folder, or several, in any supported format.
    lang (str): The language whose tokenizer is used, unless `nlp` is given.
    format (str | None): The format's name. By default it is recognised from each file.
    nlp (Language | None): The pipeline whose tokenizer and vocabulary are used.
    RETURNS (list[Doc]): Gold Docs, with slots in `spans["slots"]` and `ents`, intents in `cats`.
    """
    return list(iter_corpus(paths, lang, format=format, nlp=nlp))


def iter_corpus(
    paths: Data, lang: str = "en", *, format: str | None = None, nlp: Language | None = None
) -> Iterator[Doc]:
    """Like `read_corpus`, one Doc at a time. Line-based formats stream in constant memory."""
    problems = Problems(_WARNINGS_OF_A_KIND)
    for _, doc in read_with_docs(paths, nlp or make_blank(lang), problems, format):
        yield doc
    if lines := problems.lines(notes=False):
        warnings.warn("\n".join(["Problems in the data:", *lines]), stacklevel=3)


def make_blank(lang: str) -> Language:
    try:
        spacy.util.get_lang_class(lang)
    except ImportError:
        raise ValueError(
            f"spaCy has no language {lang!r}. Use a code such as en, de or zh, or xx for any."
        ) from None
    nlp = spacy.blank(lang)
    if hasattr(nlp.tokenizer, "max_cache_size"):
        nlp.tokenizer.max_cache_size = _TOKENIZER_CACHE
    return nlp


def read_with_docs(
    data: Data, nlp: Language, problems: Problems, format: str | None = None
) -> Iterator[tuple[Record, Doc]]:
    for record in read_records(data, nlp.lang or "xx", problems, format):
        with located(record.where):
            doc = make_gold(record, nlp, problems)
        yield record, doc


def read_records(
    data: Data, lang: str, problems: Problems, format: str | None = None
) -> Iterator[Record]:
    """Mended records, from paths or from gold Docs. Finding none is an error."""
    if format is not None and format not in READERS:
        raise ValueError(f"unknown format {format!r}. Choose from {', '.join(READERS)}.")
    items = [data] if isinstance(data, str | os.PathLike | Doc) else list(data)
    docs = [item for item in items if isinstance(item, Doc)]
    paths = [Path(item) for item in items if not isinstance(item, Doc)]
    from_docs = (make_record(doc, f"doc {number}") for number, doc in enumerate(docs, 1))
    records = chain(_mend_all(from_docs, problems), _read_paths(paths, lang, problems, format))
    first = next(records, None)
    if first is None:
        place = ", ".join(map(str, paths)) or "the data"
        raise ValueError("\n".join([f"no examples in {place}", *problems.lines()[:10]]))
    yield first
    yield from records


def _read_paths(
    paths: list[Path], lang: str, problems: Problems, format: str | None
) -> Iterator[Record]:
    declarations = Declarations()
    inputs = name_inputs(paths)
    files = [find_files(Source(one.path, lang, problems, declarations), format) for one in inputs]

    def read_all() -> Iterator[Record]:
        for one, found in zip(inputs, files, strict=True):
            for source, name in found:
                with located(str(source.path)):
                    yield from _with_domain(READERS[name](source), one)

    records = _mend_all(read_all(), problems)
    if not any(name in DECLARING for found in files for _, name in found):
        yield from records
        return
    # A declaration is tied to its slots by examples that may stand in any of the files.
    whole = list(records)
    declared = SlotDeclarations(whole, problems)
    declared.add(declarations)
    bearer = next((record for record in whole if record.declared is None), None)
    if bearer is not None:
        bearer.declared = declared.to_dict() or None
    yield from whole


def _with_domain(records: Iterable[Record], origin: Input) -> Iterator[Record]:
    for record in records:
        if origin.is_named or not record.domain:
            record.domain = origin.domain
        yield record


def _mend_all(records: Iterable[Record], problems: Problems) -> Iterator[Record]:
    for record in records:
        with located(record.where):
            mend(record, problems)
        if record.text.strip() or record.declared:
            yield record
        else:
            problems.add(Kind.PASSED_OVER, record.where, "an example with no text")
