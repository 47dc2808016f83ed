"""The teacher: a residual network that is far too slow to ship, and judges far better."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .common import Opinion, among_choices
from .native import SIZE

BLOCKS = 6
CHANNELS = 128


def pool(planes: Tensor) -> Tensor:
    return torch.cat([planes.mean((2, 3)), planes.amax((2, 3))], 1)


class Convolution(nn.Module):
    """Three by three. The weights are a matrix, as the Muon optimiser needs."""

    def __init__(self, gain: float) -> None:
        super().__init__()
        inputs = 9 * CHANNELS
        self.matrix = nn.Parameter(torch.randn(CHANNELS, inputs) * gain * (2 / inputs) ** 0.5)

    def forward(self, planes: Tensor) -> Tensor:
        kernel = self.matrix.view(CHANNELS, 3, 3, CHANNELS).permute(0, 3, 1, 2)
        return functional.conv2d(planes, kernel, padding=1)


class Block(nn.Module):
    """It starts as the identity, which takes the place of normalisation."""

    def __init__(self, sees_whole_board: bool) -> None:
        super().__init__()
        self.first, self.second = Convolution(BLOCKS**-0.5), Convolution(0)
        self.whole = nn.Linear(2 * CHANNELS, CHANNELS) if sees_whole_board else None

    def forward(self, planes: Tensor) -> Tensor:
        inner = self.first.forward(planes.relu())
        if self.whole is not None:
            inner = inner + self.whole(pool(inner))[:, :, None, None]
        return planes + self.second.forward(inner.relu())


class Teacher(nn.Module):
    nibbles: Tensor

    def __init__(self) -> None:
        super().__init__()
        byte = torch.arange(256)
        nibbles = functional.one_hot(torch.stack([byte >> 4, byte & 15], 1), 16)
        self.register_buffer("nibbles", nibbles.flatten(1).float())
        self.stem = nn.Linear(5 * 32, CHANNELS, bias=False)
        nn.init.normal_(self.stem.weight, std=0.2)
        self.blocks = nn.Sequential(*(Block(at % 3 == 1) for at in range(BLOCKS)))
        self.value = nn.Sequential(nn.Linear(2 * CHANNELS, 128), nn.ReLU(), nn.Linear(128, 1))
        self.policy = nn.Sequential(nn.Linear(CHANNELS, 32), nn.ReLU(), nn.Linear(32, 1))

    def forward(self, marks: Tensor) -> Opinion:
        points = self.stem(functional.embedding(marks.int(), self.nibbles).flatten(2))
        planes = self.blocks(points.view(-1, SIZE, SIZE, CHANNELS).permute(0, 3, 1, 2)).relu()
        logits = self.policy(planes.permute(0, 2, 3, 1)).flatten(1).float()
        return Opinion(self.value(pool(planes))[:, 0].float(), among_choices(logits, marks))
