"""Muon, for the weight matrices. PyTorch's own works in bfloat16, which most processors only imitate, slowly."""

import torch
from torch import Tensor

MOMENTUM = 0.95
#: The coefficients of the Newton-Schulz iteration, from Jordan and others, "Muon" (2024).
FIRST, THIRD, FIFTH = 3.4445, -4.775, 2.0315
ITERATIONS = 5


def orthogonalized(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalized(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(ITERATIONS):
        square = matrix @ matrix.T
        matrix = FIRST * matrix + (THIRD * square + FIFTH * square @ square) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: list[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - MOMENTUM)
                # Scaled so that a step is about as large as Adam's at the same rate.
                size = 0.2 * max(matrix.shape) ** 0.5 * group["lr"]
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.add_(orthogonalized(matrix.grad.lerp(momentum, MOMENTUM)), alpha=-size)
