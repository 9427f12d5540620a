"""The Muon optimizer (Jordan et al., 2024). Torch's own works in bfloat16, which most CPUs lack."""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.9
_QUINTIC = 3.4445, -4.7750, 2.0315  # its makers' coefficients
_N_ROUNDS = 4
_STEP_SIZE = 0.2  # that of a typical step of Adam's, so that the two can share a rate


class Muon(torch.optim.Optimizer):
    """Moves each matrix equally far in all the directions of its gradient."""

    def __init__(self, groups: Iterable[dict], weight_decay: float) -> None:
        super().__init__(groups, {"weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                direction = orthogonal(matrix.grad.lerp(momentum, _MOMENTUM))
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.sub_(direction, alpha=group["lr"] * _STEP_SIZE * max(matrix.shape) ** 0.5)


def orthogonal(X: Tensor) -> Tensor:
    """Bring a matrix's singular values near 1, and keep its singular vectors."""
    if len(X) > X.shape[1]:
        return orthogonal(X.T).T
    X, (a, b, c) = X / (X.norm() + 1e-12), _QUINTIC
    for _ in range(_N_ROUNDS):
        gram = X @ X.T
        X = torch.addmm(X, torch.addmm(gram, gram, gram, beta=b, alpha=c), X, beta=a)
    return X
