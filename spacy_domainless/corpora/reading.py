"""From files and folders to records and gold Docs."""

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from ..tokenization import add_general_rules, tokenizer_settings
from .declarations import Declarations
from .fields import located
from .files import Input, find_files, name_inputs
from .formats import READERS, STREAMED, WITHOUT_RESPONSE_KEYS
from .gold import make_gold, make_record
from .languages import DEFAULT_LANGUAGE, Files, choose_language
from .linking import link_declarations
from .mend import mend
from .problems import Kind, Problems
from .readers.doccano import drop_unannotated_copies
from .readers.pairs import is_pair, read_pair
from .record import Record
from .settings import add_settings
from .source import Source
from .templates import Template, expand_templates

Pair = tuple[str, Mapping[str, Any]]
Data = str | os.PathLike[str] | Iterable[str | os.PathLike[str] | Doc | Pair | Record]
_WARNINGS_OF_A_KIND = 3
_TOKENIZER_CACHE = 500_000


def read_corpus(
    paths: Data, lang: str | None = None, *, format: str | None = None, nlp: Language | None = None
) -> list[Doc]:
    """Read annotated queries. Whatever could not be kept as written is named in one warning.

    paths (Data): A file or folder, or several, in any supported format, or spaCy's pairs.
    lang (str | None): The language whose tokenizer is used, unless `nlp` is given. By default it
        is the one that the files name, or else English.
    format (str | None): The format's name. By default it is recognised from each file.
    nlp (Language | None): The pipeline whose tokenizer and vocabulary are used.
    RETURNS (list[Doc]): Gold Docs, with slots in `spans["slots"]` and `ents`, intents in `cats`.
    """
    return list(iter_corpus(paths, lang, format=format, nlp=nlp))


def iter_corpus(
    paths: Data, lang: str | None = None, *, format: str | None = None, nlp: Language | None = None
) -> Iterator[Doc]:
    """Like `read_corpus`, one Doc at a time. Line-based formats stream in constant memory."""
    problems = Problems(_WARNINGS_OF_A_KIND)
    for _, doc in read_with_docs(paths, nlp or lang, problems, format):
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
    nlp = spacy.blank(lang, config={"nlp": tokenizer_settings(lang)})
    add_general_rules(nlp)
    if hasattr(nlp.tokenizer, "max_cache_size"):
        nlp.tokenizer.max_cache_size = _TOKENIZER_CACHE
    return nlp


def language_of(first: Record) -> str:
    """The language of a corpus, by its first record."""
    return (first.settings or {}).get("lang", DEFAULT_LANGUAGE)


def read_with_docs(
    data: Data, nlp: Language | str | None, problems: Problems, format: str | None = None
) -> Iterator[tuple[Record, Doc]]:
    """Each record with its gold Doc. `nlp` is a pipeline, a language, or None for the data's."""
    lang = nlp.lang or "xx" if isinstance(nlp, Language) else nlp
    for record in read_records(data, lang, problems, format):
        if not isinstance(nlp, Language):
            nlp = make_blank(lang or language_of(record))
        with located(record.where):
            doc = make_gold(record, nlp, problems)
        yield record, doc


def read_records(
    data: Data, lang: str | None, problems: Problems, format: str | None = None
) -> Iterator[Record]:
    """Mended records, from paths, gold Docs or pairs. Finding none is an error.

    lang: Chooses among the data's languages. If it is None, see `language_of` for the choice.
    """
    if format is not None and format not in READERS:
        raise ValueError(f"unknown format {format!r}. Choose from {', '.join(READERS)}.")
    items = as_items(data)
    paths = [Path(item) for item in items if isinstance(item, str | os.PathLike)]
    objects = [item for item in items if not isinstance(item, str | os.PathLike)]
    records = chain(_read_objects(objects, problems), _read_paths(paths, lang, problems, format))
    first = next(records, None)
    if first is None:
        place = ", ".join(map(str, paths)) or "the data"
        raise ValueError("\n".join([f"no examples in {place}", *problems.lines()[:10]]))
    if lang is None and objects and isinstance(objects[0], Doc):
        _set_language(first, objects[0].lang_)
    yield first
    yield from records


def as_items(data: Data) -> list[Any]:
    return [data] if isinstance(data, str | os.PathLike | Doc) or is_pair(data) else list(data)


def _set_language(first: Record, lang: str | None) -> None:
    if lang and lang != DEFAULT_LANGUAGE:
        add_settings(first, {"lang": lang})


def _read_objects(objects: list[Any], problems: Problems) -> Iterator[Record]:
    for number, item in enumerate(objects, 1):
        if isinstance(item, Record):  # It was mended when it was read.
            yield item
        elif isinstance(item, Doc):
            yield from _mend_all([make_record(item, f"doc {number}")], problems)
        else:
            yield from _mend_all([read_pair(item, f"pair {number}", problems)], problems)


def _read_paths(
    paths: list[Path], lang: str | None, problems: Problems, format: str | None
) -> Iterator[Record]:
    declarations = Declarations()
    inputs = name_inputs(paths)
    roots = [
        Source(one.path, DEFAULT_LANGUAGE, problems, declarations, one.domain) for one in inputs
    ]
    lang, files = choose_language([find_files(root, format) for root in roots], lang)
    items: Any = chain.from_iterable(map(_read_input, inputs, files))
    if all(name in STREAMED for found in files for _, name in found):
        records = _mend_all(items, problems)
    else:
        expanded = expand_templates(list(items), declarations, lang or DEFAULT_LANGUAGE)
        if whole := list(_mend_all(expanded, problems)):
            link_declarations(whole, declarations, lang or DEFAULT_LANGUAGE, problems)
        records = iter(whole)
    for first in islice(records, 1):
        _set_language(first, lang)
        yield first
    yield from records


def _read_input(origin: Input, files: Files) -> Iterator[Record | Template]:
    """What the files of one path hold, under that path's domain."""
    is_told = False
    for format, item in _read_files(files):
        if origin.is_named or not item.domain:
            item.domain = origin.domain
        is_path = format in WITHOUT_RESPONSE_KEYS and "/" in (item.intent or "")
        if is_path and not is_told and isinstance(item, Record):
            add_settings(item, {"retrieval": False})
            is_told = True
        yield item


def _read_files(files: Files) -> Iterator[tuple[str, Record | Template]]:
    from_doccano: list[Any] = []
    for source, format in files:
        with located(str(source.path)):
            if format == "doccano":
                from_doccano += READERS[format](source)
            else:
                yield from zip(repeat(format), READERS[format](source))
    if from_doccano:
        problems = files[0][0].problems
        yield from zip(repeat("doccano"), drop_unannotated_copies(from_doccano, problems))


def _mend_all(records: Iterable[Record], problems: Problems) -> Iterator[Record]:
    for record in records:
        with located(record.where):
            mend(record, problems)
        if record.text.strip() or record.declared or record.settings:
            yield record
        else:
            problems.add(Kind.PASSED_OVER, record.where, "an example with no text")
