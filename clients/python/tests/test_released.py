"""A released id and seed give what they gave.

released.txt.gz is this file's output, run as a script with the first release's package against that release's dealer.
"""

import gzip
from contextlib import closing
from itertools import zip_longest
from pathlib import Path

import gymnasium
import numpy as np

from feltwire import Rules

RULES = [
    *["classic", "vegas", "european", "single-deck", "plain", "friendly", "low-ace", "endless", "high-roller"],
    Rules(preset="vegas", decks=1, penetration=0.9, surrender="SURRENDER_EARLY", min_bet_cents=2500),
]
STACKED = [8, 1, 8, 7, 1, 8, 3]


def written(value):
    if isinstance(value, dict):
        return " ".join(f"{key}={written(value[key])}" for key in sorted(value))
    if isinstance(value, tuple):
        return " ".join(map(written, value))
    return f"{value.dtype}{value.tolist()}" if isinstance(value, np.ndarray) else repr(value)


def choose(masks, step):
    """Goes round the legal actions, with one in seven chosen from them all."""
    return [step % 8 if step % 7 == 0 else int(np.resize(np.flatnonzero(mask), step + 1)[step]) for mask in masks]


def single(env):
    yield env.reset(seed=5)
    for step in range(160):
        yield (result := env.step(choose([env.action_masks()], step)[0]))
        if step % 50 == 49:
            yield env.reset(options={"cards": STACKED})
        elif step == 120:
            yield env.reset(seed=2**64 + 9, options={"cards": STACKED})
        elif result[2] or step % 11 == 0:
            yield env.reset()


def vector(envs):
    yield envs.reset(seed=7)
    for step in range(100):
        yield envs.step(choose(envs.action_masks(), step))
        if step % 30 == 29:
            yield envs.reset(options={"reset_mask": np.array([True, False, True]), "cards": STACKED * (step % 60 > 30)})
    yield envs.reset(seed=[3, None, 1])
    for step in range(20):
        yield envs.step(choose(envs.action_masks(), step))


def transcript():
    for number, rules in enumerate(RULES):
        with gymnasium.make("feltwire/Blackjack-v0", rules=rules, tally=number % 3 == 0) as env:
            yield f"rules {number}: {env.observation_space} {env.action_space}"
            yield from map(written, single(env.unwrapped))
        with closing(gymnasium.make_vec("feltwire/Blackjack-v0", 3, rules=rules, tally=number % 3 != 0)) as envs:
            yield from map(written, vector(envs))


def test_seeds_give_what_they_gave(either_way):
    recorded = gzip.decompress(Path(__file__).with_name("released.txt.gz").read_bytes()).decode().splitlines()
    for number, (got, want) in enumerate(zip_longest(transcript(), recorded), 1):
        assert got == want, f"line {number}"


if __name__ == "__main__":
    print(*transcript(), sep="\n")
