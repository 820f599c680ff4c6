"""The network in floating point. docs/network.md describes it, and `kernel.as` is its twin in integers."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from examples import Batch
from sparse import gains_of, scores_of

CONTEXT_BITS = 10
#: The mover is free, faces a fork, or must answer an open three; and the bits of the context that tell which.
STANCES, FACES_FORK, FACES_THREE = 3, 0b01001, 0b10000
#: A stance's own weights learn more slowly than those that all share.
STANCE_SCALE = 1 / 2
#: A square's two bits are Black's and White's.
OFF_BOARD = 3
#: A window is straight or diagonal.
DIRECTIONS = 2
#: The log odds, the draws, and how far a search may raise the log odds and lower them.
VALUES = 4
#: The places of a move from an earlier one, the last being far away.
NEAR_PLACES = 16
#: What the summed features, and the last move's gains, are multiplied by on their way into the head.
SUMS_SCALE = 1 / 8
GAINS_SCALE = 1 / 4
#: In a sample of the cells, the mean of a channel's few highest sums should be at least this high.
CHANGES_PER_SAMPLE, PEAKS, LEAST_PEAK = 128, 8, 0.3

#: By the row of the table of rule sets: the name of its weights, and the roles of Black and White.
GAMES = [("house", (0, 0)), ("freestyle", (1, 1)), ("standard", (2, 2)), ("renju", (3, 4))] + 2 * [("caro", (5, 5))]
ROLE_COUNT = 1 + max(max(roles) for _, roles in GAMES)


@dataclass(frozen=True)
class Shape:
    win: int = 5
    #: For each side's view: a multiple of 16. The others are multiples of 32.
    channels: int = 32
    window_units: int = 96
    head_units: int = 32
    second_head_units: int = 32


def canonical_windows(squares: int) -> Tensor:
    """By a window's key: the key with its dead ends off the board, or the mirror image of that if it is smaller."""
    keys = torch.arange(4**squares)
    middle = squares // 2
    for way in (1, -1):
        seen = torch.zeros_like(keys)
        for square in range(middle, middle + way * (middle + 1), way):
            keys = keys | ((seen == OFF_BOARD) * OFF_BOARD << 2 * square)
            seen |= (keys >> 2 * square) & 3
    mirrored = torch.zeros_like(keys)
    for square in range(squares):
        mirrored = (mirrored << 2) | ((keys >> 2 * square) & 3)
    return torch.minimum(keys, mirrored)


def idleness_of(channel_sums: Tensor, head_sums: Tensor) -> Tensor:
    """
    How far the units are from ever being on. One that never is gets no other gradient, and a third of them end so.
    A channel may stand for something rare, so only its highest sums count.
    """
    peaks = channel_sums.topk(min(PEAKS, len(channel_sums)), dim=0).values.mean(0)
    return (LEAST_PEAK - peaks).relu().sum() + (-head_sums.mean(0) - head_sums.std(0)).relu().sum()


class Network(nn.Module):
    swapped: Tensor
    canonical: Tensor

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.squares = 2 * shape.win - 1
        self.window = nn.Linear(4 * self.squares + DIRECTIONS, shape.window_units)
        self.mixing = nn.Linear(shape.window_units, shape.window_units)
        self.row = nn.Linear(shape.window_units, shape.channels)
        self.head = nn.Linear(4 * shape.channels + CONTEXT_BITS, shape.head_units)
        self.secondHead = nn.Linear(shape.head_units, shape.second_head_units)
        self.value = nn.Linear(shape.second_head_units, VALUES)
        self.policy = nn.Linear(shape.head_units, 2 * shape.channels + 2 * NEAR_PLACES)
        #: What each role adds to the biases of those two layers. It is all that tells the rule sets apart.
        self.role_biases = nn.ParameterDict(
            {"window": torch.zeros(ROLE_COUNT, shape.window_units), "head": torch.zeros(ROLE_COUNT, shape.head_units)}
        )
        #: What each stance adds to the weights of these layers.
        self.stance_weights = nn.ParameterDict(
            {
                name: torch.zeros_like(self.get_parameter(f"{name}.weight")).repeat(STANCES, 1)
                for name in ("head", "secondHead", "value", "policy")
            }
        )
        nn.init.normal_(self.window.weight, std=0.35)

        keys = torch.arange(4**self.squares)
        low_bits = (4**self.squares - 1) // 3
        self.register_buffer("swapped", ((keys & low_bits) << 1) | ((keys >> 1) & low_bits), persistent=False)
        self.register_buffer("canonical", canonical_windows(self.squares), persistent=False)

    def weights_of(self, name: str) -> Tensor:
        """A layer's weights: those of each stance in turn, if it has a set for each."""
        shared = self.get_parameter(f"{name}.weight")
        if name not in self.stance_weights:
            return shared
        own: Tensor = self.stance_weights[name]
        return shared.repeat(STANCES, 1) + STANCE_SCALE * own

    def rows_of(self, keys: Tensor, roles: tuple[int, int]) -> Tensor:
        """Each window's channels from Black's view and then White's. Views that are alike are worked out once."""
        key_bits = 2 * self.squares
        squares, directions = keys // DIRECTIONS, keys % DIRECTIONS * (keys >= DIRECTIONS)
        views = [
            self.canonical[view] + ((DIRECTIONS * role + directions) << key_bits)
            for view, role in zip((squares, self.swapped[squares]), roles, strict=True)
        ]
        distinct, which = torch.unique(torch.stack(views, 1), return_inverse=True)
        places = torch.arange(self.squares, device=keys.device)
        contents = ((distinct[:, None] >> 2 * places) & 3) + 4 * places
        inputs = torch.zeros(len(distinct), 4 * self.squares + DIRECTIONS * ROLE_COUNT, device=keys.device)
        inputs.scatter_(1, torch.cat([contents, 4 * self.squares + (distinct[:, None] >> key_bits)], 1), 1.0)

        # Reading a window both ways and adding makes the network the same under every turn and mirror of the board.
        weights, by_direction = self.window.weight.split([4 * self.squares, DIRECTIONS], 1)
        biases = ((self.window.bias + self.role_biases["window"]).T[:, :, None] + by_direction[:, None]).flatten(1)
        backwards = weights.reshape(len(weights), -1, 4).flip(1).flatten(1)
        forth, back = ((inputs @ torch.cat([way, biases], 1).T).relu_() for way in (weights, backwards))
        rows: Tensor = self.row(self.mixing(forth + back).relu_())
        return rows.index_select(0, which.view(-1)).view(len(keys), -1)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """Each position's values and each choice's score, in log odds; and the idleness of the units."""
        roles, channels = GAMES[batch.rules][1], self.shape.channels
        rows = self.rows_of(batch.keys, roles)
        gains = gains_of(rows, batch.change_counts, batch.changes)
        # A move's gain counts from its own position to the last one below that.
        totals = torch.cat([gains, gains[:1]]).index_add(0, batch.ends, -gains)[:-1].cumsum(0)
        context = (batch.context[:, None] >> torch.arange(CONTEXT_BITS, device=gains.device)) & 1
        inputs = torch.cat([totals * SUMS_SCALE, gains * GAINS_SCALE, context], 1)

        # The positions go through the head in groups: by stance, and within that by the side to move.
        stances = torch.where(batch.context & FACES_THREE > 0, 2, (batch.context & FACES_FORK > 0).long())
        groups = 2 * stances + batch.is_white
        order = groups.argsort()
        parts = inputs.index_select(0, order).split(groups.bincount(minlength=2 * STANCES).tolist())
        weights = {name: self.weights_of(name).chunk(STANCES) for name in self.stance_weights}
        results = [
            self.run_head(part, {name: sets[group // 2] for name, sets in weights.items()}, roles, group % 2)
            for group, part in enumerate(parts)
        ]
        head_sums, *outputs = map(torch.cat, zip(*results, strict=True))
        places = order.argsort()
        values, by_channel, near = (output.index_select(0, places) for output in outputs)

        scores = scores_of(rows, by_channel, batch.choice_counts, batch.choices)
        for place in (batch.choices[:, 4] % NEAR_PLACES, NEAR_PLACES + batch.choices[:, 4] // NEAR_PLACES):
            scores = scores + near.flatten().index_select(0, 2 * NEAR_PLACES * batch.choice_position + place)
        some_cells = rows.index_select(0, batch.changes[::CHANGES_PER_SAMPLE, :4].flatten()).view(-1, 4, 2 * channels)
        return values, scores, idleness_of(some_cells.sum(1).view(-1, channels), head_sums)

    def run_head(self, inputs: Tensor, weights: dict[str, Tensor], roles: tuple[int, int], side: int) -> list[Tensor]:
        """The first layer's sums, the values, the policy's weight for each channel, and its bonuses by place."""
        channels = self.shape.channels
        # The layers have the mover's view first, and the features Black's.
        views = torch.arange(4 * channels, device=inputs.device).view(2, 2, channels).roll(side, 1).flatten()
        by_views, by_context = weights["head"].split([4 * channels, CONTEXT_BITS], 1)
        biases = self.head.bias + self.role_biases["head"][roles[side]]
        sums = linear(inputs, torch.cat([by_views[:, views], by_context], 1), biases)
        head = sums.relu()
        second = linear(head, weights["secondHead"], self.secondHead.bias).relu_()
        by_channel, near = (
            linear(head, weights["policy"][outputs], self.policy.bias[outputs])
            for outputs in (views[: 2 * channels], slice(2 * channels, None))
        )
        return [sums, linear(second, weights["value"], self.value.bias), by_channel, near]
