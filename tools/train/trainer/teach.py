"""Trains the teacher on the games so far, and on those that it plays as it learns."""

from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path

import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .common import DEVICE, ON_GPU, Opinion, describe, divergences, lessons, tensor
from .native import Games, TeacherPlay
from .stage import Stage
from .teacher import Teacher

Judge = Callable[[Tensor], Opinion]

#: How many positions the teacher judges at once, and how many it learns from at once.
JUDGED, LEARNT = (4096, 2048) if ON_GPU else (32, 32)
#: How often each position is learnt from, on average.
REUSE = 5
#: It learns from this share of the games, the latest, or from so many if that is more.
LATEST_SHARE, LATEST_GAMES = 0.3, 20_000
#: How many batches are judged between two spells of learning.
SPELL = 100


def teach(path: Path, games: Games, minutes: float) -> Judge:
    """Gives the trained teacher, which takes `JUDGED` positions at a time."""
    teacher = Teacher().to(DEVICE)
    average = AveragedModel(teacher, multi_avg_fn=get_ema_multi_avg_fn(0.99))
    named = list(teacher.named_parameters())
    matrices = [weights for name, weights in named if name.endswith("matrix")]
    rest = [weights for name, weights in named if not name.endswith("matrix")]
    optimizers = [
        torch.optim.Muon(matrices, lr=1.2e-3, weight_decay=0.1, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, lr=1.2e-3, weight_decay=0.02, fused=True),
    ]
    stage = Stage(path, minutes, [teacher, average], optimizers)

    player = Teacher().to(DEVICE, torch.bfloat16 if ON_GPU else torch.float32).requires_grad_(False)
    player.load_state_dict(average.module.state_dict())
    judge: Judge = torch.compile(player) if ON_GPU else player

    def latest() -> int:
        return max(LATEST_GAMES, int(LATEST_SHARE * len(games)))

    def report() -> str:
        batch = games.batch(JUDGED, 0, latest=latest(), held_out=True)
        judged = describe(judge(tensor(batch.marks)), lessons(batch))
        return f"{len(games)} games, {games.lessons} positions; {judged}"

    playing = self_play(judge, games, stage.seed(-1 - stage.steps))
    steps_due = REUSE * games.lessons // LEARNT
    for _ in stage.run(report):
        if stage.steps < steps_due:
            batch = games.batch(LEARNT, stage.seed(stage.steps), latest=latest())
            with torch.autocast(DEVICE.type, torch.bfloat16, enabled=ON_GPU):
                opinion = teacher(tensor(batch.marks))
            value, policy = divergences(opinion, lessons(batch))
            stage.step(2 * value + policy, steady=0.6)
            average.update_parameters(teacher)
        else:
            player.load_state_dict(average.module.state_dict())
            next(playing)
            steps_due = REUSE * games.lessons // LEARNT
    player.load_state_dict(average.module.state_dict())
    return judge


def self_play(judge: Judge, games: Games, seed: int) -> Iterator[None]:
    """Yields after each spell. One set of games searches while the other's batch is judged."""
    sets = [TeacherPlay(JUDGED, seed), TeacherPlay(JUDGED, seed ^ 1)]
    opinion = judge(tensor(sets[1].ask()))
    for turn in cycle(range(SPELL)):
        marks = sets[turn % 2].ask()
        values, logits = (opinion.value / 2).tanh().cpu().numpy(), opinion.policy.cpu().numpy()
        opinion = judge(tensor(marks))
        sets[1 - turn % 2].hear(values, logits, games)
        if turn == SPELL - 1:
            yield
