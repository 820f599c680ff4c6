"""Trains a network on games of self-play, and checks that the engine reads it as the trainer meant it."""

import argparse
import time
from pathlib import Path

import torch
from torch import Tensor

from check_export import check_export
from examples import batches
from losses import LOSS_WEIGHTS, describe, describe_test, losses_of
from model import Network, Shape
from network_file import MOST_WEIGHT, layers_of, read_network, write_network
from optimizer import Muon

WARM_UP_STEPS = 60
WEIGHT_DECAY = 0.02
STEPS_BETWEEN_SAVES = 500


def train(network: Network, options: argparse.Namespace, device: torch.device) -> set[int]:
    """Returns the rule sets that it met. A run that was interrupted goes on from the checkpoint beside its output."""
    matrices: list[Tensor] = [layer.weight for name, layer in layers_of(network).items() if name != "value"]
    matrices += [weights for name, weights in network.stance_weights.items() if name != "value"]
    others = [part for part in network.parameters() if all(part is not matrix for matrix in matrices)]
    optimizers = [Muon(matrices, WEIGHT_DECAY), torch.optim.AdamW(others, betas=(0.9, 0.98), fused=True)]
    parts = [network, *optimizers]
    checkpoint = options.output.with_suffix(".checkpoint")
    first = 0
    if checkpoint.exists():
        first, states = torch.load(checkpoint, map_location=device)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)  # type: ignore[attr-defined]

    weights = torch.tensor(LOSS_WEIGHTS, device=device)
    recent = torch.zeros_like(weights)
    rules = set()
    stream = batches(options.games, options.batch, f"--seed={options.seed + first}")
    for step, batch in zip(range(first + 1, options.steps + 1), stream, strict=False):
        rules.add(batch.rules)
        rate = options.rate * min(step / WARM_UP_STEPS, 1 - (step - 1) / options.steps)
        losses = losses_of(network, batch.to(device))
        network.zero_grad()
        (losses @ weights).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = rate
            optimizer.step()
        for matrix in matrices:
            matrix.data.clamp_(-MOST_WEIGHT, MOST_WEIGHT)
        recent.lerp_(losses.detach(), max(0.005, 1 / (step - first)))
        if step % STEPS_BETWEEN_SAVES == 0:
            unfinished = checkpoint.with_suffix(".unfinished")
            torch.save((step, [part.state_dict() for part in parts]), unfinished)  # type: ignore[attr-defined]
            unfinished.replace(checkpoint)
            print(f"Step {step}: {describe(recent)}", flush=True)
    stream.close()
    checkpoint.unlink(missing_ok=True)
    return rules


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("games", nargs="+", type=Path, help="files of self-play games")
    parser.add_argument("--output", required=True, type=Path, help="the network to write")
    parser.add_argument("--start", type=Path, help="a network to go on from, which also gives the shape")
    parser.add_argument("--keep", type=float, default=0.4, help="the share of that network in the one written")
    parser.add_argument("--steps", type=int, default=6000)
    parser.add_argument("--batch", type=int, default=4096, help="positions in a step")
    parser.add_argument("--rate", type=float, default=0.008, help="the highest learning rate")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    for name, default in vars(Shape()).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=int, default=default, help="for a new network")
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    shape = Shape(**{name: getattr(options, name) for name in vars(Shape())})
    network = (read_network(options.start) if options.start else Network(shape)).to(device)

    started = time.process_time()
    if options.start:
        print(f"Test set, before: {describe_test(network, device)}.", flush=True)
    rules = train(network, options, device)
    if options.start:
        with torch.no_grad():
            for part, earlier in zip(network.parameters(), read_network(options.start).parameters(), strict=True):
                part.lerp_(earlier.to(device), options.keep)
    tested = f"Test set: {describe_test(network, device)}."
    print(f"{tested} {time.process_time() - started:.0f} s of processor time.")
    origin = "an earlier network" if options.start else "random weights"
    note = f"Trained from {origin} on the bot's self-play, for {options.steps:,} steps of {options.batch:,} positions."
    write_network(network.cpu(), options.output, list(rules), f"{note} {tested}")
    print(check_export(network, options.output, options.games[0]))


if __name__ == "__main__":
    main()
