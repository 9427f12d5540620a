"""The pretraining loop. Each step has its own seed, so a run that resumes is the same run."""

import os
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
from .domains import Domain
from .episodes import Sampler
from .held_out import score_held_out
from .learner import Learner

_SAVE_EVERY = 100  # steps
_WARM_STEPS = 40
_DECAY = (0.2644, 0.8889, 1.0), (1.0, 0.38, 0.0)  # shares of the run, and of the rate at each


@dataclass(frozen=True)
class Settings:
    n_steps: int = 2700
    seed: int = 0
    n_episodes: int = 8  # in a step
    adapter_rate: float = 1e-3
    network_rate: float = 2e-3
    kind_weight: float = 1.0
    drift_weight: float = 30.0


def pretrain(
    domains: Sequence[Domain],
    wording: dict[str, list[str]],
    encoder: Path,
    checkpoint: Path,
    settings: Settings,
    report: Callable[[str], None],
) -> Learner:
    """Train, or go on from `checkpoint`, on a GPU if there is one.

    encoder: The folder with the encoder's files.
    """
    torch.manual_seed(settings.seed)
    torch.set_flush_denormal(True)
    learner = Learner(encoder, torch.device("cuda" if torch.cuda.is_available() else "cpu"))
    sampler = Sampler([domain for domain in domains if not domain.is_held_out], wording)
    held_out = [domain for domain in domains if domain.is_held_out]
    texts = _slot_texts(domains, wording)
    rates = {learner.encoder: settings.adapter_rate, learner.network: settings.network_rate}
    groups = [{"params": list(module.parameters())} for module in rates]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
    weights = {"path": 1.0, "kind": settings.kind_weight, "drift": settings.drift_weight}

    first = _resume(checkpoint, learner, optimizer, settings, texts) if checkpoint.exists() else 0
    learner.vectors = learner.vectors or learner.encode_texts(texts)
    totals: Counter[str] = Counter()
    for step in range(first, settings.n_steps):
        random = Random(f"{settings.seed} {step}")
        torch.manual_seed(random.getrandbits(32))
        losses = learner.losses([sampler.sample(random) for _ in range(settings.n_episodes)])
        torch.stack([weights[name] * loss for name, loss in losses.items()]).sum().backward()
        torch.nn.utils.clip_grad_norm_(learner.parameters(), 5.0)
        share = min((step + 1) / _WARM_STEPS, np.interp((step + 1) / settings.n_steps, *_DECAY))
        for group, rate in zip(optimizer.param_groups, rates.values(), strict=True):
            group["lr"] = rate * float(share)
        optimizer.step()
        optimizer.zero_grad()

        totals.update({name: loss.item() for name, loss in losses.items()}, steps=1)
        if (step + 1) % _SAVE_EVERY == 0 or step + 1 == settings.n_steps:
            _save(checkpoint, learner, optimizer, settings, step + 1)
            means = ", ".join(f"{name} {totals[name] / totals['steps']:.3f}" for name in weights)
            report(
                f"Step {step + 1} of {settings.n_steps}: {means}; {time.process_time():.0f} CPU s"
            )
            totals.clear()
        if (step + 1) % (10 * _SAVE_EVERY) == 0 and held_out:
            report(f"Held-out F1: {score_held_out(learner, held_out)}")
    return learner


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
    slots = [slot for domain in domains for slot in domain.slots.values()]
    texts = {text for slot in slots for text in (slot.name, *slot.descriptions, *slot.values)}
    return sorted(texts.union(wording["vague_names"]))


def _save(
    path: Path, learner: Learner, optimizer: torch.optim.Optimizer, settings: Settings, step: int
) -> None:
    state = {
        "settings": asdict(settings),
        "step": step,
        "learner": learner.state_dict(),
        "optimizer": optimizer.state_dict(),
        "texts": list(learner.vectors),
        "vectors": torch.from_numpy(np.array(list(learner.vectors.values()))),
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    torch.save(state, path.with_suffix(".part"))
    os.replace(path.with_suffix(".part"), path)


def _resume(
    path: Path,
    learner: Learner,
    optimizer: torch.optim.Optimizer,
    settings: Settings,
    texts: list[str],
) -> int:
    """RETURNS: The number of steps that are done."""
    state = torch.load(path, map_location="cpu", weights_only=True)
    if state["settings"] != asdict(settings) or state["texts"] != texts:
        raise ValueError(
            f"{path} is from a run with other settings or data. Delete it to start anew."
        )
    learner.load_state_dict(state["learner"])
    optimizer.load_state_dict(state["optimizer"])
    learner.vectors = dict(zip(texts, state["vectors"].numpy(), strict=True))
    return state["step"]
