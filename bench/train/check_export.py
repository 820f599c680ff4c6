"""Holds the engine's reading of an exported network against the trainer's own."""

import json
import subprocess
from contextlib import closing
from pathlib import Path

import numpy as np
import torch

from examples import batches
from model import Network

POSITIONS = 10_000
#: In log odds. Rounding to 16 bits leaves a mean error of about a fifth of this.
MOST_MEAN_ERROR = 0.1


@torch.no_grad()
def check_export(network: Network, path: Path, games: Path) -> str:
    """Raises if they differ by more than rounding explains, and otherwise says by how much they do."""
    with closing(batches([games], POSITIONS, "--once")) as stream:
        batch = next(stream)
    values, scores, _ = network(batch)
    roots = batch.is_root.nonzero().flatten().tolist()
    script = Path(__file__).with_name("judge_games.ts")
    command = ["deno", "run", "--allow-read", str(script), str(path), str(games), str(len(roots))]
    judged = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

    errors: dict[str, list[float]] = {"values": [], "scores": []}
    for root, (value, moves) in zip(roots, judged, strict=True):
        if batch.bound[root] != 0:
            errors["values"].append(abs(value - float(values[root, 0])))
        own = scores[batch.choice_position == root].numpy()
        if len(own) > 0:
            # Only the moves that might be tried matter, and the engine's scores have a floor.
            errors["scores"].extend(np.abs(own - moves)[own > -12])
    means = {name: float(np.mean(found)) for name, found in errors.items()}
    summary = "The engine differs from the trainer by {values:.3f} in values and {scores:.3f} in move scores.".format(
        **means
    )
    if max(means.values()) > MOST_MEAN_ERROR:
        raise ValueError(summary)
    return summary
