"""The pretraining loop. Each step has its own seed, so a run that resumes is the same run."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random

import numpy as np
import safetensors.numpy
import torch

from ..models.encoders.bert.adapter import SLOT_NETWORK
from .checkpoint import Checkpoint
from .domains import Domain
from .episodes import Sampler
from .held_out import score_held_out
from .learner import Learner
from .muon import Muon

_SAVE_EVERY = 200  # steps
_SCORE_EVERY = 1000
_WARM_STEPS = 40
_DECAY = (0.3, 1.0), (1.0, 0.0)  # shares of the run, and of the rate at each
_WEIGHT_DECAY = 0.05
_NARROWEST_MATRIX = 32  # for Muon. Adam takes the smaller arrays.


@dataclass(frozen=True)
class Settings:
    n_steps: int
    seed: int = 0
    n_episodes: int = 48  # in a step
    adapter_rate: float = 1e-3
    network_rate: float = 3.5e-3
    kind_weight: float = 0.5
    drift_weight: float = 20.0


def pretrain(
    domains: Sequence[Domain],
    wording: dict[str, list[str]],
    encoder: Path,
    folder: Path,
    settings: Settings,
    report: Callable[[str], None],
) -> Learner:
    """Train, or go on from the checkpoint in `folder`, on a GPU if there is one.

    encoder: The folder with the encoder's files.
    """
    torch.manual_seed(settings.seed)
    torch.set_flush_denormal(True)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    learner = Learner(encoder, device, _slot_texts(domains, wording))
    sampler = Sampler([domain for domain in domains if not domain.is_held_out], wording)
    held_out = [domain for domain in domains if domain.is_held_out]
    optimizers = _optimizers(learner, settings)
    weights = {"path": 1.0, "kind": settings.kind_weight, "drift": settings.drift_weight}

    data = hashlib.sha256(repr([domains, wording]).encode()).hexdigest()
    checkpoint = Checkpoint(folder, learner, optimizers, {**asdict(settings), "data": data})
    totals: Counter[str] = Counter()
    began = time.monotonic()
    for step in range(checkpoint.resume() + 1, settings.n_steps + 1):
        random = Random(f"{settings.seed} {step}")
        torch.manual_seed(random.getrandbits(32))
        losses = learner.losses([sampler.sample(random) for _ in range(settings.n_episodes)])
        torch.stack([weights[name] * loss for name, loss in losses.items()]).sum().backward()
        torch.nn.utils.clip_grad_norm_(learner.parameters(), 5.0)
        share = min(step / _WARM_STEPS, float(np.interp(step / settings.n_steps, *_DECAY)))
        for optimizer in optimizers:
            for group in optimizer.param_groups:
                group["lr"] = share * group["peak"]
            optimizer.step()
        learner.zero_grad()

        totals.update({name: loss.item() for name, loss in losses.items()}, steps=1)
        if step % _SAVE_EVERY == 0 or step == settings.n_steps:
            checkpoint.save(step)
            means = ", ".join(f"{name} {totals[name] / totals['steps']:.3f}" for name in weights)
            report(f"Step {step} of {settings.n_steps}: {means}; {time.monotonic() - began:.0f} s")
            totals.clear()
        if step % _SCORE_EVERY == 0 and step < settings.n_steps and held_out:
            report(f"Held-out F1: {score_held_out(learner, held_out)}")
    return learner


def _optimizers(learner: Learner, settings: Settings) -> list[torch.optim.Optimizer]:
    rates = {learner.encoder: settings.adapter_rate, learner.network: settings.network_rate}
    matrices, others = [], []
    for module, rate in rates.items():
        arrays = list(module.parameters())
        matrices.append({"params": [X for X in arrays if _is_matrix(X)], "peak": rate})
        others.append({"params": [X for X in arrays if not _is_matrix(X)], "peak": rate})
    adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=_WEIGHT_DECAY, fused=True)
    return [Muon(matrices, _WEIGHT_DECAY), adam]


def _is_matrix(array: torch.Tensor) -> bool:
    return array.ndim == 2 and min(array.shape) >= _NARROWEST_MATRIX


def export(learner: Learner, path: Path) -> None:
    """Write the adapter and the slot network in 16 bits. Matrices have a row for each input."""
    tensors = dict(learner.encoder.adapter)
    for name, tensor in learner.network.named_parameters():
        tensors[f"{SLOT_NETWORK}{name.removesuffix('.weight')}"] = tensor.t()  # type: ignore[assignment]
    arrays = {
        name: tensor.detach().cpu().half().contiguous().numpy() for name, tensor in tensors.items()
    }
    safetensors.numpy.save_file(arrays, path)


def _slot_texts(domains: Sequence[Domain], wording: dict[str, list[str]]) -> list[str]:
    """Every text that may describe a slot."""
    slots = [slot for domain in domains for slot in domain.slots.values()]
    texts = {text for slot in slots for text in (slot.name, *slot.descriptions, *slot.examples)}
    return sorted(texts.union(wording["vague_names"]))
