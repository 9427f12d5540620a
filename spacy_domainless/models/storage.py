"""How the tables in a model's `attrs` are saved, and what is checked when they are loaded.

Kernels do not check bounds, so nothing loaded may point outside an array.
"""

from typing import Any

import numpy as np
import srsly
from thinc.api import Model, deserialize_attr, serialize_attr

from ..crf.weights import Weights
from ..kernels.index import build_index, index_items
from ..kernels.table import Table, packed_table, table_rows
from .encoders.embeddings import Embeddings
from .encoders.interface import encoded_sample


def require(condition: Any, what: str) -> None:
    if not condition:
        raise ValueError(f"its {what} do not fit the rest of it")


def dump_table(table: Table) -> dict[str, np.ndarray]:
    keys, lengths, entries = table_rows(table)
    # A table whose second numbers are all zero is saved without them.
    numbers = entries[:, 1:] if entries[:, 2].any() else entries[:, 1:2]
    return {
        "keys": keys,
        "lengths": lengths.astype(np.uint16),
        "labels": entries[:, 0].astype(np.uint16),
        "numbers": np.ascontiguousarray(numbers),
    }


def load_table(saved: dict[str, np.ndarray]) -> Table:
    keys, lengths = saved["keys"].astype(np.int64), saved["lengths"].astype(np.uint16).astype(int)
    require(keys.ndim == 1 and keys.shape == lengths.shape, "keys")
    entries = np.zeros((lengths.sum(), 3), np.float32)
    entries[:, 0] = saved["labels"].astype(np.uint16)
    entries[:, 1 : 1 + saved["numbers"].shape[1]] = saved["numbers"]
    require(np.isfinite(entries).all(), "weights")
    return packed_table(keys, lengths, entries)


def _load_index(items: tuple[np.ndarray, np.ndarray]) -> np.ndarray:
    keys, payloads = (array.astype(np.int64) for array in items)
    require(keys.ndim == 1 and keys.shape == payloads.shape, "keys")
    return build_index(keys, payloads, len(keys))


@serialize_attr.register(Table)
def _serialize_table(_: Table, table: Table, name: str, model: Model) -> bytes:
    return srsly.msgpack_dumps(dump_table(table))


@deserialize_attr.register(Table)
def _deserialize_table(_: Table, data: bytes, name: str, model: Model) -> Table:
    return load_table(srsly.msgpack_loads(data))


@serialize_attr.register(Weights)
def _serialize_weights(_: Weights, weights: Weights, name: str, model: Model) -> bytes:
    return srsly.msgpack_dumps(
        {
            "features": dump_table(weights.features),
            "transitions": weights.transitions,
            "lexicon": dump_table(weights.lexicon),
            "clusters": index_items(weights.clusters),
            "slots": weights.slots,
        }
    )


@deserialize_attr.register(Weights)
def _deserialize_weights(_: Weights, data: bytes, name: str, model: Model) -> Weights:
    saved = srsly.msgpack_loads(data)
    return Weights(
        load_table(saved["features"]),
        saved["transitions"].astype(np.float32),
        load_table(saved["lexicon"]),
        _load_index(saved["clusters"]),
        saved["slots"].astype(np.int64),
    )


@serialize_attr.register(Embeddings)
def _serialize_embeddings(_: Embeddings, table: Embeddings, name: str, model: Model) -> bytes:
    rows, vectors, squares, n = table
    return srsly.msgpack_dumps([index_items(rows), vectors[:n], squares[:n]])


@deserialize_attr.register(Embeddings)
def _deserialize_embeddings(_: Embeddings, data: bytes, name: str, model: Model) -> Embeddings:
    items, vectors, squares = srsly.msgpack_loads(data)
    rows, n = _load_index(items), len(vectors)
    require(len(items[0]) == n - 1 and 0 <= rows[:, 1].min() <= rows[:, 1].max() < n, "embeddings")
    require(vectors.ndim == 2 and squares.shape == (n, 1), "embeddings")
    return Embeddings(rows, vectors.astype(np.float32), squares.astype(np.float32), n)


def check_table(table: Table, n_labels: int) -> None:
    require(table.entries[:, 0].max(initial=-1) < n_labels, "labels")


def check_layers(model: Model, n_outputs: int) -> None:
    """Check the parameters of each layer that states their shapes, and those of an affine head."""
    wanted = [
        (layer, layer.attrs["parameter_shapes"](layer))
        for layer in model.walk()
        if "parameter_shapes" in layer.attrs
    ]
    if model.layers and "reads" in model.layers[1].attrs:
        encoder, head = model.layers
        width = getattr(encoded_sample(encoder), head.attrs["reads"]).shape[1]
        wanted.append((head, {"W": (n_outputs, width), "b": (n_outputs,)}))
    for layer, shapes in wanted:
        for name, shape in shapes.items():
            array = layer.get_param(name)
            require(array.shape == shape and np.isfinite(array).all(), "layers")


def check_weights(weights: Weights, slots: list[int]) -> None:
    n = len(slots)
    require(weights.slots.tolist() == slots, "labels")
    require(weights.transitions.shape == (2 * n + 1, n + 2), "transitions")
    require(np.isfinite(weights.transitions).all(), "transitions")
    check_table(weights.features, n + 1)
    check_table(weights.lexicon, max(slots, default=-1) + 2)
