"""Measures the package beside OpenSpiel's gomoku, on random 15x15 games, and its use of threads.

The contenders take turns in short rounds, and each one's best round counts. Rounds on one core are
timed in processor time. Run it with tools/python-bench.sh.
"""

import random
import threading
import time
from collections.abc import Callable, Sequence
from multiprocessing import get_context
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import DTypeLike
from open_spiel.python.observation import make_observation

import gomoku

ROUNDS = 5
GAMES_AT_ONCE = 256
SIZE = 15
OPEN_SPIEL = pyspiel.load_game("gomoku", {"size": SIZE})

Round = Callable[[], int]
"""Does some work and returns the number of moves that it played."""


def open_spiel_single() -> int:
    moves = 0
    for _ in range(300):
        state = OPEN_SPIEL.new_initial_state()
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
            moves += 1
    return moves


def gomoku_single(legal: Callable[[gomoku.Game], Sequence[int | gomoku.Point]]) -> Round:
    def play() -> int:
        moves = 0
        for _ in range(300):
            game = gomoku.Game(SIZE)
            while not game.is_over:
                game.play(random.choice(legal(game)))
                moves += 1
        return moves

    return play


def random_games(steps: int) -> list[list[int]]:
    """Each step's action for each game, drawn beforehand so that neither side pays for choosing."""
    env = gomoku.VectorEnv(GAMES_AT_ONCE, size=SIZE)
    script = []
    for _ in range(steps):
        actions = env.random_actions()
        env.step(actions)
        script.append(actions.tolist())
    return script


def open_spiel_batch(script: list[list[int]]) -> Round:
    observer = make_observation(OPEN_SPIEL)
    planes = np.zeros((GAMES_AT_ONCE, 3, SIZE * SIZE), np.float32)
    tensor = observer.tensor.reshape(planes.shape[1:])
    masks = np.zeros((GAMES_AT_ONCE, SIZE * SIZE), bool)

    def play() -> int:
        states = [OPEN_SPIEL.new_initial_state() for _ in range(GAMES_AT_ONCE)]
        for actions in script:
            for at, action in enumerate(actions):
                state = states[at]
                state.apply_action(action)
                if state.is_terminal():
                    state = states[at] = OPEN_SPIEL.new_initial_state()
                observer.set_from(state, 0)
                planes[at] = tensor
            # Its two planes of stones give the masks far more cheaply than legal_actions_mask().
            np.equal(planes[:, 0], planes[:, 1], out=masks)
        assert masks[0].tolist() == states[0].legal_actions_mask()
        return len(script) * GAMES_AT_ONCE

    return play


def gomoku_batch(script: list[list[int]], dtype: DTypeLike | None = None) -> Round:
    env = gomoku.VectorEnv(GAMES_AT_ONCE, size=SIZE, dtype=dtype)
    steps = list(np.array(script))

    def play() -> int:
        env.reset()
        for actions in steps:
            env.step(actions)
        return len(script) * GAMES_AT_ONCE

    return play


def compare(title: str, contenders: dict[str, Round]) -> None:
    """Print each contender's moves per second, and its ratio to the first's."""
    best = dict.fromkeys(contenders, 0.0)
    for _ in range(ROUNDS):
        for name, play in contenders.items():
            started = time.thread_time()
            moves = play()
            best[name] = max(best[name], moves / (time.thread_time() - started))
    print(title)
    baseline = next(iter(best.values()))
    for name, speed in best.items():
        print(f"  {name:<28}{speed:>12,.0f} moves/s{speed / baseline:>8.1f} x")


def searches_per_second(count: int, worker_type: Callable[..., Any]) -> float:
    """With an engine for each thread or process, and the same search in each."""
    game = gomoku.Game.from_moves("h8i9g10j7")
    workers = [
        worker_type(target=gomoku.Engine().search, args=(game,), kwargs={"nodes": 1_000_000})
        for _ in range(count)
    ]
    started = time.perf_counter()
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    return count / (time.perf_counter() - started)


def main() -> None:
    random.seed(1)
    compare(
        "One game at a time: legal moves, random.choice and play",
        {
            "OpenSpiel": open_spiel_single,
            "Game.legal_moves": gomoku_single(lambda game: game.legal_moves),
            "Game.legal_actions": gomoku_single(lambda game: game.legal_actions),
        },
    )
    script = random_games(300)
    compare(
        f"{GAMES_AT_ONCE} games at once, with the planes and the mask at every step",
        {
            "OpenSpiel, make_observation": open_spiel_batch(script),
            "VectorEnv": gomoku_batch(script),
            "VectorEnv, float32": gomoku_batch(script, np.float32),
        },
    )
    # Processes share no interpreter lock, so they show what the machine's two cores can give.
    kinds: dict[str, Callable[..., Any]] = {
        "Python threads": threading.Thread,
        "processes": get_context("fork").Process,
    }
    for name, kind in kinds.items():
        rounds = [[searches_per_second(count, kind) for count in (1, 2)] for _ in range(ROUNDS)]
        one, two = (max(speeds) for speeds in zip(*rounds, strict=True))
        print(f"Two {name} search {two / one:.2f} x as fast as one")


if __name__ == "__main__":
    main()
