"""The Gymnasium environments."""

import weakref
from collections.abc import Callable, Sequence
from typing import Any, SupportsIndex

import grpc
import gymnasium
import numpy as np
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from feltwire._seats import MAX_SEATS, Seats
from feltwire._spaces import Action, observation_space
from feltwire._stream import Stream
from feltwire.blackjack.v1.blackjack_pb2 import Rules
from feltwire.dealer.v1.table_pb2 import Practice

Observation = NDArray[np.int64]
Info = dict[str, Any]


class BlackjackVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many BlackjackEnvs, stepped with one message each way. A finished seat is dealt again by the next step.

    Takes num_envs, from 1 to 1,024, and the arguments of BlackjackEnv.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012 - Gymnasium's own declaration
    _hang_up: Callable[[], object] | None = None  # Gymnasium also closes an environment whose __init__ raised

    def __init__(
        self,
        num_envs: int,
        rules: str | Rules = "classic",
        *,
        tally: bool = False,
        server: str | None = None,
        token: str | None = None,
        credentials: grpc.ChannelCredentials | None = None,
    ) -> None:
        if not 1 <= num_envs <= MAX_SEATS:
            raise ValueError(f"num_envs is {num_envs}, but one stream holds 1 to {MAX_SEATS} seats")
        self.num_envs = num_envs
        self.single_observation_space = observation_space(tally)
        self.single_action_space = Discrete(len(Action))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._dealt = False
        stream = Stream(server, token, credentials)
        self._hang_up = weakref.finalize(self, stream.close)
        self._seats = Seats(stream, num_envs, rules, tally)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Deals a round at every seat. With one seed, seat i plays as a BlackjackEnv seeded with seed + i.

        Options are those of BlackjackEnv.reset, and "reset_mask", which picks the seats to deal.
        """
        self._check_open()
        if isinstance(seed, SupportsIndex):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        options = options or {}
        if unknown := options.keys() - {"cards", "reset_mask"}:
            raise ValueError(f"unknown options {sorted(unknown)}: there are 'cards' and 'reset_mask'")
        picked = options.get("reset_mask", [True] * self.num_envs)
        if len(seeds) != self.num_envs or len(picked) != self.num_envs:
            raise ValueError(f"a list of seeds or a reset_mask needs {self.num_envs} items, one for each seat")

        cards = [_card(value) for value in options.get("cards", [])]
        seats = np.flatnonzero(picked).tolist()
        restarts = {}
        for seat in seats:
            if (own := seeds[seat]) is not None or cards:
                shuffle = self.np_random.integers(2**63) if own is None else own
                restarts[seat] = Practice(seed=int(shuffle) % 2**64, cards=cards)
        self._seats.deal(seats, restarts)
        self._dealt = True
        return self._seats.observations(), self._info()

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Plays one action at each seat. The action of a seat that finished in the last step is ignored."""
        self._check_open()
        if not self._dealt:
            raise ResetNeeded("call reset before step")
        chosen = np.asarray(actions)
        if chosen.shape != (self.num_envs,) or chosen.dtype.kind not in "biu":
            raise ValueError(f"actions must be {self.num_envs} integers, not {chosen.dtype} of shape {chosen.shape}")
        rewards, illegal = self._seats.step(chosen.tolist())
        info = self._info(illegal_action=np.array(illegal))
        truncated = np.zeros(self.num_envs, np.bool_)
        return self._seats.observations(), np.array(rewards), np.array(self._seats.over), truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are legal now, a row for each seat."""
        return self._seats.masks().astype(np.bool_)

    def close_extras(self, **kwargs: object) -> None:
        if self._hang_up:
            self._hang_up()

    def _check_open(self) -> None:
        if self.closed:
            raise ClosedEnvironmentError("the environment is closed")

    def _info(self, **more: NDArray[np.bool_]) -> Info:
        info: Info = {"action_mask": self._seats.masks(), **more}
        # Gymnasium's wrappers expect "_key" to say which seats have a value.
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}


class BlackjackEnv(gymnasium.Env[Observation, SupportsIndex]):
    """Blackjack at a solo practice table. An episode is one round, and its reward is the net result in opening bets.

    An observation is an array laid out as Field says, and an action is an Action. info["action_mask"] marks the legal
    ones. An illegal one stands, declines or continues, and sets info["illegal_action"]. A round that needs no
    decision, such as a natural, is still an episode: its Question is NONE, and its one step returns the reward.

    Args:
        rules: a preset's name, or Rules.
        tally: adds the counts of cards seen since the shuffle to each observation.
        server: the dealer's address or join string. The default is $FELTWIRE_SERVER, or else 127.0.0.1:2121.
        token: a player's token. The default is $FELTWIRE_TOKEN, or else a new player's, using $FELTWIRE_INVITE.
        credentials: for a dealer with TLS, unless a join string pins its key.
    """

    def __init__(
        self,
        rules: str | Rules = "classic",
        *,
        tally: bool = False,
        server: str | None = None,
        token: str | None = None,
        credentials: grpc.ChannelCredentials | None = None,
    ) -> None:
        self._seat = BlackjackVectorEnv(1, rules, tally=tally, server=server, token=token, credentials=credentials)
        self._over = True
        self.observation_space = self._seat.single_observation_space
        self.action_space = self._seat.single_action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Deals the next round. A seed starts a new shoe, and fixes every shuffle from then on.

        options={"cards": [1, 6, 7]} starts a new shoe with those values on top: the player's first card, the upcard,
        the player's second card, and so on.
        """
        super().reset(seed=seed)
        observations, info = self._seat.reset(seed=seed, options=options)
        self._over = False
        return observations[0], {"action_mask": info["action_mask"][0]}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        if self._over:
            raise ResetNeeded("no round is open: call reset")
        observations, rewards, terminated, _, info = self._seat.step(np.reshape(np.asarray(action), -1))
        self._over = bool(terminated[0])
        own = {"action_mask": info["action_mask"][0], "illegal_action": bool(info["illegal_action"][0])}
        return observations[0], float(rewards[0]), self._over, False, own

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are legal now."""
        return self._seat.action_masks().reshape(-1)

    def close(self) -> None:
        self._seat.close()


def _card(value: int) -> Any:  # noqa: ANN401 - the stubs want their enum, and take its number
    if value not in range(1, 11):
        raise ValueError(f"{value!r} is not a card's value, from 1 (an ace) to 10")
    return 4 * value
