"""Review a record and plot the winning chance: python review.py game.sgf --plot chances.png"""

import argparse
import sys
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

import gomoku


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"{done} of {total} moves", end="\r" if done < total else "\n", file=sys.stderr)


def plot(record: gomoku.Record, review: gomoku.Review) -> Figure:
    """Black's winning chance after each move, with the marked moves named."""
    figure = Figure(figsize=(9, 4), layout="constrained")
    axes = figure.subplots()
    numbers = [move.number for move in review.moves]
    chances = [move.black_win_chance for move in review.moves]
    axes.fill_between(numbers, chances, color="0.85")
    axes.axhline(0.5, color="0.6", linewidth=0.8)
    axes.plot(numbers, chances, color="black")
    for mark, color in zip(gomoku.Mark, ["tab:red", "tab:blue", "tab:orange"], strict=True):
        marked = [move for move in review.moves if move.mark is mark]
        spots = [(move.number, move.black_win_chance) for move in marked]
        if marked:
            axes.plot(*zip(*spots, strict=True), "o", c=color, label=marked[0].text)
        for move, spot in zip(marked, spots, strict=True):
            # Black's errors are dips and White's are peaks, so this keeps clear of the line.
            offset = (0, -14 if move.played.color == "black" else 6)
            axes.annotate(str(move.played), spot, offset, textcoords="offset points", ha="center")
    if any(move.mark for move in review.moves):
        figure.legend(loc="outside lower center", ncols=len(gomoku.Mark), frameon=False)
    axes.set(xlabel="Move", ylabel="Black's winning chance", ylim=(-0.1, 1.1))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    # Without parse_math, dollar signs in a name would be read as a formula.
    title = f"{record.black_name or 'Black'} against {record.white_name or 'White'}"
    axes.set_title(title, parse_math=False)
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path, help="a move list, PSQ, REC, SGF or JSON file")
    parser.add_argument("--plot", type=Path, default="chances.png", help="default: %(default)s")
    parser.add_argument("--nodes", type=int, help="how hard to look at each move")
    parser.add_argument("--size", type=int, help="if the record states none")
    parser.add_argument("--rule", help=", ".join(gomoku.Rule))
    args = parser.parse_args()
    try:
        record = gomoku.Record.load(args.record, size=args.size, rule=args.rule)
        review = gomoku.Engine().review(record.game, nodes=args.nodes, progress=show_progress)
        print(record.game)
        for move in review.moves:
            if move.mark:
                played = f"{move.number:3}. {move.played.color} {move.played}"
                print(f"{played}: {move.text}; better: {move.better}")
        plot(record, review).savefig(args.plot)
    except (ValueError, OSError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")
    print(f"The plot is in {args.plot}.")


if __name__ == "__main__":
    main()
