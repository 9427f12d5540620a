"""The judge as a torch module, and its weights as the arrays that the package reads."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from spacy_domainless.models.reply_judge import DILATIONS, N_GRAMS, N_SHAPES, ROLES

WIDTH, WORD_WIDTH, GRAM_WIDTH = 64, 16, 12
_LEVELS = 15  # of a stored number, on either side of 0


class Network(nn.Module):
    """A word's vector is a projection of the encoder's, plus a part of its own.

    features: For each known word, the encoder's vector and the word's frequency. Row 0 is unused.
    """

    def __init__(self, features: np.ndarray) -> None:
        super().__init__()
        self.features = torch.from_numpy(features)
        self.project = nn.Sequential(
            nn.Linear(features.shape[1], 96), nn.GELU(), nn.Linear(96, WORD_WIDTH)
        )
        self.own = nn.Embedding(len(features), WORD_WIDTH, sparse=True)
        self.grams = nn.EmbeddingBag(N_GRAMS, GRAM_WIDTH)
        self.shapes = nn.Embedding(N_SHAPES, WIDTH)
        self.embed = nn.Linear(WORD_WIDTH + GRAM_WIDTH, WIDTH, bias=False)
        self.layers = nn.ModuleList(nn.Linear(4 * WIDTH, WIDTH) for _ in DILATIONS)
        self.output = nn.Linear(WIDTH, len(ROLES) + 1)
        nn.init.zeros_(self.own.weight)
        for table in (self.grams, self.shapes):
            nn.init.normal_(table.weight, std=0.1)

    def vectors(self, rows: Tensor) -> Tensor:
        features, own = self.features[rows], self.own(rows)
        if self.training:
            # Noise, and doing without its own part, make a word stand for its neighbours too.
            noise = 0.6 * torch.randn_like(features)
            noise[..., -1] *= 0.5
            features, own = features + noise, own * (torch.rand(*rows.shape, 1) < 0.5)
        return torch.tanh(self.project(features) + own) * (rows > 0)[..., None]

    def forward(self, rows: Tensor, grams: Tensor, offsets: Tensor, shapes: Tensor) -> Tensor:
        """Score replies of one length. `rows` and `shapes` are (n_replies, n_words)."""
        spelt, n = self.grams(grams, offsets).view(*rows.shape, -1), rows.shape[1]
        states = self.embed(torch.cat([self.vectors(rows), spelt], -1)) + self.shapes(shapes)
        for layer, reach in zip(self.layers, DILATIONS, strict=True):
            padded = functional.pad(states, (0, 0, reach, reach))
            whole = states.amax(1, keepdim=True).expand_as(states)
            inputs = torch.cat([states, padded[:, :n], padded[:, 2 * reach :], whole], -1)
            states = states + functional.dropout(layer(inputs).relu(), 0.1, self.training)
        return self.output(states)

    @torch.no_grad()
    def export(self, rows: Mapping[str, Mapping[str, int]]) -> dict[str, np.ndarray]:
        """rows: For each language, the row of each word."""
        self.eval()
        embed = self.embed.weight.T.clone()
        embed[:WORD_WIDTH] /= _LEVELS
        weights = {
            "grams": self.grams.weight,
            "shapes": self.shapes.weight,
            "embed": embed,
            "layers": torch.stack([layer.weight.T for layer in self.layers]),
            "biases": torch.stack([layer.bias for layer in self.layers]),
            "output": self.output.weight.T,
            "output_bias": self.output.bias,
        }
        arrays = {name: weight.half().numpy() for name, weight in weights.items()}
        for lang, own in rows.items():
            vectors = self.vectors(torch.tensor(list(own.values())))
            arrays[f"words.{lang}"] = np.frombuffer(" ".join(own).encode(), np.uint8)
            arrays[f"vectors.{lang}"] = (_LEVELS * vectors).round().to(torch.int8).numpy()
        return arrays
