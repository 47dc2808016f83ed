from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

SIZE: int

class Batch:
    heads: NDArray[np.int64]
    choices: NDArray[np.bool_]
    rows: NDArray[np.int16]
    recent: NDArray[np.int64]
    value: Floats
    policy: Floats

class Features:
    def __init__(self, table: NDArray[np.int8], rows: NDArray[np.int16]) -> None: ...
    def sums(self, weights: Floats) -> Floats: ...
    def dots(self, weights: Floats, vectors: Floats) -> Floats: ...
    def gradient(self, weights: Floats, vectors: Floats) -> Floats: ...

class Games:
    def __init__(self, path: Path, earlier: list[Path]) -> None: ...
    @property
    def added(self) -> int: ...
    def play(self, count: int, nodes: int, seed: int) -> None: ...
    def batch(
        self, count: int, seed: int, *, held_out: bool = False, weights: bytes | None = None
    ) -> Batch: ...

def window_points() -> NDArray[np.uint8]: ...
def empty_windows() -> NDArray[np.int16]: ...
