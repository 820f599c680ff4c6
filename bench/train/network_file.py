"""Writes and reads the file of weights that the engine loads. It is all that training needs to go on."""

import base64
import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from model import GAMES, STANCE_SCALE, Network, Shape

VERSION = 3
WEIGHT_UNIT = 2048
BIAS_UNIT = 1024
#: No weight may leave the range of 16 bits.
MOST_WEIGHT = 32767 / WEIGHT_UNIT


def encoded(values: Tensor, unit: int) -> str:
    whole = (values.detach().cpu() * unit).round().clamp(-32767, 32767)
    return base64.b64encode(whole.numpy().astype("<i2").tobytes()).decode()


def decoded(text: str, unit: int) -> Tensor:
    return torch.from_numpy(np.frombuffer(base64.b64decode(text), "<i2").astype(np.float32) / unit)


def layers_of(network: Network) -> dict[str, torch.nn.Linear]:
    return {name: layer for name, layer in network.named_children() if isinstance(layer, torch.nn.Linear)}


def write_network(network: Network, path: Path, rules: list[int], note: str) -> None:
    """`rules` are the rows of the rule sets that it has learned."""
    layers = {
        name: {
            "outputs": layer.out_features,
            "weights": encoded(network.weights_of(name), WEIGHT_UNIT),
            "biases": encoded(layer.bias + network.role_biases.get(name, 0), BIAS_UNIT),
        }
        for name, layer in layers_of(network).items()
    }
    roles = dict(GAMES[row] for row in sorted(rules))
    content = {"version": VERSION, "note": note, "win": network.shape.win, "roles": roles, "layers": layers}
    path.write_text(json.dumps(content, indent=1) + "\n")


@torch.no_grad()
def read_network(path: Path) -> Network:
    """A role that the file lacks starts as the mean of the others."""
    content = json.loads(path.read_text())
    if content["version"] != VERSION:
        raise ValueError(f"{path} is of version {content['version']}, not {VERSION}.")
    stored = content["layers"]
    sizes = (stored[name]["outputs"] for name in ("row", "window", "head", "secondHead"))
    network = Network(Shape(content["win"], *sizes))
    for name, layer in layers_of(network).items():
        weights = decoded(stored[name]["weights"], WEIGHT_UNIT).view(-1, *layer.weight.shape)
        layer.weight.copy_(weights.mean(0))
        if name in network.stance_weights:
            network.stance_weights[name].copy_((weights - layer.weight).flatten(0, 1) / STANCE_SCALE)
        biases = decoded(stored[name]["biases"], BIAS_UNIT).view(-1, layer.out_features)
        layer.bias.copy_(biases.mean(0))
        if name in network.role_biases:
            network.role_biases[name][: len(biases)] = biases - layer.bias
    return network
