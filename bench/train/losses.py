"""What the network is taught."""

from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy, binary_cross_entropy_with_logits, mse_loss

from examples import AT_LEAST, AT_MOST, Batch, batches
from model import Network

#: For the chance, the best move, the draws, the swings, the pull of the scores towards log chances, and idle units.
LOSS_WEIGHTS = (4.0, 1.0, 0.5, 0.3, 0.01, 0.05)
#: In log odds. A win that the search has seen is a swing of this size.
MOST_SWING = 3.0
#: A root counts as this many inner nodes. Only the roots know how the game went on.
ROOT_WEIGHT = 6.0
TEST_SET, WIN_OF_TEST_SET = Path(__file__).with_name("test_set.games"), 5


def value_loss_of(log_odds: Tensor, batch: Batch) -> Tensor:
    """Most scores inside a tree are bounds, and a judgment that keeps to its bound has no error."""
    errors = binary_cross_entropy_with_logits(log_odds, batch.chance, reduction="none")
    errors = errors - binary_cross_entropy(batch.chance, batch.chance, reduction="none")
    is_wrong = batch.bound & torch.where(batch.chance > log_odds.sigmoid(), AT_LEAST, AT_MOST) != 0
    weights = torch.where(batch.is_root, ROOT_WEIGHT, 1.0) * (batch.bound != 0)
    return (errors * is_wrong) @ weights / weights.sum()


def losses_of(network: Network, batch: Batch) -> Tensor:
    """In the order of `LOSS_WEIGHTS`. Every node teaches its chance, but only the roots teach the rest."""
    values, scores, idleness = network(batch)
    value_loss = value_loss_of(values[:, 0], batch)

    roots = batch.is_root & (batch.bound != 0)
    log_odds, drawishness, rise, fall = values[roots].T
    draws = 2 * torch.sigmoid(-log_odds.detach().abs()) * torch.sigmoid(drawishness)
    draw_loss = binary_cross_entropy(draws.clamp(1e-4, 1 - 1e-4), batch.is_drawn[roots].float())
    swing = (batch.chance[roots].logit() - log_odds.detach()).clamp(-MOST_SWING, MOST_SWING)
    swing_loss = mse_loss(rise, swing.relu()) + mse_loss(fall, (-swing).relu())

    positions = batch.choice_position
    highest = values.new_zeros(len(values)).scatter_reduce(0, positions, scores.detach(), "amax", include_self=False)
    totals = torch.zeros_like(highest).index_add(0, positions, (scores - highest.index_select(0, positions)).exp())
    chosen = positions[batch.best]
    log_totals = totals[chosen].log() + highest[chosen]
    policy_loss = (log_totals - scores[batch.best]).mean()
    return torch.stack([value_loss, policy_loss, draw_loss, swing_loss, log_totals.square().mean(), idleness])


def describe(losses: Tensor) -> str:
    return "value {:.4f}, policy {:.4f}".format(*losses.tolist())


@torch.no_grad()
def describe_test(network: Network, device: torch.device) -> str:
    if network.shape.win != WIN_OF_TEST_SET:
        return "there is none for this win length"
    sums = [(losses_of(network, batch.to(device)), len(batch.ends)) for batch in batches([TEST_SET], 4096, "--once")]
    return describe(torch.stack([losses * count for losses, count in sums]).sum(0) / sum(count for _, count in sums))
