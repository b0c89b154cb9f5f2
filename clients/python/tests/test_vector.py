import re
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from feltwire import (
    Action,
    BlackjackEnv,
    BlackjackVectorEnv,
    Field,
    LadderRules,
    Question,
    Rules,
    SummitAction,
    SummitRules,
    SummitVectorEnv,
)

EXAMPLES = Path(__file__).parent.parent / "examples"


SHORT_RUNS = {
    "Blackjack": {"rules": Rules(preset="vegas", decks=1, surrender="SURRENDER_EARLY"), "bets": [1, 2]},
    "Ladder": {"rules": LadderRules(plays=2, targets=[20, 40], returns_pct=[0, 50, 200])},
    "Summit": {"rules": SummitRules(plays=2, targets=[10], returns_pct=[0, 200], coins=30)},
}


def where_present(info):
    """Lists each game's info, less the flag that Gymnasium's vectors leave out for a game that has just started."""
    return [
        {
            key: where_present(value)[game] if isinstance(value, dict) else value[game]
            for key, value in info.items()
            if key[0] != "_" and info[f"_{key}"][game] and (key != "illegal_action" or value[game])
        }
        for game in range(len(info["action_mask"]))
    ]


@pytest.mark.parametrize("mode", list(AutoresetMode))
@pytest.mark.parametrize("game", SHORT_RUNS)
def test_matches_gymnasiums_own_vector_of_single_environments(game, mode):
    make = partial(gymnasium.make_vec, f"feltwire/{game}-v0", 3, **SHORT_RUNS[game])
    random, endings = np.random.default_rng(1), 0
    with closing(make(autoreset_mode=mode)) as ours, closing(make("sync", {"autoreset_mode": mode})) as theirs:
        assert ours.metadata["autoreset_mode"] is mode
        got, want = ours.reset(seed=7), theirs.reset(seed=7)
        for step in range(150):
            np.testing.assert_equal(got[:-1], want[:-1])
            np.testing.assert_equal(where_present(got[-1]), where_present(want[-1]))
            assert got[0] in ours.observation_space
            picked = np.array([step % 50 == 49, False, step % 50 == 49])
            if step > 0:
                endings += got[2].sum()
                picked |= got[2] & (mode is AutoresetMode.DISABLED)
            if picked.any():
                np.testing.assert_equal(*[envs.reset(options={"reset_mask": picked})[0] for envs in (ours, theirs)])
            actions = (random.random(ours.action_masks().shape) * (ours.action_masks() | (step % 5 == 0))).argmax(
                axis=1
            )
            got, want = ours.step(actions), theirs.step(actions)
    assert endings > 3


def test_with_autoreset_disabled_an_ended_game_must_be_reset():
    with closing(BlackjackVectorEnv(2, "plain", autoreset_mode=AutoresetMode.DISABLED)) as envs:
        envs.reset(seed=1)
        envs.step([Action.STAND] * 2)
        with pytest.raises(ResetNeeded, match="reset_mask"):
            envs.step([Action.STAND] * 2)


def test_a_list_of_seeds_fixes_later_stacked_shoes():
    def play(envs):
        envs.reset(seed=[4, 9, 2])
        return [envs.reset(options={"cards": [5]})[0].tolist() for _ in range(5)]

    with closing(BlackjackVectorEnv(3)) as ours, closing(SyncVectorEnv([BlackjackEnv] * 3)) as theirs:
        assert play(ours) == play(ours) == play(theirs)


def test_rounds_without_a_decision_are_episodes():
    two_naturals = [1, 9, 10, 7, 9, 10, 9, 1]
    with closing(BlackjackVectorEnv(2)) as envs:
        observations, _ = envs.reset(options={"cards": two_naturals})
        assert observations[:, Field.QUESTION].tolist() == [Question.NONE] * 2
        steps = [envs.step([Action.STAND] * 2) for _ in range(3)]
        assert [(step[1][1], step[2][1]) for step in steps] == [(1.5, True), (0, False), (-1, True)]


def test_thousands_of_games_work_with_gymnasiums_wrappers(either_way):
    with closing(gymnasium.make_vec("feltwire/Blackjack-v0", 2000, rules="plain", render_mode=None)) as envs:
        assert isinstance(envs, BlackjackVectorEnv)
        wrapped = DictInfoToList(RecordEpisodeStatistics(envs))
        observations, _ = wrapped.reset(seed=1)
        with BlackjackEnv("plain") as last:
            assert observations[-1].tolist() == last.reset(seed=2000)[0].tolist()
        _, rewards, over, _, infos = wrapped.step(np.zeros(2000, np.int64))
        assert over.all()
        assert [info["episode"]["r"] for info in infos] == rewards.tolist()


def test_the_largest_response_arrives(either_way):
    with closing(SummitVectorEnv(4096, autoreset_mode=AutoresetMode.SAME_STEP)) as envs:
        envs.reset(seed=1)
        assert envs.step(np.full(4096, SummitAction.END))[2].all()


@pytest.mark.parametrize("count", [0, 16_385])
def test_the_count_of_games_is_bounded(count):
    with pytest.raises(ValueError, match="1 to 16384"):
        BlackjackVectorEnv(count)


def run_example(name, *args):
    return subprocess.check_output([sys.executable, EXAMPLES / name, *args], text=True, timeout=600)


def test_training_nears_the_solver(tmp_path):
    output = run_example("train.py", "--rounds", "200000", "--chart", tmp_path / "learned.csv")
    # Mimicking the dealer is more than 5 points behind.
    assert 0 < float(re.search(r"gap (\S+) points", output)[1]) < 3
    curve = ElementTree.parse(tmp_path / "learned.svg").find("{*}polyline").get("points").split()
    assert len(curve) == output.count(" rounds:") > 3


def test_benchmark_runs(dealer):
    output = run_example("benchmark.py", "--seconds", "0.02", "--dealer", dealer)
    assert len(re.findall(r"[1-9][\d,]* steps/s", output)) == 10


def test_the_examples_in_the_docs_run():
    page = (Path(__file__).parents[3] / "docs" / "training.md").read_text()
    names = {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
    assert names["observations"].shape == (4096, 8)
    assert (names["regret"] >= 0).all()
    assert names["observation"]["score"][0] == 280
