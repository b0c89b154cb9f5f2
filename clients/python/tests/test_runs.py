import numpy as np
import pytest

from feltwire import FACES, DealerError, LadderAction, LadderEnv, LadderRules, SummitAction, SummitEnv, SummitRules

HAND = "As Ks Qs Js Ts 2c 3d 7h"


def legal(env):
    return set(np.flatnonzero(env.action_masks()).tolist())


def picks(cards):
    return [LadderAction.PICK + FACES.index(card) for card in cards.split()]


def make(env, actions):
    for action in actions:
        result = env.step(action)
        assert not result[-1]["illegal_action"]
    return result


@pytest.mark.parametrize(("reward", "rewards"), [("rungs", [1, 1]), ("net", [0, 2])])
def test_a_run_of_ladder(reward, rewards):
    with LadderEnv(LadderRules(targets=[100, 10], returns_pct=[0, 50, 300]), reward=reward) as env:
        env.reset(options={"cards": f"{HAND} {HAND}"})
        assert legal(env) == set(picks(HAND))
        observation, *_ = make(env, picks("As Ks Qs Js Ts"))
        assert observation["preview"][0] == (100 + 10 + 13 + 12 + 11 + 10) * 8
        assert legal(env) == {LadderAction.PLAY, LadderAction.DISCARD}
        observation, first, *_ = make(env, [LadderAction.PLAY])
        assert (observation["between_rungs"][0], observation["held"].sum()) == (1, 52)
        assert legal(env) == {LadderAction.PASS, *picks(" ".join(FACES))}
        make(env, picks("9h"))
        assert legal(env) == {LadderAction.REMOVE, LadderAction.COPY}
        assert make(env, [LadderAction.COPY])[0]["undrawn"][FACES.index("9h")] == 2
        _, second, over, *_ = make(env, [*picks("As"), LadderAction.PLAY])
        assert ([first, second], over) == (rewards, True)


def test_an_illegal_action_plays_the_first_that_is_legal():
    with LadderEnv() as env:
        env.reset(options={"cards": HAND})
        observation, *_, info = env.step(LadderAction.PLAY)
        assert info["illegal_action"]
        assert [FACES[i] for i in np.flatnonzero(observation["picked"])] == ["As"]


def test_summits_shop():
    with SummitEnv(SummitRules(coins=99, start_jokers=["Cairn", "Tandem"])) as env:

        def jokers(observation):
            return [env.names["jokers"][number] for number in observation["jokers"] if number]

        env.reset(seed=1, options={"cards": HAND})
        shop, reward, *_ = make(env, [*picks("As Ks Qs Js Ts"), SummitAction.PLAY])
        assert (reward, shop["between_rungs"][0]) == (1, 1)
        offered = env.names["shop_jokers"][shop["shop_jokers"][0]]
        after, *_ = make(env, [SummitAction.BUY, SummitAction.SWAP + 1])
        assert jokers(after) == ["Cairn", offered, "Tandem"]
        assert after["coins"][0] == shop["coins"][0] - shop["prices"][0]
        assert jokers(make(env, [SummitAction.SELL + 2])[0]) == ["Cairn", offered]
        assert make(env, [SummitAction.REROLL, SummitAction.BUY + 3])[0]["charms"][0] > 0
        assert SummitAction.SELL_CHARM in legal(env)
        assert make(env, [SummitAction.PICK, SummitAction.USE])[0]["charms"][0] == 0
        assert make(env, [SummitAction.NEXT])[0]["rung"][0] == 2
        assert make(env, [SummitAction.END])[2]


def test_bad_options_are_explained():
    with pytest.raises(DealerError, match="hand_size"):
        LadderEnv(LadderRules(hand_size=17))
    with pytest.raises(ValueError, match="'rungs' or 'net'"):
        SummitEnv(reward="score")
