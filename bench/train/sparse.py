"""
The steps that the trainer takes for every cell. PyTorch's own gradients for the sparse ones scatter a row at a time,
which on a processor takes most of the step. Sorting the indexes once turns each scatter into a gather, which is fast.
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag


def grouped(groups: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """The items' indexes, sorted by their groups; and where each of `count` groups starts among them."""
    if groups.is_cpu and count <= 1 << 16:
        # NumPy sorts 16-bit numbers by radix.
        order = torch.from_numpy(np.argsort(groups.numpy().astype(np.uint16), kind="stable"))
    else:
        order = groups.argsort(stable=True)
    sizes = torch.bincount(groups, minlength=count)
    return order, sizes.cumsum(0) - sizes


class Rectified(torch.autograd.Function):
    """As `relu_`, whose own gradient takes several times as long on a processor."""

    @staticmethod
    def forward(context: Any, values: Tensor) -> Tensor:
        context.mark_dirty(values)
        context.save_for_backward(values.clamp_min_(0))
        return values

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Tensor:  # type: ignore[override]
        rectified: Tensor = context.saved_tensors[0]
        return rectified.sign().mul_(gradient)


class SumRows(torch.autograd.Function):
    """For each line of `indexes`, the sum of those rows of `table`."""

    @staticmethod
    def forward(context: Any, table: Tensor, indexes: Tensor) -> Tensor:
        context.indexes, context.count = indexes, len(table)
        return embedding_bag(indexes, table.detach(), mode="sum")

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:  # type: ignore[override]
        order, starts = grouped(context.indexes.view(-1), context.count)
        return embedding_bag(order // context.indexes.shape[1], gradient.contiguous(), starts, mode="sum"), None


class Changes(torch.autograd.Function):
    """For each of `count` moments, the sum of the rows that begin then, less that of those that end. `count` is never."""

    @staticmethod
    def forward(context: Any, rows: Tensor, begins: Tensor, ends: Tensor, count: int) -> Tensor:
        context.moments = torch.stack([begins, ends + count + 1], 1)
        order, starts = grouped(context.moments.view(-1), 2 * count + 2)
        sums = embedding_bag(order >> 1, rows.detach(), starts, mode="sum")
        return sums[:count] - sums[count + 1 : -1]

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None, None]:  # type: ignore[override]
        never = torch.zeros_like(gradient[:1])
        return (
            embedding_bag(context.moments, torch.cat([gradient, never, -gradient, never]), mode="sum"),
            None,
            None,
            None,
        )


class PairedDots(torch.autograd.Function):
    """The dot product of `left[i]` and `right[j]` for each given pair of i and j."""

    @staticmethod
    def forward(context: Any, left: Tensor, right: Tensor, lefts: Tensor, rights: Tensor) -> Tensor:
        context.saved = left.detach(), right.detach(), lefts, rights
        return left.index_select(0, lefts).mul_(right.index_select(0, rights)) @ left.new_ones(left.shape[1])

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None, None]:  # type: ignore[override]
        def slope(own: Tensor, owns: Tensor, other: Tensor, others: Tensor) -> Tensor:
            order, starts = grouped(owns, len(own))
            return embedding_bag(others[order], other, starts, mode="sum", per_sample_weights=gradient[order])

        left, right, lefts, rights = context.saved
        return slope(left, lefts, right, rights), slope(right, rights, left, lefts), None, None
