"""A stretch of training that lasts a given time, over any number of runs."""

import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

import torch
from torch.nn import Module
from torch.optim import Optimizer
from tqdm import tqdm

from .common import DEVICE

SECONDS_BETWEEN_SAVES = 30
WARM_UP_STEPS = 100


class Stage:
    """Restores `modules` and `optimizers` from `path` if it exists, and saves them there."""

    def __init__(
        self, path: Path, minutes: float, modules: list[Module], optimizers: list[Optimizer]
    ) -> None:
        self.path, self.length, self.optimizers = path, 60 * minutes, optimizers
        self.parts: list[Module | Optimizer] = [*modules, *optimizers]
        self.seconds, self.steps = 0.0, 0
        if path.exists():
            self.seconds, self.steps, states = torch.load(path, map_location=DEVICE)
            for part, state in zip(self.parts, states, strict=True):
                part.load_state_dict(state)

    def run(self, report: Callable[[], str]) -> Iterator[None]:
        """Yields until the time is used up, and saves and reports now and then."""
        started, saved = time.monotonic() - self.seconds, self.seconds
        layout = "{desc}: {percentage:3.0f}%|{bar}| {remaining} left"
        with tqdm(
            desc=self.path.stem, total=self.length, bar_format=layout, leave=False, disable=None
        ) as bar:
            while self.seconds < self.length:
                yield
                self.seconds = min(time.monotonic() - started, self.length)
                bar.update(self.seconds - bar.n)
                if self.seconds >= min(saved + SECONDS_BETWEEN_SAVES, self.length):
                    saved = self.seconds
                    self.save()
                    bar.write(f"{self.path.stem} {saved:.0f} s, step {self.steps}: {report()}")

    def seed(self, number: int) -> int:
        """A seed that depends on the generation's folder, the stage and `number`."""
        return zlib.crc32(f"{self.path.parent.name} {self.path.name} {number}".encode())

    def step(self, loss: torch.Tensor, steady: float) -> None:
        """Descends. The rate is full for the `steady` part of the time, then falls to zero."""
        left = (1 - self.seconds / self.length) / (1 - steady)
        self.steps += 1
        torch.autograd.backward(loss)
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                full = group.setdefault("full_lr", group["lr"])
                group["lr"] = full * min(1, self.steps / WARM_UP_STEPS, left)
            optimizer.step()
            optimizer.zero_grad()

    def save(self) -> None:
        unfinished = self.path.with_suffix(".tmp")
        torch.save((self.seconds, self.steps, [p.state_dict() for p in self.parts]), unfinished)
        unfinished.replace(self.path)


def saved_module(path: Path) -> dict[str, torch.Tensor]:
    """The state of the first module that a stage saved."""
    _, _, states = torch.load(path, map_location=DEVICE)
    return dict(states[0])
