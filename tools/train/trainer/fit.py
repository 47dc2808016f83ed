"""Trains the student, on the teacher's opinions or else on the games' own searches."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor

from .common import DEVICE, ON_GPU, Target, describe, divergences, inputs, lessons
from .native import Batch, Games
from .stage import Stage, saved_module
from .student import Student
from .teach import JUDGED, Judge

#: How many positions it learns from at once.
LEARNT = 2048
#: The most moves that are played on from a game's position before the teacher judges it. A search
#: spends its time on such positions, and not on those of good games.
STRAYS = 6
#: The two share one table, and the value matters more.
POLICY_WEIGHT = 0.2


def fit(
    path: Path, earlier: Path | None, games: Games, judge: Judge | None, minutes: float
) -> Student:
    """Starts from the student that was saved in `earlier`, if any."""
    student = Student().to(DEVICE)
    if earlier:
        student.load_state_dict(saved_module(earlier))
    optimizer = torch.optim.AdamW(
        student.parameters(), lr=3e-3, betas=(0.9, 0.98), weight_decay=0.02, fused=True
    )
    stage = Stage(path, minutes, [student], [optimizer])
    count, strays = (JUDGED, STRAYS) if judge else (LEARNT, 0)

    def prepare(batch: Batch) -> tuple[list[Tensor], Target]:
        given = inputs(batch)
        if judge is None:
            return given, lessons(batch)
        opinion = judge(given[0])
        return given, Target(opinion.value.sigmoid(), opinion.policy.softmax(1))

    def report() -> str:
        given, target = prepare(games.batch(count, 0, strays=strays, held_out=True))
        with torch.no_grad():
            return describe(student(*given), target)

    def draw(number: int) -> Batch:
        return games.batch(count, stage.seed(number), strays=strays)

    with ThreadPoolExecutor(1) as background:
        coming = background.submit(draw, -1 - stage.steps)
        for _ in stage.run(report):
            batch, coming = coming.result(), background.submit(draw, stage.steps)
            given, target = prepare(batch)
            for part in zip(*(whole.split(LEARNT) for whole in (*given, *target)), strict=True):
                value, policy = divergences(student(*part[:3]), Target(*part[3:]))
                stage.step(value + POLICY_WEIGHT * policy, steady=0.3)
    return student
