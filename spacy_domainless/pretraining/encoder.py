"""The encoder in torch, with a low-rank adapter on its upper layers."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..models.encoders.bert.model import state_layers
from ..models.encoders.bert.weights import MATRICES, Arrays

_RANK = 32


class Sequences(NamedTuple):
    """Sequences of pieces, end to end. Only attention sees them padded."""

    ids: Tensor  # (n_pieces,)
    mask: Tensor  # (n_sequences, longest): True where there is a piece

    @classmethod
    def join(cls, sequences: Sequence[list[int]], device: torch.device) -> "Sequences":
        lengths = torch.tensor([*map(len, sequences)], device=device)
        ids = torch.tensor([i for sequence in sequences for i in sequence], device=device)
        return cls(ids, torch.arange(int(lengths.max()), device=device) < lengths[:, None])

    def padded(self, rows: Tensor) -> Tensor:
        return rows.new_zeros(*self.mask.shape, rows.shape[1]).index_put_((self.mask,), rows)

    def vectors(self, rows: Tensor) -> Tensor:
        return functional.normalize(self.padded(rows).sum(1), dim=-1)


class AdaptedEncoder(nn.Module):
    """The lowest third of the layers stays as it is, which spares its backward pass."""

    def __init__(self, weights: Arrays, settings: dict[str, Any], device: torch.device) -> None:
        super().__init__()
        self.settings = settings
        self.layers = state_layers(settings["n_layers"])
        self.frozen = {
            k: torch.tensor(np.ascontiguousarray(v), device=device) for k, v in weights.items()
        }
        self.adapter: dict[str, nn.Parameter] = {}
        for name, array in weights.items():
            layer, _, kind = name.partition(".")
            if not layer.isdigit() or int(layer) < self.layers[0]:
                continue
            if kind in MATRICES:
                down = torch.randn(len(array), _RANK) / len(array) ** 0.5
                parts = {"down": down, "up": torch.zeros(_RANK, array.shape[1])}
            else:
                parts = {"change": torch.zeros(array.shape)}
            for part, tensor in parts.items():
                self.adapter[f"{name}.{part}"] = nn.Parameter(tensor.to(device))
        self.registered = nn.ParameterList(self.adapter.values())

    @torch.no_grad()
    def lower(self, batch: Sequences) -> Tensor:
        """The states below the adapter."""
        positions = self.frozen["positions"][batch.mask.nonzero()[:, 1]]
        X = self._norm("input_norm", self.frozen["pieces"][batch.ids] + positions, {})
        for i in range(self.layers[0]):
            X = self._layer(i, X, batch, {})
        return X

    def upper(self, X: Tensor, batch: Sequences, adapted: bool = True) -> list[Tensor]:
        """The states of the three layers that words take theirs from, given the first."""
        states = {self.layers[0]: X}
        for i in range(self.layers[0], self.layers[-1]):
            states[i + 1] = self._layer(i, states[i], batch, self.adapter if adapted else {})
        return [states[i] for i in self.layers]

    def _layer(self, i: int, X: Tensor, batch: Sequences, adapter: dict) -> Tensor:
        joined = batch.padded(self._product(f"{i}.qkv", X, adapter))
        query, key, value = joined.unflatten(2, (3, self.settings["n_heads"], -1)).permute(
            2, 0, 3, 1, 4
        )
        attended = functional.scaled_dot_product_attention(
            query, key, value, batch.mask[:, None, None]
        )
        merged = self._product(
            f"{i}.merge", attended.transpose(1, 2).flatten(2)[batch.mask], adapter
        )
        X = self._norm(f"{i}.attention_norm", X + merged, adapter)
        wide = functional.gelu(self._product(f"{i}.widen", X, adapter))
        return self._norm(
            f"{i}.output_norm", X + self._product(f"{i}.narrow", wide, adapter), adapter
        )

    def _product(self, name: str, X: Tensor, adapter: dict) -> Tensor:
        Y = torch.addmm(self._vector(f"{name}.bias", adapter), X, self.frozen[name])
        if f"{name}.down" in adapter:
            return Y.addmm_(X @ adapter[f"{name}.down"], adapter[f"{name}.up"])
        return Y

    def _norm(self, name: str, X: Tensor, adapter: dict) -> Tensor:
        gain, bias = (self._vector(f"{name}.{part}", adapter) for part in ("gain", "bias"))
        return functional.layer_norm(X, X.shape[1:], gain, bias, self.settings["epsilon"])

    def _vector(self, name: str, adapter: dict) -> Tensor:
        change = adapter.get(f"{name}.change")
        return self.frozen[name] if change is None else self.frozen[name] + change
