"""The frozen encoder as a thinc layer. Its weights are saved apart from the model's."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from safetensors.numpy import load_file
from spacy.tokens import Doc
from thinc.api import Model

from ...batch import Batch, token_rows
from ...described.network import SlotNetwork
from ..interface import Encoded, Encoder
from .hub import FILES, encoder_folder
from .model import Bert, build_bert
from .reader import Reader

_built_from: WeakValueDictionary[tuple, Bert] = WeakValueDictionary()


@dataclass(frozen=True)
class Source:
    """Where the weights come from at the start of training. Loading never looks there."""

    name: str
    adapter: str | None


def FrozenBert(name: str, adapter: str | None = None) -> Model[list[Doc], list[np.ndarray]]:
    """Build a `tok2vec` for our components, which run the encoder inside it directly."""
    attrs = {
        "source": Source(name, adapter),
        "frozen": True,
        "is_pretrained": True,
        "fingerprint": saved_fingerprint,
        "weights_name": "",
    }
    encoder: Model = Model("bert", _forward, init=_init, dims={"nO": None, "nV": None}, attrs=attrs)
    return Model(
        "frozen_bert", _forward_docs, init=_init_docs, layers=[encoder], refs={"encoder": encoder}
    )


def bert_reader(encoder: Encoder | None) -> Reader | None:
    """Give what is behind an encoder, if it is of this kind and has its weights."""
    return None if encoder is None else encoder.attrs.get("reader")


def is_bert(encoder: Encoder | None) -> bool:
    return encoder is not None and encoder.name == "bert"


def slot_network(encoder: Encoder | None) -> SlotNetwork | None:
    reader = bert_reader(encoder)
    return reader.network if reader else None


def set_bert(encoder: Encoder, bert: Bert) -> None:
    reader = Reader(bert)
    encoder.attrs.update(reader=reader, pool=reader.pool, weights_name=bert.fingerprint)
    encoder.set_dim("nO", reader.width, force=True)
    encoder.set_dim("nV", bert.vector_width, force=True)


def saved_fingerprint(encoder: Encoder | None) -> str:
    """Name the weights that an encoder of this kind has, or had when its model was saved."""
    return "" if encoder is None else encoder.attrs.get("weights_name", "")


def _init(encoder: Encoder, X: Any = None, Y: Any = None) -> None:
    if bert_reader(encoder) is None:
        set_bert(encoder, _built(encoder.attrs["source"]))


def _built(source: Source) -> Bert:
    """Build an encoder, unless another component has just done so from the same files."""
    folder, adapter = encoder_folder(source.name), source.adapter
    if adapter is not None and not Path(adapter).is_file():
        raise ValueError(f"The adapter {adapter!r} is not a file.")
    paths = [folder / name for name in FILES] + ([] if adapter is None else [Path(adapter)])
    key = tuple((path.resolve(), path.stat().st_mtime_ns) for path in paths)
    bert = _built_from.get(key) or build_bert(
        str(folder), None if adapter is None else load_file(adapter)
    )
    _built_from[key] = bert
    return bert


def _forward(encoder: Encoder, batch: Batch, is_train: bool) -> tuple[Encoded, Callable]:
    return encoder.attrs["reader"].read(batch, is_train), lambda gradient: None


def _init_docs(model: Model, X: Any = None, Y: Any = None) -> None:
    model.layers[0].initialize()


def _forward_docs(model: Model, docs: list[Doc], is_train: bool) -> tuple[list, Callable]:
    batch = Batch(docs)
    states = model.layers[0](batch, is_train)[0].states
    ends = np.cumsum([len(doc) for doc in docs])
    Y = np.zeros((ends[-1], states.shape[1]), np.float32)
    Y[token_rows(batch)] = states
    return np.split(Y, ends[:-1]), lambda dYs: []
