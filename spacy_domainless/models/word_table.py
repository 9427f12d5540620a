"""The words that a pipeline knows from pretraining, each with a vector."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.vocab import Vocab
from thinc.api import to_numpy

from .encoders.bert.layer import bert_reader

_MOST_WORDS = 80_000


class WordTable(NamedTuple):
    words: list[str]  # case-folded, the most frequent first
    vectors: np.ndarray  # centred, and of unit length


def word_table(nlp: Language) -> WordTable:
    """The pipeline's word vectors, or else its encoder's embeddings. It may be empty."""
    for _, pipe in () if nlp.vocab.vectors.key2row else nlp.pipeline:
        if reader := bert_reader(getattr(pipe, "encoder", None)):
            rules = reader.bert.tokenizer
            return _table(_whole_words(rules), reader.bert.embed(np.arange(rules.get_vocab_size())))
        model: Any = getattr(pipe, "model", None)
        if getattr(model, "transformer", None) is not None:
            embeddings = model.transformer.get_input_embeddings().weight.detach().cpu().numpy()
            return _table(_whole_words(model.tokenizer.backend_tokenizer), embeddings)
    return vector_table(nlp.vocab)


def vector_table(vocab: Vocab) -> WordTable:
    """Words are taken in the order of their adding, which is that of frequency. Rows are not."""
    strings, vectors = vocab.strings, vocab.vectors
    entries = ((strings[key], row) for key, row in vectors.key2row.items() if key in strings)
    return _table(entries, to_numpy(vectors.data))


def _whole_words(rules: Any) -> Iterator[tuple[str, int]]:
    for row in range(rules.get_vocab_size()):
        word = rules.decode([row]).strip()
        if rules.encode(f" {word}", add_special_tokens=False).ids == [row]:
            yield word, row


def _table(entries: Iterable[tuple[str, int]], data: np.ndarray) -> WordTable:
    rows: dict[str, int] = {}
    for word, row in entries:
        if word.isalnum():
            rows.setdefault(word.casefold(), row)
        if len(rows) == _MOST_WORDS:
            break
    vectors = data[list(rows.values())].astype(np.float32)
    vectors -= vectors.sum(axis=0) / max(len(rows), 1)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    return WordTable(list(rows), vectors)
