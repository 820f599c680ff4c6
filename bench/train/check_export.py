"""Holds the engine's reading of an exported network against the trainer's own."""

import json
import subprocess
from pathlib import Path

import numpy as np
import torch

from examples import batch_of
from model import Network

GAMES = 40
#: In log odds. Rounding to 16 bits leaves a mean error of about a fifth of this.
MOST_MEAN_ERROR = 0.1


@torch.no_grad()
def check_export(network: Network, path: Path, folders: list[Path]) -> str:
    """Raises if they differ by more than rounding explains, and otherwise says by how much they do."""
    index = max(
        (found for folder in folders for found in folder.glob("*.index")), key=lambda found: found.stat().st_size
    )
    ends = np.fromfile(index, np.float64, GAMES).astype(np.int64)
    games = np.split(np.fromfile(index.with_suffix(".examples"), np.int32, ends[-1]), ends[:-1])
    script = Path(__file__).with_name("judge_games.ts")
    command = ["deno", "run", "--allow-read", str(script), str(path), str(index.with_suffix(".games")), str(len(games))]
    judged = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)

    errors: dict[str, list[float]] = {"values": [], "scores": []}
    for game, positions in zip(games, judged, strict=True):
        batch = batch_of([game])
        values, scores, _ = network(batch)
        for number, (value, moves) in enumerate(positions, 1):
            if batch.has_value[number]:
                errors["values"].append(abs(value - float(values[number, 0])))
            own = scores[batch.choice_position == number].numpy()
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
