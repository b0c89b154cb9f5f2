"""Ladder's and Summit's environments, and the names of their actions."""

from enum import IntEnum
from typing import Any, Literal, Unpack

from numpy.typing import NDArray

from feltwire._env import Options, PackedEnv, PackedVectorEnv, VectorOptions
from feltwire.ladder.v1.ladder_pb2 import Rules as LadderRules
from feltwire.summit.v1.summit_pb2 import Rules as SummitRules
from feltwire.train.v1.train_pb2 import Open

Observation = dict[str, NDArray[Any]]
Reward = Literal["rungs", "net"]
_MAX_RUNS = 4096


class LadderAction(IntEnum):
    """An action's number. A move's cards are picked one by one, and then the move is named."""

    PLAY = 0
    DISCARD = 1
    PASS = 2
    PICK = 3
    """PICK + i picks FACES[i]."""
    REMOVE = 55
    COPY = 56


class SummitAction(IntEnum):
    """An action's number, as in Ladder. For one that has slots, add the slot, from 0."""

    PLAY = 0
    DISCARD = 1
    NEXT = 2
    PICK = 3
    """PICK + 52 * mark + i picks FACES[i]. The marks are none, heavy, bright, prism, echo, gilded and iron."""
    USE = 367
    BUY = 369
    SELL = 375
    SELL_CHARM = 380
    REROLL = 382
    SWAP = 383
    """Swaps the joker in a slot with the one on its right."""
    END = 387


def _open(reward: Reward) -> Open:
    if reward not in ("rungs", "net"):
        raise ValueError(f"reward is 'rungs' or 'net', not {reward!r}")
    return Open(reward_rungs=reward == "rungs")


class LadderVectorEnv(PackedVectorEnv[Observation]):
    """Takes num_envs, from 1 to 4,096, autoreset_mode, and the arguments of LadderEnv."""

    def __init__(
        self,
        num_envs: int,
        rules: LadderRules | None = None,
        *,
        reward: Reward = "rungs",
        **options: Unpack[VectorOptions],
    ) -> None:
        request = _open(reward)
        request.rules.ladder.CopyFrom(rules or LadderRules())
        super().__init__(num_envs, request, _MAX_RUNS, **options)


class LadderEnv(PackedEnv[Observation]):
    """Ladder at a practice table. An episode is one run, an observation a dict of arrays, and an action a LadderAction.

    info["action_mask"] marks the legal actions. Another plays the first legal one, and sets info["illegal_action"].

    Args:
        rules: what differs from the standard ones.
        reward: "rungs" is 1 for each rung cleared. "net" is the run's net result in bets, at its end.
        options: server, token and credentials, for a dealer.
    """

    def __init__(
        self, rules: LadderRules | None = None, *, reward: Reward = "rungs", **options: Unpack[Options]
    ) -> None:
        super().__init__(LadderVectorEnv(1, rules, reward=reward, **options))


class SummitVectorEnv(PackedVectorEnv[Observation]):
    """Takes num_envs, from 1 to 4,096, autoreset_mode, and the arguments of SummitEnv."""

    def __init__(
        self,
        num_envs: int,
        rules: SummitRules | None = None,
        *,
        reward: Reward = "rungs",
        **options: Unpack[VectorOptions],
    ) -> None:
        request = _open(reward)
        request.rules.summit.CopyFrom(rules or SummitRules())
        super().__init__(num_envs, request, _MAX_RUNS, **options)


class SummitEnv(PackedEnv[Observation]):
    """Summit, as LadderEnv is Ladder. An action is a SummitAction.

    An observation has Ladder's keys, in which a card's number adds 52 times its mark, and these:
        coins, turns_made, deck_edits: the coins, the rung's plays and discards, and the cards removed and added.
        boss, at_boss: the stage's boss, and whether it is in play.
        jokers, joker_growth, joker_ages, charms: what the player holds, by slot.
        levels, played, played_in_rung: a number for each kind of hand, from high card up.
        shop_jokers, shop_charms, shop_levels, prices, reroll_price: the shop, by slot.

    Jokers, charms, bosses and hands are numbers, with 0 for none. env.unwrapped.names["jokers"][n] is the name of
    joker n, and likewise for each such key. The numbers may differ at a release or a dealer that has other jokers.
    """

    def __init__(
        self, rules: SummitRules | None = None, *, reward: Reward = "rungs", **options: Unpack[Options]
    ) -> None:
        super().__init__(SummitVectorEnv(1, rules, reward=reward, **options))
