"""Learns blackjack by tabular Q-learning, has the solver value the result exactly, and plots the curve.

It needs `feltwire` on PATH, and writes learned.csv, a chart file, and learned.svg.
"""

import argparse
import csv
import json
import math
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import feltwire
from feltwire import Action, Field

SEATS = 4096
EXPLORATION = 0.3
UPCARDS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 1]
ROWS = {
    **{f"hard {total}": (total, 0, 0) for total in range(4, 21)},
    **{f"soft {total}": (total, 1, 0) for total in range(12, 21)},
    **{f"pair {value}": (2 * value, 0, value) for value in range(2, 11)},
    "pair A": (12, 1, 1),
}
SHAPE = (22, 2, 11, 11, len(Action))  # total, soft, pair, upcard, action


def states(observations: NDArray[np.int64]) -> tuple[NDArray[np.int64], ...]:
    return tuple(observations[:, [Field.TOTAL, Field.SOFT, Field.PAIR, Field.UPCARD]].T)


def train(preset: str, seed: int) -> Iterator[tuple[int, NDArray[np.float64]]]:
    """Yields the rounds played so far, and the value of each action in each state."""
    envs = feltwire.BlackjackVectorEnv(SEATS, feltwire.Rules(preset=preset, insurance=False))
    random = np.random.default_rng(seed)
    values, visits = np.zeros(SHAPE), np.zeros(SHAPE)
    observations, info = envs.reset(seed=seed)
    over = np.zeros(SEATS, np.bool_)
    # A split's reward comes only after all its hands, so it cannot teach what any one hand is worth. The split
    # itself learns from that reward, and the hands that follow it are played greedily and teach nothing.
    splits = np.full(SEATS, -1)
    rounds = 0
    while True:
        state, legal, whole = states(observations), info["action_mask"] == 1, observations[:, Field.HANDS] == 1
        explore = whole & (random.random(SEATS) < EXPLORATION)
        scores = np.where(explore[:, None], random.random(legal.shape), values[state])
        actions = np.where(legal, scores, -np.inf).argmax(axis=1)
        cells = np.ravel_multi_index((*state, actions), SHAPE)

        observations, rewards, over, _, info = envs.step(actions)
        best_next = np.where(info["action_mask"] == 1, values[states(observations)], -np.inf).max(axis=1)
        splits = np.where(whole & (actions == Action.SPLIT), cells, splits)
        learning = np.where(splits < 0, whole, over)
        cells = np.where(splits < 0, cells, splits)[learning]
        targets = np.where(over, rewards, best_next)[learning]
        np.add.at(visits.ravel(), cells, 1)
        # A running mean that leans to recent targets, as the early ones rest on values not yet learned.
        np.add.at(values.ravel(), cells, (targets - values.ravel()[cells]) * 2 / (visits.ravel()[cells] + 1))
        splits[over] = -1
        rounds += int(over.sum())
        yield rounds, values


def cell(values: NDArray[np.float64]) -> str:
    values = np.where(values == 0, -np.inf, values)  # an action that was never tried
    fallback = "h" if values[Action.HIT] > values[Action.STAND] else "s"
    letters = {Action.DOUBLE: "D" + fallback, Action.SURRENDER: "R" + fallback, Action.SPLIT: "P"}
    return letters.get(Action(int(values.argmax())), fallback.upper())


def write_chart(values: NDArray[np.float64], path: Path) -> None:
    with path.open("w", newline="") as file:
        chart = csv.writer(file)
        chart.writerow(["hand", *UPCARDS[:-1], "A"])
        for label, state in ROWS.items():
            chart.writerow([label, *(cell(values[state][upcard]) for upcard in UPCARDS)])


def exact_return(preset: str, *more: str) -> float:
    command = ["feltwire", "edge", "--json", "--rules", preset, *more]
    return float(json.loads(subprocess.check_output(command).splitlines()[-1])["ev_pct"])


def plot(curve: list[tuple[int, float]], path: Path) -> None:
    """Draws the gap against the rounds played, on logarithmic axes from 10^4 to 10^8 and from 0.01 to 100."""

    def at(rounds: float, gap: float) -> tuple[float, float]:
        return 70 + 130 * (math.log10(rounds) - 4), 210 - 80 * math.log10(max(gap, 0.01))

    marks = ['<text x="70" y="28" font-size="15">Points of return short of best play, by the solver</text>']
    for gap, rounds in zip([0.01, 0.1, 1, 10, 100], [10**n for n in range(4, 9)], strict=True):
        x, y = at(rounds, gap)
        marks.append(f'<path d="M70 {y}H590M{x} 50V370" stroke="#ddd"/><text x="30" y="{y + 4}">{gap}</text>')
        marks.append(f'<text x="{x}" y="390" text-anchor="middle">{rounds:,}</text>')
    points = " ".join("{:.1f},{:.1f}".format(*at(*point)) for point in curve)
    marks.append(f'<polyline points="{points}" fill="none" stroke="#1b6e4b" stroke-width="2.5"/>')
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="650" height="425" font-family="sans-serif" font-size="12">'
        f'<rect width="650" height="425" fill="white"/>{"".join(marks)}<text x="290" y="412">Rounds played</text></svg>'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="classic", help="a preset")
    parser.add_argument("--rounds", type=int, default=20_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--chart", type=Path, default=Path("learned.csv"), help="the plot goes beside it")
    args = parser.parse_args()

    best, due = exact_return(args.rules), 10_000
    curve: list[tuple[int, float]] = []
    for rounds, values in train(args.rules, args.seed):
        if rounds >= min(due, args.rounds):
            write_chart(values, args.chart)
            learned, due = exact_return(args.rules, "--strategy", str(args.chart)), 2 * due
            curve.append((rounds, best - learned))
            print(f"{rounds:>11,} rounds: {learned:+7.3f}%", flush=True)
        if rounds >= args.rounds:
            break
    plot(curve, args.chart.with_suffix(".svg"))
    print(f"learned chart {learned:+.3f}%, best play {best:+.3f}%, gap {best - learned:.3f} points")


if __name__ == "__main__":
    main()
