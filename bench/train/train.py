"""Trains a network on the examples in some folders, and checks that the engine reads it as the trainer meant it."""

import argparse
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy, binary_cross_entropy_with_logits, mse_loss

from check_export import check_export
from examples import Batch, Examples
from model import Network, Shape
from network_file import MOST_WEIGHT, layers_of, read_network, write_network
from optimizer import Muon

#: For the chance, the best move, the draws, the swings, the pull of the scores towards log chances, and idle units.
LOSS_WEIGHTS = (4.0, 1.0, 0.5, 0.3, 0.01, 0.05)
#: In log odds. A win that the search has seen is a swing of this size.
MOST_SWING = 3.0
WARM_UP_STEPS = 60
WEIGHT_DECAY = 0.02
STEPS_BETWEEN_SAVES = 1000


def losses_of(network: Network, batch: Batch) -> Tensor:
    values, scores, idleness = network(batch)
    log_odds, drawishness, rise, fall = values[batch.has_value].T
    chance = batch.chance[batch.has_value]
    value_loss = binary_cross_entropy_with_logits(log_odds, chance) - binary_cross_entropy(chance, chance)
    draws = 2 * torch.sigmoid(-log_odds.detach().abs()) * torch.sigmoid(drawishness)
    draw_loss = binary_cross_entropy(draws.clamp(1e-4, 1 - 1e-4), batch.is_drawn[batch.has_value].float())
    swing = (chance.logit() - log_odds.detach()).clamp(-MOST_SWING, MOST_SWING)
    swing_loss = mse_loss(rise, swing.relu()) + mse_loss(fall, (-swing).relu())

    positions = batch.choice_position
    highest = values.new_zeros(len(values)).scatter_reduce(0, positions, scores.detach(), "amax", include_self=False)
    totals = torch.zeros_like(highest).index_add(0, positions, (scores - highest.index_select(0, positions)).exp())
    chosen = positions[batch.best]
    log_totals = totals[chosen].log() + highest[chosen]
    policy_loss = (log_totals - scores[batch.best]).mean()
    return torch.stack([value_loss, policy_loss, draw_loss, swing_loss, log_totals.square().mean(), idleness])


@torch.no_grad()
def held_out_losses(network: Network, examples: Examples, device: torch.device) -> Tensor:
    sums = [(losses_of(network, batch.to(device)), len(batch.firsts)) for batch in examples.validation(64)]
    return torch.stack([losses * count for losses, count in sums]).sum(0) / sum(count for _, count in sums)


def describe(losses: Tensor) -> str:
    return "value {:.4f}, policy {:.4f}, draws {:.4f}, swings {:.4f}".format(*losses.tolist())


def train(network: Network, examples: Examples, options: argparse.Namespace, device: torch.device) -> None:
    """A run that was interrupted goes on from the checkpoint beside its output."""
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
    batches = examples.batches(options.batch, options.seed + first)
    for step, batch in zip(range(first + 1, options.steps + 1), batches, strict=False):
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
    checkpoint.unlink(missing_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, help="folders of self-play games, with their examples")
    parser.add_argument("--output", required=True, type=Path, help="the network to write")
    parser.add_argument("--start", type=Path, help="a network to go on from, which also gives the shape")
    parser.add_argument("--steps", type=int, default=6000)
    parser.add_argument("--batch", type=int, default=32, help="games in a step")
    parser.add_argument("--rate", type=float, default=0.008, help="the highest learning rate")
    parser.add_argument("--games", type=int, default=10**6, help="how many of the newest games to use")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    for name, default in vars(Shape()).items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=int, default=default, help="for a new network")
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    examples = Examples(options.folders, options.games)
    if not examples.training:
        parser.error("The folders hold no examples. Run write_examples.ts on them.")
    shape = Shape(**{name: getattr(options, name) for name in vars(Shape())})
    network = (read_network(options.start) if options.start else Network(shape)).to(device)

    started = time.process_time()
    if options.start:
        print(f"Held out, before: {describe(held_out_losses(network, examples, device))}", flush=True)
    train(network, examples, options, device)
    held_out = describe(held_out_losses(network, examples, device))
    print(f"Held out: {held_out}. {time.process_time() - started:.0f} s of processor time.")
    origin = "an earlier network" if options.start else "random weights"
    note = (
        f"Trained from {origin} on {examples.count:,} games of the bot's self-play, for {options.steps:,} steps of "
        f"{options.batch} games. Held-out losses: {held_out}."
    )
    write_network(network.cpu(), options.output, list(examples.training), note)
    print(check_export(network, options.output, options.folders))


if __name__ == "__main__":
    main()
