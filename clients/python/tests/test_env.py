import json
import subprocess

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import check_env

from feltwire import Action, BlackjackEnv, DealerError, Field, Question, Rules, VariantField

STAND, HIT, DOUBLE, SPLIT, SURRENDER, CONTINUE, INSURE, DECLINE = Action
EARLY = Rules(surrender="SURRENDER_EARLY")
VARIANT = Rules(hole_card="HOLE_CARD_SHOWN", free_split="FREE_SPLIT_NOT_TENS", bonuses="BONUSES_SPANISH", rescue=True)
PRESETS = ["classic", "vegas", "european", "single-deck", "plain", "friendly", "low-ace", "endless", "high-roller"]


def legal(info):
    return {Action(action) for action in np.flatnonzero(info["action_mask"])}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *[("Blackjack", {"rules": rules, "tally": bool(i % 2)}) for i, rules in enumerate([*PRESETS, EARLY])],
        ("Blackjack", {"rules": VARIANT, "tally": True}),
        ("Blackjack", {"bets": [1, 4], "values": True}),
        ("Ladder", {}),
        ("Summit", {"reward": "net"}),
    ],
)
def test_passes_gymnasiums_checker(game, options):
    with gymnasium.make(f"feltwire/{game}-v0", render_mode=None, **options) as env:
        check_env(env.unwrapped)


# Cards are dealt to the player, the upcard, the player, the hole, then as drawn.
@pytest.mark.parametrize(
    ("rules", "cards", "actions", "reward"),
    [
        pytest.param("classic", [5, 10, 6, 7, 9], [HIT, STAND], 1, id="hit"),
        pytest.param("classic", [5, 10, 6, 7, 9], [DOUBLE], 2, id="double"),
        pytest.param("classic", [8, 10, 8, 7, 3, 10, 10], [SPLIT, DOUBLE, STAND], 3, id="split and double"),
        pytest.param("vegas", [10, 10, 6, 7], [SURRENDER], -0.5, id="late surrender"),
        pytest.param(EARLY, [10, 10, 6, 1], [SURRENDER], -0.5, id="early surrender"),
        pytest.param(EARLY, [10, 1, 6, 10], [CONTINUE, DECLINE], -1, id="continue"),
        pytest.param("classic", [10, 1, 9, 10], [INSURE], 0, id="insurance"),
        pytest.param("high-roller", [2, 10, 3, 7, 5, 10], [DOUBLE, HIT, HIT, STAND], 2, id="double and play on"),
        pytest.param("classic", [1, 9, 10, 7], [STAND], 1.5, id="natural"),
        pytest.param(VARIANT, [5, 10, 6, 7, 2], [DOUBLE, Action.RESCUE], -1, id="rescue"),
        pytest.param(VARIANT, [8, 10, 8, 9, 10, 10], [SPLIT, STAND, STAND], -1, id="free split"),
        pytest.param("classic", [9, 10, 9, 1], [STAND], -1, id="dealer natural"),
        pytest.param(Rules(min_bet_cents=2500), [1, 9, 10, 7], [STAND], 1.5, id="reward is in bets"),
    ],
)
def test_round(rules, cards, actions, reward):
    with BlackjackEnv(rules) as env:
        _, info = env.reset(options={"cards": cards})
        outcomes = []
        for action in actions:
            assert action in legal(info)
            assert env.action_masks().tolist() == info["action_mask"].tolist()
            _, paid, over, _, info = env.step(action)
            outcomes.append((paid, over, info["illegal_action"]))
        assert outcomes == [(0, False, False)] * (len(actions) - 1) + [(reward, True, False)]


def test_observation_shows_the_hand_and_only_seen_cards():
    with BlackjackEnv(tally=True) as env:
        observation, info = env.reset(options={"cards": [8, 1, 8, 7, 1]})
        assert observation[Field.QUESTION] == Question.INSURANCE
        assert legal(info) == {INSURE, DECLINE}
        observation, *_, info = env.step(DECLINE)
        assert observation.tolist() == [16, 1, 0, 8, 2, 1, 0, Question.PLAY, 1, 0, 0, 0, 0, 0, 0, 2, 0, 0]
        assert legal(info) == {STAND, HIT, DOUBLE, SPLIT}
        observation, *_ = env.step(SPLIT)
        assert observation.tolist() == [19, 1, 1, 0, 2, 2, 0, Question.PLAY, 2, 0, 0, 0, 0, 0, 0, 2, 0, 0]


def test_illegal_action_stands_and_is_flagged():
    with BlackjackEnv() as env:
        env.reset(options={"cards": [10, 10, 9, 7]})
        _, reward, over, _, info = env.step(SPLIT)
        assert (reward, over, info["illegal_action"]) == (1, True, True)


def test_reset_in_mid_round_keeps_the_shoe():
    with BlackjackEnv() as env:
        env.reset(options={"cards": [10, 10, 2, 7, 4, 6, 5]})
        observation, _ = env.reset()
        assert observation[:2].tolist() == [9, 6]


def test_seed_fixes_every_later_round():
    def play(env, seed):
        return [env.reset(seed=seed)[0].tolist()] + [env.reset()[0].tolist() for _ in range(80)]

    with BlackjackEnv() as one, BlackjackEnv() as other:
        first = play(one, 0)
        assert play(other, 1) != first
        assert play(other, 0) == first


def test_the_bet_is_an_action_and_follows_the_cards_seen():
    with BlackjackEnv(bets=[1, 5]) as env:
        observation, info = env.reset(options={"cards": "5s Td 6h 7c 9d As 9c Kh 7h"})
        assert observation.tolist() == [0] * 7 + [Question.BET] + [0] * 10
        assert np.flatnonzero(info["action_mask"]).tolist() == [len(Action), len(Action) + 1]
        assert env.step(len(Action) + 1)[0][Field.TOTAL] == 11
        assert env.step(DOUBLE)[1:3] == (10, True)
        assert env.reset()[0][Field.SEEN :].tolist() == [0, 0, 0, 0, 1, 1, 1, 0, 1, 1]
        _, reward, over, _, info = env.step(HIT)
        assert (reward, over, info["illegal_action"]) == (1.5, True, True)


def test_values_are_the_solvers_for_what_the_agent_sees():
    def values(env):
        env.reset(options={"cards": [5, 5, 5, 5, 5, 5, 10, 10, 6, 7]})
        env.step(STAND)
        return env.reset()[1]["action_values"]

    def advised(*more):
        command = ["feltwire", "advise", "--json", "--set", "decks=2", "--hand", "T 6", "--upcard", "T", *more]
        actions = json.loads(subprocess.check_output(command).splitlines()[-1])["ev"]
        return [actions.get(action.name.lower(), -np.inf) for action in Action]

    with (
        BlackjackEnv(Rules(decks=2), values=True) as blind,
        BlackjackEnv(Rules(decks=2), values=True, tally=True) as counting,
    ):
        assert values(blind) == pytest.approx(advised())
        assert values(counting) == pytest.approx(advised("--seen", "5 5 5 5 5 5"))


def test_misuse_is_explained_and_loses_nothing(either_way, dealer):
    with pytest.raises(TypeError, match="render_mode"):
        BlackjackEnv(render_mode="human")
    with pytest.raises(TypeError, match="sever"):
        BlackjackEnv(sever=dealer)
    with pytest.raises(DealerError, match="times the least"):
        BlackjackEnv(bets=[10**6])
    with pytest.raises(DealerError, match="clasic"):
        BlackjackEnv("clasic")
    with pytest.raises(DealerError, match="token"):
        BlackjackEnv(server=dealer, token="x" * 30)
    with BlackjackEnv() as env:
        with pytest.raises(ResetNeeded):
            env.step(STAND)
        with pytest.raises(ValueError, match="11 is not a card"):
            env.reset(options={"cards": [11]})
        env.reset(options={"cards": [10, 10, 9, 7]})
        with pytest.raises(DealerError, match="10000 cards"):
            env.reset(options={"cards": [2] * 10_001})
        for action in (-1, 8, 0.5, [0, 1]):
            with pytest.raises(ValueError, match="actions"):
                env.step(action)
        assert env.step(STAND)[1] == 1
        with pytest.raises(ResetNeeded):
            env.step(STAND)
    with pytest.raises(ClosedEnvironmentError):
        env.reset()


def test_a_variant_shows_what_its_best_play_depends_on():
    with BlackjackEnv(VARIANT, tally=True) as env:
        observation, _ = env.reset(seed=1, options={"cards": "7s Td 7h 9c Ks 8h"})
        assert [observation[field] for field in VariantField] == [9, 0, 0, 1]
        env.step(SPLIT)
        observation, *_ = env.step(STAND)
        assert [observation[field] for field in VariantField] == [9, 1, 0, 2]
