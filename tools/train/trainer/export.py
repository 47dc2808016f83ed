"""The student as integers, in the layout that gomoku-core/src/eval/weights.rs reads."""

import torch
from torch import Tensor

from .common import divergences, inputs, lessons
from .native import Games
from .student import COARSE, FINE, HEADS, Dense, Student

HEADER = b"GMKN\x01\0\0\0".ljust(64, b"\0")
#: The most that the integers' value and policy may diverge from the student's.
TOLERANCE = 0.01


def integers(numbers: Tensor, unit: int, kind: str) -> bytes:
    return (numbers.double() * unit).round().cpu().numpy().astype(kind).tobytes()


def dense(layer: Dense, head: int, unit: int) -> bytes:
    """`unit` is that of the outputs. Half of one is added, because the engine rounds down."""
    weights = layer.weights()[head].unflatten(1, (-1, 2)).transpose(0, 1)
    biases = layer.biases()[head] + 0.5 / unit
    return integers(weights, FINE, "<i2") + integers(biases, FINE * FINE, "<i4")


@torch.no_grad()
def export(student: Student) -> bytes:
    parts = [HEADER, integers(student.table(), 1, "i1")]
    parts.append(integers(student.nearness, COARSE, "<i2"))
    for layer, unit in [
        (student.first, FINE),
        (student.second, FINE),
        (student.policy, COARSE),
        (student.value, FINE),
    ]:
        parts += [dense(layer, head, unit) for head in range(HEADS)]
    return b"".join(parts)


@torch.no_grad()
def check(weights: bytes, student: Student, games: Games) -> None:
    """Holds the engine's own arithmetic on `weights` to the student that they came from."""
    batch = games.batch(500, 0, strays=2, weights=weights)
    value, policy = divergences(student(*inputs(batch)), lessons(batch)).tolist()
    print(f"quantisation: value loss {value:.5f}, policy loss {policy:.5f}")
    if not (value < TOLERANCE and policy < TOLERANCE):
        raise RuntimeError("the engine and the trainer disagree about the network")
