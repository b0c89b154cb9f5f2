import copy
import gc
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import feltwire


def play(env: gymnasium.Env[Any, Any], seed: int, steps: int) -> list[Any]:
    random, seen = np.random.default_rng(seed), []
    for _ in range(steps):
        seen.append(env.step(random.choice(np.flatnonzero(env.unwrapped.action_masks()))))
        if seen[-1][2]:
            seen.append(env.reset())
    return seen


@pytest.mark.parametrize("name", [name for name in gymnasium.registry if name.startswith("feltwire/")])
def test_a_copy_plays_on_as_its_original_does_and_outlives_it(name: str) -> None:
    with gymnasium.make(name) as env:
        env.reset(seed=1)
        play(env, 0, 7)
        twin, other = copy.deepcopy(env), copy.deepcopy(env)
        different = play(other, 2, 60)
        wanted = play(env, 1, 60)
    with twin, other:
        assert data_equivalence(play(twin, 1, 60), wanted)
        assert not data_equivalence(different, wanted)


def test_copies_share_one_process_which_ends_with_the_last() -> None:
    env = gymnasium.make("feltwire/Blackjack-v0").unwrapped
    env.reset(seed=1)
    process = env._games._stream.link._process
    for _ in range(200):
        env = copy.deepcopy(env)
    gc.collect()
    env.step(0)
    assert process.poll() is None
    env.close()
    assert process.poll() is not None


def test_a_vector_can_be_copied() -> None:
    envs = gymnasium.make_vec("feltwire/Blackjack-v0", num_envs=8)
    envs.reset(seed=1)
    twin, stand = copy.deepcopy(envs), np.zeros(8, int)
    assert data_equivalence([envs.step(stand) for _ in range(9)], [twin.step(stand) for _ in range(9)])
    envs.close()
    twin.close()


def test_a_dealers_games_cannot_be_copied(dealer: str) -> None:
    with gymnasium.make("feltwire/Blackjack-v0", server=dealer) as env:
        env.reset()
        with pytest.raises(feltwire.DealerError, match="use a local environment"):
            copy.deepcopy(env)
        env.step(0)
