"""An encoder's weights: read from its makers' files, merged with an adapter, and quantized."""

from pathlib import Path
from typing import Any

import numpy as np
import srsly
from safetensors import safe_open

Arrays = dict[str, np.ndarray]

# Our name for each matrix of a layer, and the matrices of a BERT checkpoint that it joins.
MATRICES = {
    "qkv": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "merge": ("attention.output.dense",),
    "widen": ("intermediate.dense",),
    "narrow": ("output.dense",),
}
NORMS = {"attention_norm": "attention.output.LayerNorm", "output_norm": "output.LayerNorm"}
# Without VNNI, x86 adds pairs of byte products in 16 bits. Larger weights could overflow there.
_LARGEST_WEIGHT = 63
_ROWS_AT_ONCE = 8192


def read_settings(folder: Path) -> dict[str, Any]:
    """What the arrays' shapes do not say about an encoder."""
    config = srsly.read_json(folder / "config.json")
    kind = config.get("model_type"), config.get("hidden_act")
    if kind != ("bert", "gelu") or config.get("position_embedding_type", "absolute") != "absolute":
        raise ValueError(
            f"The encoder in {folder} is of type {kind[0]!r}, with the activation {kind[1]!r}. "
            "This preset runs BERT models with GELU and absolute positions. "
            "The `transformer` preset runs other kinds."
        )
    return {
        "n_layers": config["num_hidden_layers"],
        "n_heads": config["num_attention_heads"],
        "epsilon": config["layer_norm_eps"],
    }


def read_weights(folder: Path, n_layers: int) -> Arrays:
    """An encoder's weights as floats, under our names. Matrices have a row for each input."""
    with safe_open(folder / "model.safetensors", "np") as file:
        prefix = "bert." if "bert.embeddings.word_embeddings.weight" in file.keys() else ""  # noqa: SIM118

        def read(*names: str) -> np.ndarray:
            arrays = [file.get_tensor(prefix + name).astype("f", copy=False) for name in names]
            return arrays[0] if len(arrays) == 1 else np.concatenate(arrays)

        first_type = read("embeddings.token_type_embeddings.weight")[0]
        weights = {
            "pieces": read("embeddings.word_embeddings.weight"),
            "positions": read("embeddings.position_embeddings.weight") + first_type,
            "input_norm.gain": read("embeddings.LayerNorm.weight"),
            "input_norm.bias": read("embeddings.LayerNorm.bias"),
        }
        for i in range(n_layers):
            for name, parts in MATRICES.items():
                paths = [f"encoder.layer.{i}.{part}" for part in parts]
                weights[f"{i}.{name}"] = read(*(f"{path}.weight" for path in paths)).T
                weights[f"{i}.{name}.bias"] = read(*(f"{path}.bias" for path in paths))
            for name, part in NORMS.items():
                weights[f"{i}.{name}.gain"] = read(f"encoder.layer.{i}.{part}.weight")
                weights[f"{i}.{name}.bias"] = read(f"encoder.layer.{i}.{part}.bias")
    return weights


def quantize(weights: Arrays) -> Arrays:
    """Turn the embeddings and matrices into bytes, with a scale for each piece and each output."""
    quantized = dict(weights)
    for name, array in weights.items():
        if name == "pieces":
            quantized[name], quantized[f"{name}.scales"] = _quantize_rows(array, 127)
        elif name.partition(".")[2] in MATRICES:
            rows, quantized[f"{name}.scales"] = _quantize_rows(array.T, _LARGEST_WEIGHT)
            quantized[name] = np.ascontiguousarray(rows.T)
    return quantized


def _quantize_rows(array: np.ndarray, largest: int) -> tuple[np.ndarray, np.ndarray]:
    scales = np.maximum(np.maximum(array.max(axis=1), -array.min(axis=1)), 1e-12) / largest
    rows = np.empty(array.shape, np.int8)
    for start in range(0, len(array), _ROWS_AT_ONCE):
        part = slice(start, start + _ROWS_AT_ONCE)
        rows[part] = np.rint(array[part] / scales[part, None])
    return rows, scales
