"""Streams batches from `batches.ts`. `examples.ts` gives the format."""

import subprocess
from collections.abc import Generator, Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import IO

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

WHITE_TO_MOVE, IS_DRAWN, IS_ROOT = 1, 2, 4
#: What a position's chance is. An exact one has both bits, and one that teaches no value has neither.
AT_MOST, AT_LEAST = 1, 2
LISTS_IN_BATCH, POSITION_WORDS, CHANGE_WORDS, CHOICE_WORDS = 5, 8, 5, 5

Words = NDArray[np.int32]


@dataclass
class Batch:
    """Trees of positions under one rule set. A position comes before those below it."""

    rules: int
    #: The distinct windows, each doubled and with 1 more if it is diagonal.
    keys: Tensor
    #: Each change and each choice as `examples.ts` has it, and how many of them each position has.
    changes: Tensor
    change_counts: Tensor
    choices: Tensor
    choice_counts: Tensor
    #: For each position: the index after the last one below it.
    ends: Tensor
    is_white: Tensor
    is_drawn: Tensor
    is_root: Tensor
    context: Tensor
    chance: Tensor
    bound: Tensor
    #: For each choice.
    choice_position: Tensor
    #: The indexes of the choices that were best.
    best: Tensor

    def to(self, device: torch.device) -> "Batch":
        return Batch(self.rules, *(getattr(self, field.name).to(device) for field in fields(self)[1:]))


def batch_of(lists: list[Words]) -> Batch:
    rules, keys, changes, positions, choices = lists
    columns = positions.reshape(-1, POSITION_WORDS).T.copy()
    change_count, ends, flags, context, chance, bound, choice_count, best = columns
    arrays = [
        keys.astype(np.int64),
        changes.reshape(-1, CHANGE_WORDS),
        change_count,
        choices.reshape(-1, CHOICE_WORDS),
        choice_count,
        ends.astype(np.int64),
        *(flags & flag != 0 for flag in (WHITE_TO_MOVE, IS_DRAWN, IS_ROOT)),
        context,
        (chance / 1e6).astype(np.float32),
        bound,
        np.repeat(np.arange(len(ends)), choice_count),
        (np.cumsum(choice_count) - choice_count + best)[choice_count > 0],
    ]
    return Batch(int(rules[0]), *map(torch.from_numpy, arrays))


def lists_in(stream: IO[bytes]) -> Iterator[Words]:
    while length := stream.read(4):
        yield np.frombuffer(bytearray(stream.read(4 * int.from_bytes(length, "little"))), "<i4")


def batches(paths: list[Path], size: int, *options: str) -> Generator[Batch, None, None]:
    """Batches of at least `size` positions from these files of games. `options` are those of `batches.ts`."""
    script = Path(__file__).with_name("batches.ts")
    command = ["deno", "run", "--allow-read", str(script), *map(str, paths), f"--size={size}", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
        assert writer.stdout
        try:
            yield from map(batch_of, map(list, zip(*LISTS_IN_BATCH * [lists_in(writer.stdout)], strict=True)))
        except GeneratorExit:
            writer.kill()
            raise
    if writer.returncode != 0:
        raise subprocess.CalledProcessError(writer.returncode, command)
