"""The eight ways to turn and mirror games, planes and policies."""

import functools
import math
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _gomoku
from ._errors import ArrayError
from ._values import Point, PointLike


class Symmetry(IntEnum):
    """A rotation or reflection of the board, as seen with row 1 at the bottom."""

    IDENTITY = 0
    ROTATE_90 = 1
    """A quarter turn anticlockwise: a1 goes to the bottom right."""
    ROTATE_180 = 2
    ROTATE_270 = 3
    FLIP_X = 4
    """Swaps left and right."""
    FLIP_Y = 5
    """Swaps top and bottom."""
    TRANSPOSE = 6
    """Swaps x and y."""
    ANTI_TRANSPOSE = 7

    @property
    def inverse(self) -> "Symmetry":
        """The symmetry that undoes this one."""
        return Symmetry(_gomoku.inverse_symmetry(self))

    def apply(self, point: PointLike, size: int) -> Point:
        """Where `point` goes on a board of that size."""
        return _gomoku.apply_symmetry(self, point, size)

    def transform_array(self, array: ArrayLike) -> NDArray[Any]:
        """A turned copy of boards or planes `[..., y, x]`, or policies or masks `[..., action]`.

        It matches `Game.transformed`, and keeps the shape and the dtype.
        """
        array = np.asarray(array)
        size, leading = _layout(array.shape)
        flat = array.reshape(*leading, size * size)
        return flat.take(_sources(self, size), axis=-1).reshape(array.shape)


def symmetries(array: ArrayLike) -> NDArray[Any]:
    """`Symmetry.transform_array` for all eight symmetries in order, along a new first axis."""
    return np.stack([symmetry.transform_array(array) for symmetry in Symmetry])


_sources = functools.cache(_gomoku.symmetry_sources)


def _layout(shape: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """The board's size, and the axes before the board's.

    The smallest board has more points than the largest has columns, so a shape has one reading.
    """
    sizes = range(_gomoku.MIN_SIZE, _gomoku.MAX_SIZE + 1)
    if len(shape) >= 2 and shape[-1] == shape[-2] and shape[-1] in sizes:
        return shape[-1], shape[:-2]
    if shape and (size := math.isqrt(shape[-1])) in sizes and size * size == shape[-1]:
        return size, shape[:-1]
    raise ArrayError(
        f"shape {shape} ends in neither (size, size) nor (size * size,)"
        f" for a size from {sizes[0]} to {sizes[-1]}"
    )
