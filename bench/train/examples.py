"""Streams batches from the `.examples` files that `write_examples.ts` makes. `examples.ts` gives the format."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

WHITE_TO_MOVE, HAS_VALUE, IS_DRAWN = 1, 2, 4
NEVER = 0x7FFF
#: By axis.
IS_DIAGONAL = np.array([0, 0, 1, 1], np.int32)
#: One game in this many is held out, by its place in its file, so that it stays out as the file grows.
HOLD_OUT_EVERY = 41

Game = NDArray[np.int32]


@dataclass
class Batch:
    """Whole games under one rule set, laid end to end."""

    rules: int
    #: The distinct windows, each doubled and with 1 more if it is diagonal; and for each state the indexes of its four.
    keys: Tensor
    windows: Tensor
    #: For each state, the positions at which it begins and ends. One past the last position stands for never.
    begins: Tensor
    ends: Tensor
    #: For each position: its game's first.
    firsts: Tensor
    is_white: Tensor
    has_value: Tensor
    is_drawn: Tensor
    context: Tensor
    chance: Tensor
    #: For each choice.
    choice_position: Tensor
    choice_state: Tensor
    from_last: Tensor
    from_own: Tensor
    #: The indexes of the choices that were best.
    best: Tensor

    def to(self, device: torch.device) -> "Batch":
        return Batch(self.rules, *(getattr(self, field.name).to(device) for field in fields(self)[1:]))


def distinct(keys: NDArray[np.int32]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """As `np.unique` with the inverse, but by a table, which is several times faster than its sort."""
    table = np.zeros(int(keys.max()) + 1, np.int64)
    table[keys] = 1
    found = np.flatnonzero(table)
    table[found] = np.arange(len(found))
    return found, table[keys]


def batch_of(games: list[Game]) -> Batch:
    counts = np.array([game[1:4] for game in games], np.int64)
    starts = np.cumsum(counts, 0) - counts
    parts = [np.split(game[4:], np.cumsum(5 * game[1:3])) for game in games]
    states, positions = (np.concatenate([part[kind] for part in parts]).reshape(-1, 5) for kind in (0, 1))
    choices = np.concatenate([part[2] for part in parts])

    state_offsets = np.repeat(starts[:, 1], counts[:, 0])
    begins, ends = (
        np.where(moment == NEVER, len(positions), moment + state_offsets)
        for moment in (states[:, 4] & 0xFFFF, states[:, 4] >> 16)
    )
    firsts = np.repeat(starts[:, 1], counts[:, 1])
    flags, context, chance, choice_count, best = positions.T
    indexes = np.arange(len(positions))
    arrays = [
        *distinct(2 * states[:, :4] + IS_DIAGONAL),
        begins,
        ends,
        firsts,
        flags & WHITE_TO_MOVE != 0,
        flags & HAS_VALUE != 0,
        flags & IS_DRAWN != 0,
        context.astype(np.int64),
        (chance / 1e6).astype(np.float32),
        np.repeat(indexes, choice_count),
        (choices & 0xFFFF) + np.repeat(starts[:, 0], counts[:, 2]),
        ((choices >> 16) & 0xFF).astype(np.int64),
        (choices >> 24).astype(np.int64),
        (np.cumsum(choice_count) - choice_count + best)[choice_count > 0],
    ]
    return Batch(int(games[0][0]), *map(torch.from_numpy, arrays))


class Examples:
    """The games of some folders, by rule set. They stay on the disk until a batch needs them."""

    def __init__(self, folders: list[Path], most_games: int) -> None:
        """Takes the newest `most_games`, going by the files' names."""
        self.training: dict[int, list[Game]] = {}
        self.held_out: dict[int, list[Game]] = {}
        self.count = 0
        paths = [path for folder in folders for path in folder.glob("*.index") if path.stat().st_size > 0]
        for path in sorted(paths, key=lambda path: path.name, reverse=True):
            ends = np.fromfile(path, np.float64).astype(np.int64)
            words = np.asarray(np.memmap(path.with_suffix(".examples"), np.int32, "r"))
            for number, game in enumerate(np.split(words, ends)[:-1][: most_games - self.count]):
                share = self.held_out if number % HOLD_OUT_EVERY == 0 else self.training
                share.setdefault(int(game[0]), []).append(game)
                self.count += 1

    def batches(self, size: int, seed: int) -> Iterator[Batch]:
        """Endless passes over the training games, each in a new order."""
        random = np.random.default_rng(seed)
        while True:
            groups = [
                [games[index] for index in group]
                for games in self.training.values()
                for group in np.array_split(random.permutation(len(games)), max(1, len(games) // size))
            ]
            for index in random.permutation(len(groups)):
                yield batch_of(groups[index])

    def validation(self, size: int) -> Iterator[Batch]:
        for games in self.held_out.values():
            for first in range(0, len(games), size):
                yield batch_of(games[first : first + size])
