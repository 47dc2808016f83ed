"""Rate an agent of your own against the engine's levels: python rate_agent.py my_module:my_agent

An agent is a function from a gomoku.Game to a point. Without one, `greedy` below is rated.
"""

import argparse
import importlib
import math
import sys
from collections.abc import Callable

import gomoku

Agent = Callable[[gomoku.Game], gomoku.PointLike]

OPENING_STONES = 4


def greedy(game: gomoku.Game) -> gomoku.Point:
    """Win if a move wins, block if it must, and otherwise make the most threats near the centre."""

    def worth(point: gomoku.Point) -> tuple[bool, bool, int, int]:
        after = game.copy()
        after.play(point)
        distance = abs(point.x - game.size // 2) + abs(point.y - game.size // 2)
        threats = len(after.threats(game.to_move))
        return after.winner == game.to_move, point in blocks, threats, -distance

    blocks = game.must_block
    return max(game.legal_moves, key=worth)


def play(agent: Agent, color: gomoku.Color, engine: gomoku.Engine, game: gomoku.Game) -> float:
    """Finish the game, and return the agent's points: 1, a half or 0."""
    while not game.is_over:
        if game.must_pass:
            game.pass_turn()
        else:
            # The agent gets a copy, so that it may try moves without taking them back.
            game.play(agent(game.copy()) if game.to_move == color else engine.best_move(game))
    return {color: 1.0, color.opponent: 0.0, None: 0.5}[game.winner]


def elo(share: float) -> str:
    """The difference in rating at which one expects this share of the points."""
    if share <= 0 or share >= 1:
        return "+inf" if share >= 1 else "-inf"
    return f"{400 * math.log10(share / (1 - share)):+.0f}"


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95% interval of a share of the points."""
    slack = 1.96**2 / games
    spread = math.sqrt(slack * share * (1 - share) + slack**2 / 4)
    low, high = ((share + slack / 2 + sign * spread) / (1 + slack) for sign in (-1, 1))
    return (low if share > 0 else 0), (high if share < 1 else 1)


def rate(agent: Agent, levels: list[int], openings: list[gomoku.Game], seed: int) -> None:
    """Play each opening with both colours against each level, and print a line for the level."""
    engines = [gomoku.Engine(level=level) for level in levels]
    print("level   won  drawn  lost  score    Elo  95% interval")
    for engine in engines:
        points = []
        for number, opening in enumerate(openings):
            engine.seed = seed + number
            points += [play(agent, color, engine, opening.copy()) for color in gomoku.Color]
        share = sum(points) / len(points)
        low, high = wilson_interval(share, len(points))
        print(
            f"{engine.level:5} {points.count(1):5} {points.count(0.5):6} {points.count(0):5}"
            f" {share:6.0%} {elo(share):>6}  {elo(low)} to {elo(high)}",
            flush=True,
        )


def find_agent(name: str) -> Agent:
    """The function that MODULE:FUNCTION names. The module may be in the current folder."""
    module, _, function = name.partition(":")
    sys.path.insert(0, "")
    try:
        agent: Agent = getattr(importlib.import_module(module), function)
    except (ImportError, AttributeError) as error:
        raise argparse.ArgumentTypeError(f"expected MODULE:FUNCTION ({error})") from error
    return agent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agent", nargs="?", type=find_agent, default=greedy)
    parser.add_argument("--levels", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    parser.add_argument("--openings", type=int, default=20, help="each is played twice a level")
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--rule", default="freestyle", help=", ".join(gomoku.Rule))
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.openings < 1:
        parser.error("--openings must be at least 1")
    try:
        openings = [
            gomoku.Engine(seed=args.seed + number).balanced_opening(
                OPENING_STONES, size=args.size, rule=args.rule, nodes=20_000
            )
            for number in range(args.openings)
        ]
        rate(args.agent, args.levels, openings, args.seed)
    except gomoku.GomokuError as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
