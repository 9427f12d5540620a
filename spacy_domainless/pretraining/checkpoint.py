"""What a pretraining run keeps on disk, so that it can go on after a stop."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

from .learner import Learner


@dataclass
class Checkpoint:
    """run: The settings and data. A checkpoint of another run is refused."""

    folder: Path
    learner: Learner
    optimizers: Sequence[torch.optim.Optimizer]
    run: dict[str, Any]

    def resume(self) -> int:
        """Load the saved state, or make the first. RETURNS: The number of steps that are done."""
        if not (self.folder / "checkpoint.pt").exists():
            self.learner.encode_texts()
            self._write("vectors.pt", self.learner.vectors)  # large, and they never change
            self.save(0)
            return 0
        state = self._read("checkpoint.pt")
        if state["run"] != self.run:
            raise ValueError(
                f"{self.folder} is from a run with other settings or data. Delete it to start anew."
            )
        self.learner.vectors.copy_(self._read("vectors.pt"))
        self.learner.load_state_dict(state["learner"])
        for optimizer, own in zip(self.optimizers, state["optimizers"], strict=True):
            optimizer.load_state_dict(own)
        return state["step"]

    def save(self, step: int) -> None:
        state = {"run": self.run, "step": step, "learner": self.learner.state_dict()}
        state["optimizers"] = [optimizer.state_dict() for optimizer in self.optimizers]
        self._write("checkpoint.pt", state)

    def _write(self, name: str, value: object) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        torch.save(value, self.folder / f"{name}.part")
        os.replace(self.folder / f"{name}.part", self.folder / name)

    def _read(self, name: str) -> Any:
        return torch.load(self.folder / name, map_location="cpu", weights_only=True)
