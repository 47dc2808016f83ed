"""Threats, hints, solutions and reviews."""

from dataclasses import dataclass, field

from ._gomoku import Proof
from ._values import Move, Name, Point


class ThreatKind(Name):
    """What a line of stones threatens."""

    OPEN_FOUR = "open four"
    FOUR = "four"
    OPEN_THREE = "open three"


@dataclass(frozen=True)
class Threat:
    """A four or an open three on one line, with or without gaps."""

    kind: ThreatKind
    stones: tuple[Point, ...]
    points: tuple[Point, ...]
    """The empty points that carry it out: each makes five of a four, or an open four of a three."""


class Reason(Name):
    """Why a move is suggested: the first of these that applies. Its value is a key to translate."""

    WINS_NOW = "wins_now"
    BLOCKS_FOUR = "blocks_four"
    MAKES_DOUBLE_THREAT = "makes_double_threat"
    STARTS_FORCED_WIN = "starts_forced_win"
    STOPS_OPEN_THREE = "stops_open_three"
    BUILDS = "builds"


@dataclass(frozen=True)
class Hint:
    """A suggested move. It prints as, for example, "h8 blocks a four"."""

    point: Point
    reason: Reason
    moves: int | None
    """For a forced win, the most moves of one's own that it takes."""
    text: str
    """The reason in English."""

    def __str__(self) -> str:
        return f"{self.point} {self.text}"


class Verdict(Name):
    """Whether the side to move has a forced win."""

    WIN = "win"
    NONE = "none"
    """Every attack of the kind asked for fails. A quieter move may still win."""
    UNKNOWN = "unknown"
    """A limit ended the search first."""


@dataclass(frozen=True)
class Solution:
    """The solver's answer."""

    verdict: Verdict
    line: tuple[Point, ...]
    """A win's moves by both sides, against the defence that lasts longest."""
    proof: Proof | None
    """For a win found by `Engine.prove`. A proof cannot be pickled."""
    nodes: int
    seconds: float = field(compare=False)


class Mark(Name):
    """What was wrong with a move: the first of these that applies."""

    LOSING_MOVE = "losing_move"
    """The loser's last chance: another move held, and after this one nothing did."""
    MISSED_WIN = "missed_win"
    MISTAKE = "mistake"


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a `Review`."""

    number: int
    """Counted from 1."""
    played: Move
    black_win_chance: float
    """After the move, from 0 to 1. A draw counts half."""
    mark: Mark | None
    text: str | None
    """The mark in English."""
    missed_win: bool
    """The losing move may have missed a win too."""
    better: Point | None
    """What to play instead of a marked move."""
    better_line: tuple[Point, ...]
    """The better move and the play expected after it."""


@dataclass(frozen=True)
class Review:
    """A judgement of every move. It works backwards, so a stopped one has only the last moves."""

    moves: tuple[ReviewedMove, ...]

    @property
    def losing_move(self) -> ReviewedMove | None:
        """The move marked as the one that lost, if there is one."""
        return next((move for move in self.moves if move.mark is Mark.LOSING_MOVE), None)
