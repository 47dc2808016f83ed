"""What both networks share: the device, the meaning of marks, and the losses."""

from typing import Any, NamedTuple

import torch
from numpy.typing import NDArray
from torch import Tensor

from .native import SIZE, Batch

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
ON_GPU = DEVICE.type == "cuda"
POINTS = SIZE * SIZE


class Opinion(NamedTuple):
    """A network's output: the logit of the mover's expected score, and one for each point."""

    value: Tensor
    policy: Tensor


class Target(NamedTuple):
    """What an opinion should have been: the expected score, and each point's probability."""

    value: Tensor
    policy: Tensor


def tensor(array: NDArray[Any]) -> Tensor:
    return torch.from_numpy(array).to(DEVICE)


def heads(marks: Tensor) -> Tensor:
    """Which head each position's rule and colour have."""
    return (marks[:, 0, 4] >> 4).long()


def choices(marks: Tensor) -> Tensor:
    return marks[..., 4] & 15 == 3


def among_choices(logits: Tensor, marks: Tensor) -> Tensor:
    return logits.where(choices(marks), -1e4)


def inputs(batch: Batch) -> list[Tensor]:
    """The student's."""
    return [tensor(batch.marks), tensor(batch.rows), tensor(batch.recent)]


def lessons(batch: Batch) -> Target:
    return Target((tensor(batch.value) + 1) / 2, tensor(batch.policy))


def divergences(opinion: Opinion, target: Target) -> Tensor:
    """The mean Kullback-Leibler divergence of the value, and of the policy."""

    def divergence(logits: Tensor, shares: Tensor) -> Tensor:
        return (shares.xlogy(shares) - shares * logits.log_softmax(1)).sum(1).mean()

    logits = torch.stack([opinion.value, torch.zeros_like(opinion.value)], 1)
    value = divergence(logits, torch.stack([target.value, 1 - target.value], 1))
    return torch.stack([value, divergence(opinion.policy, target.policy)])


def describe(opinion: Opinion, target: Target) -> str:
    value, policy = divergences(opinion, target).tolist()
    agrees = (opinion.policy.argmax(1) == target.policy.argmax(1)).float().mean()
    return f"held out: value loss {value:.4f}, policy loss {policy:.3f}, same move {agrees:.1%}"
