"""One generation: self-play, training, quantisation, and a match that accepts or rejects it.

All of it is kept in FOLDER. The same command goes on from where it was stopped.
"""

import argparse
import os
import sys
import zlib
from pathlib import Path

import torch
from tqdm import tqdm

from .export import check, export
from .fit import fit
from .match import judge_by_match
from .native import Games
from .teach import teach


def amount(text: str) -> float:
    if not 0 <= float(text) < 1e9:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to a billion")
    return float(text)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("tools/train.sh", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument(
        "--after",
        type=Path,
        nargs="+",
        default=[],
        metavar="FOLDER",
        help="earlier generations, oldest first, whose games and last student it starts from",
    )
    for name, default, meaning in [
        ("--games", 20_000, "games of the built-in engine against itself"),
        ("--nodes", 5_000, "nodes for each of their moves"),
        ("--teacher-minutes", 0, "time for a teacher to learn by self-play, which needs a GPU"),
        ("--student-minutes", 30, "time for the engine's network to learn"),
        ("--match-games", 1_000, "the most games of the match; 0 for none"),
    ]:
        parser.add_argument(
            name, type=amount, default=default, metavar="N", help=f"{meaning} (default {default})"
        )
    return parser.parse_args()


def play(games: Games, count: int, nodes: int, seed: int) -> None:
    at_once = 8 * (os.cpu_count() or 1)
    with tqdm(desc="self-play", total=count, initial=min(games.added, count), disable=None) as bar:
        while (more := min(at_once, count - games.added)) > 0:
            games.play(more, nodes, seed)
            bar.update(more)


def main() -> None:
    options = parse()
    folder: Path = options.folder.resolve()
    seed = zlib.crc32(folder.name.encode())
    torch.manual_seed(seed)
    torch.set_float32_matmul_precision("high")
    torch.backends.cudnn.benchmark = True

    folder.mkdir(parents=True, exist_ok=True)
    games = Games(folder / "games.bin", [earlier / "games.bin" for earlier in options.after])
    play(games, int(options.games), int(options.nodes), seed)
    minutes = options.teacher_minutes
    judge = teach(folder / "teacher.pt", games, minutes) if minutes else None
    students = (earlier / "student.pt" for earlier in reversed(options.after))
    start = next(filter(Path.exists, students), None)
    student = fit(folder / "student.pt", start, games, judge, options.student_minutes)
    weights = export(student)
    (folder / "weights.bin").write_bytes(weights)
    check(weights, student, games)
    if options.match_games:
        judge_by_match(folder / f"match-{zlib.crc32(weights):08x}", weights, int(options.match_games), seed)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit("stopped; the same command goes on from here")
    except (OSError, RuntimeError) as error:
        sys.exit(f"error: {error}")
