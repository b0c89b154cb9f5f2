"""Blackjack's environments, and the names of their numbers."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Unpack

import numpy as np
from numpy.typing import NDArray

from feltwire._env import Options, PackedEnv, PackedVectorEnv, VectorOptions
from feltwire.blackjack.v1.blackjack_pb2 import Rules
from feltwire.train.v1.train_pb2 import Open

_MAX_GAMES = 16_384


class Action(IntEnum):
    """An action's number. The first two are those of Gymnasium's Blackjack-v1."""

    STAND = 0
    HIT = 1
    DOUBLE = 2
    SPLIT = 3
    SURRENDER = 4
    RESCUE = 4
    """Gives up a hand that has doubled. It is never offered with a surrender, whose number it shares."""
    CONTINUE = 5
    """Turns down an early surrender."""
    INSURE = 6
    DECLINE = 7
    """Turns down insurance."""


class Question(IntEnum):
    """What the agent is being asked."""

    NONE = 0
    """The round is over, or needs no decision. Only STAND is legal, and the hand's fields are 0."""
    PLAY = 1
    INSURANCE = 2
    EARLY_SURRENDER = 3
    BET = 4
    """Only with bets. The hand's fields are 0."""


class Field(IntEnum):
    """A place in an observation. Card values run from 1, an ace, to 10."""

    TOTAL = 0
    UPCARD = 1
    SOFT = 2
    """1 if an ace counts 11 in the total."""
    PAIR = 3
    """The value of the pair, if it may be split now. Otherwise 0."""
    CARDS = 4
    """How many cards the hand has."""
    HANDS = 5
    """How many hands the seat has: more than 1 after a split."""
    DOUBLED = 6
    """1 if the hand has doubled, and plays on or may be rescued."""
    QUESTION = 7
    SEEN = 8
    """With tally=True, ten counts start here: the cards of each value seen since the shuffle."""


class VariantField(IntEnum):
    """A place counted from an observation's end, under rules with a shown hole card, free bets or bonuses."""

    HOLE = -4
    """The value of the dealer's second card, if it is face up. Otherwise 0."""
    FREE_BET = -3
    """1 if a free split made the hand."""
    FREE_DOUBLE = -2
    """1 if the hand has doubled with a free bet."""
    TRIO = -1
    """For two cards of a 6-7-8 or a 7-7-7: 1 in mixed suits, 2 in one suit, and 3 in spades. Otherwise 0."""


class BlackjackVectorEnv(PackedVectorEnv[NDArray[np.int64]]):
    """Takes num_envs, from 1 to 16,384, autoreset_mode, and the arguments of BlackjackEnv."""

    def __init__(
        self,
        num_envs: int,
        rules: str | Rules = "classic",
        *,
        tally: bool = False,
        bets: Sequence[int] = (),
        values: bool = False,
        **options: Unpack[VectorOptions],
    ) -> None:
        request = Open(tally=tally, bets=bets, values=values)
        request.rules.blackjack.CopyFrom(Rules(preset=rules) if isinstance(rules, str) else rules)
        super().__init__(num_envs, request, _MAX_GAMES, **options)


class BlackjackEnv(PackedEnv[NDArray[np.int64]]):
    """Blackjack at a solo practice table. An episode is one round, and its reward is the net result in least bets.

    An observation is an array laid out as Field says, and an action is an Action. info["action_mask"] marks the legal
    ones. An illegal one stands, declines or continues, and sets info["illegal_action"]. A round that needs no
    decision, such as a natural, is still an episode: its Question is NONE, and its one step returns the reward.

    Args:
        rules: a preset's name, or Rules.
        tally: adds the counts of cards seen since the shuffle to each observation.
        bets: multiples of the least bet. Each episode then starts with the Question BET, where the action
            len(Action) + i bets bets[i], and an illegal one the first. It implies tally.
        values: adds info["action_values"], the solver's value of each action, which is -inf for an illegal one.
        options: server, token and credentials, for a dealer.
    """

    def __init__(
        self,
        rules: str | Rules = "classic",
        *,
        tally: bool = False,
        bets: Sequence[int] = (),
        values: bool = False,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(BlackjackVectorEnv(1, rules, tally=tally, bets=bets, values=values, **options))
