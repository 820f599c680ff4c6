"""
The steps that the trainer takes for every cell. Each is written plainly, which suits a GPU. On a processor with a C
compiler `sparse.c` does the same several times as fast.
"""

import ctypes
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor


def plain_gains(rows: Tensor, counts: Tensor, changes: Tensor) -> Tensor:
    """For each position, what its `counts` of the changes add to the summed features."""
    rest = rows[changes[:, :3]].sum(1)
    added = (rest + rows[changes[:, 4]]).relu() - (rest + rows[changes[:, 3]]).relu()
    return rows.new_zeros(len(counts), rows.shape[1]).index_add(0, torch.repeat_interleave(counts), added)


def plain_scores(rows: Tensor, weights: Tensor, counts: Tensor, choices: Tensor) -> Tensor:
    """For each choice, its cell's features times the weights of its position."""
    return (rows[choices[:, :4]].sum(1).relu() * weights[torch.repeat_interleave(counts)]).sum(1)


@cache
def compiled(width: int) -> ctypes.CDLL | None:
    if not shutil.which("cc"):
        return None
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_suffix(".c"), f"{folder}/sparse.so"
        options = ["-O3", "-march=native", "-ffast-math", "-shared", "-fPIC", f"-DWIDTH={width}"]
        subprocess.run(["cc", *options, str(source), "-o", library], check=True)
        return ctypes.CDLL(library)


def call(name: str, counts: Tensor, items: Tensor, rows: Tensor, *others: Tensor) -> None:
    tensors = [tensor.contiguous() for tensor in (counts, items, rows, *others)]
    addresses = (ctypes.c_void_p(tensor.data_ptr()) for tensor in tensors)
    getattr(compiled(rows.shape[1]), name)(ctypes.c_int64(len(counts)), *addresses)


class CompiledGains(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, counts: Tensor, changes: Tensor) -> Tensor:
        context.save_for_backward(counts, changes, rows)
        output = rows.new_empty(len(counts), rows.shape[1])
        call("gains", counts, changes, rows, output)
        return output

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None]:  # type: ignore[override]
        counts, changes, rows = context.saved_tensors
        by_rows = rows.new_zeros(rows.shape)
        call("gains_backward", counts, changes, rows, gradient, by_rows)
        return by_rows, None, None


class CompiledScores(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, weights: Tensor, counts: Tensor, choices: Tensor) -> Tensor:
        context.save_for_backward(counts, choices, rows, weights)
        output = rows.new_empty(len(choices))
        call("scores", counts, choices, rows, weights, output)
        return output

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None, None]:  # type: ignore[override]
        counts, choices, rows, weights = context.saved_tensors
        by_rows, by_weights = rows.new_zeros(rows.shape), weights.new_zeros(weights.shape)
        call("scores_backward", counts, choices, rows, weights, gradient, by_rows, by_weights)
        return by_rows, by_weights, None, None


def gains_of(rows: Tensor, counts: Tensor, changes: Tensor) -> Tensor:
    step = CompiledGains.apply if rows.is_cpu and compiled(rows.shape[1]) else plain_gains
    return step(rows, counts, changes)


def scores_of(rows: Tensor, weights: Tensor, counts: Tensor, choices: Tensor) -> Tensor:
    step = CompiledScores.apply if rows.is_cpu and compiled(rows.shape[1]) else plain_scores
    return step(rows, weights, counts, choices)
