"""The match that decides whether new weights replace the built-in ones."""

import json
import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
WEIGHTS = Path("gomoku-core/src/eval/weights.bin")
#: Networks of one shape are equally fast, so a node limit is fair, and needs no quiet machine.
NODES = 20_000


def run(command: list[str], folder: Path) -> str:
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command[:2])} failed")
    return done.stdout


def build(folder: Path, weights: bytes) -> None:
    """Builds the arena and both engines from a copy of the sources."""
    copy = folder / "build"
    for name in run(["git", "ls-files", "-co", "--exclude-standard"], ROOT).splitlines():
        if (ROOT / name).is_file() and folder not in (ROOT / name).parents:
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    cargo = ["cargo", "build", "-q", "--release", "--target-dir", "target", "-p", "gomoku-cli"]
    run([*cargo, "-p", "gomoku-arena"], copy)
    shutil.copy(copy / "target/release/arena", folder)
    shutil.copy(copy / "target/release/pbrain-gomoku", folder / "old")
    shutil.copy(copy / WEIGHTS, folder / "old.bin")
    (copy / WEIGHTS).write_bytes(weights)
    run([*cargo, "-p", "gomoku-arena"], copy)
    (copy / "target/release/pbrain-gomoku").rename(folder / "new")
    shutil.rmtree(copy)


def judge_by_match(folder: Path, weights: bytes, games: int, seed: int) -> None:
    """`folder` is for this match alone."""
    if not (folder / "new").exists():
        build(folder, weights)
    options = f"--nodes {NODES} --games {games} --parallel {os.cpu_count()} --pause 0 --seed {seed}"
    test = ["match.jsonl", "--sprt", "0,20"]
    print(run(["./arena", "play", "./new", "./old", *options.split(), "--out", *test], folder))
    result = json.loads(run(["./arena", "report", *test, "--json"], folder))
    if result["verdict"] != "accepted":
        print(f"not accepted: {WEIGHTS} is unchanged")
    elif (ROOT / WEIGHTS).read_bytes() not in ((folder / "old.bin").read_bytes(), weights):
        print(f"accepted against other weights than {WEIGHTS} now holds, so it is unchanged")
    else:
        (ROOT / WEIGHTS).write_bytes(weights)
        print(f"accepted: {WEIGHTS} now holds the new weights")
