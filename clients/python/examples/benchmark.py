"""Measures steps per second beside Gymnasium's Blackjack-v1, in one run.

Every blackjack environment plays the same game with the same policy: an infinite deck, hit below 17. Only steps that
belong to an episode count. Dealing is timed, and is not a step. The environments take turns, and each figure is the
median of its turns.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import VectorEnv

import feltwire

SAME_GAME = feltwire.Rules(preset="plain", decks=0)
TURNS = 5


def single(env: gymnasium.Env[Any, Any], seconds: float) -> float:
    env.reset(seed=0)
    steps, start = 0, time.perf_counter()
    while time.perf_counter() - start < seconds:
        observation, _ = env.reset()
        over = False
        while not over:
            observation, _, over, _, _ = env.step(int(0 < observation[0] < 17))
            steps += 1
    return steps / (time.perf_counter() - start)


def vector(env: VectorEnv[Any, Any, Any], seconds: float) -> float:
    """Ladder and Summit take the first legal action, which picks one card and plays it."""
    observations, info = env.reset(seed=0)
    over = np.zeros(env.num_envs, np.bool_)
    steps, start = 0, time.perf_counter()
    while time.perf_counter() - start < seconds:
        steps += env.num_envs - int(over.sum())
        if isinstance(env, feltwire.BlackjackVectorEnv):
            totals = observations[:, feltwire.Field.TOTAL]
            actions = (totals > 0) & (totals < 17)
        else:
            actions = info["action_mask"].argmax(axis=1)
        observations, _, over, _, info = env.step(actions)
    return steps / (time.perf_counter() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=4, help="for each environment")
    parser.add_argument("--dealer", help="a dealer's address, to measure gRPC too")
    args = parser.parse_args()

    # Without gymnasium.make's checking wrappers, which would slow the baseline.
    envs: dict[str, Any] = {"Blackjack-v1, in process": gymnasium.make("Blackjack-v1", sab=False).unwrapped}
    for where, server in [("", None)] + [(", at a dealer", args.dealer)] * bool(args.dealer):
        envs[f"BlackjackEnv{where}"] = feltwire.BlackjackEnv(SAME_GAME, server=server)
        for games in (4096,) if server else (16, 256, 1024, 4096):
            envs[f"BlackjackVectorEnv({games}){where}"] = feltwire.BlackjackVectorEnv(games, SAME_GAME, server=server)
    envs["LadderVectorEnv(1024)"] = feltwire.LadderVectorEnv(1024)
    envs["SummitVectorEnv(1024)"] = feltwire.SummitVectorEnv(1024)

    turns: dict[str, list[float]] = {name: [] for name in envs}
    for _ in range(TURNS):
        for name, env in envs.items():
            measure: Callable[[Any, float], float] = vector if isinstance(env, VectorEnv) else single
            turns[name].append(measure(env, args.seconds / TURNS))
    baseline = statistics.median(turns["Blackjack-v1, in process"])
    for name, env in envs.items():
        env.close()
        rate = statistics.median(turns[name])
        print(f"{name:<38} {rate:>10,.0f} steps/s {rate / baseline:>6.2f}x")


if __name__ == "__main__":
    main()
