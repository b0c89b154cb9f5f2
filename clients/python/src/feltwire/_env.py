"""Gymnasium's two interfaces, for any game of the packed step."""

import operator
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, SupportsIndex, TypedDict, TypeVar, Unpack

import grpc
import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from feltwire._games import Games, Info
from feltwire._link import connect
from feltwire.train.v1.train_pb2 import Deal, Open, Step, TrainRequest

Observation = TypeVar("Observation")
FACES = tuple(rank + suit for rank in "A23456789TJQK" for suit in "cdhs")
"""The 52 cards, in the order of actions and observations."""


class Options(TypedDict, total=False):
    """What every environment takes."""

    server: str | None
    """A dealer's address or join string. The default is $FELTWIRE_SERVER, or else a `feltwire gym` of its own."""
    token: str | None
    """A player's token. The default is $FELTWIRE_TOKEN, or else a new player's, using $FELTWIRE_INVITE."""
    credentials: grpc.ChannelCredentials | None
    """For a dealer with TLS, unless a join string pins its key."""
    render_mode: None


class VectorOptions(Options, total=False):
    autoreset_mode: AutoresetMode | str


class PackedVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Many games, stepped with one message each way."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012 - Gymnasium's own declaration

    def __init__(self, num_envs: int, request: Open, max_envs: int, **options: Unpack[VectorOptions]) -> None:
        if unknown := options.keys() - VectorOptions.__optional_keys__:
            raise TypeError(f"unknown arguments {sorted(unknown)}")
        if options.get("render_mode") is not None:  # libraries that try a mode first look for this class of error
            raise TypeError("render_mode must be None: watch a game with `feltwire play`")
        if not 1 <= num_envs <= max_envs:
            raise ValueError(f"num_envs is {num_envs}, but one stream holds 1 to {max_envs} such games")
        self.num_envs = request.games = num_envs
        self._mode = AutoresetMode(options.get("autoreset_mode", AutoresetMode.NEXT_STEP))
        self.metadata = {"autoreset_mode": self._mode}
        link = partial(connect, options.get("server"), options.get("token"), options.get("credentials"))
        self._games = Games(request, link)
        self.names = self._games.names
        """For each field of an observation whose numbers stand for things, the name of each number."""
        self.single_observation_space = self._games.space
        self.single_action_space = Discrete(self._games.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._dealt = False
        self._over = np.ones(num_envs, np.bool_)
        self._masks = np.zeros((num_envs, self._games.actions), np.int8)
        self._masks[:, 0] = 1
        self._own_random: dict[int, np.random.Generator | int] = {}  # for games seeded by a list; a seed until needed

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Starts an episode in every game. With one seed, game i plays as a single environment seeded with seed + i.

        Options are "cards", as for a single environment, and "reset_mask", which picks the games.
        """
        self._games.check_open()
        options = options or {}
        if unknown := options.keys() - {"cards", "reset_mask"}:
            raise ValueError(f"unknown options {sorted(unknown)}: there are 'cards' and 'reset_mask'")
        deal = Deal(cards=_cards(options.get("cards", [])))
        picked = np.asarray(options.get("reset_mask", np.ones(self.num_envs)), np.bool_)
        if isinstance(seed, SupportsIndex) and not isinstance(seed, np.ndarray):
            super().reset(seed=int(seed))
            self._own_random.clear()
            seeds: Sequence[int | None] = range(int(seed), int(seed) + self.num_envs)
        else:
            seeds = [None] * self.num_envs if seed is None else seed
        if len(seeds) != self.num_envs or picked.shape != (self.num_envs,):
            raise ValueError(f"a list of seeds or a reset_mask needs {self.num_envs} items, one for each game")
        if self._games.lost:
            self._games.reopen()
            picked = np.ones(self.num_envs, np.bool_)

        if seed is not None or deal.cards:
            for game in np.flatnonzero(picked).tolist():
                if (own := seeds[game]) is not None and seeds is seed:
                    self._own_random[game] = int(own) % 2**64
                if own is not None or deal.cards:
                    deal.restarts.append(game)
                    deal.seeds.append(self._draw_seed(game) if own is None else int(own) % 2**64)
        deal.games = picked.tobytes()
        response = self._games.call(TrainRequest(deal=deal).SerializeToString())
        observations, info = self._games.read(response.frame, (self.num_envs,))
        self._dealt, self._over, self._masks = True, self._over & ~picked, info["action_mask"].copy()
        return observations, _present(info, np.ones(self.num_envs, np.bool_))

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """Plays one action in each game. By default one that ended in the last step ignores it, and starts again."""
        self._games.check_open()
        if not self._dealt:
            raise ResetNeeded("call reset before step")
        if self._mode is AutoresetMode.DISABLED and self._over.any():
            raise ResetNeeded("autoreset is disabled: first reset the games that have ended, with 'reset_mask'")
        at_once = self._mode is AutoresetMode.SAME_STEP
        response = self._games.call(_step(actions, self.num_envs, self._games.actions, at_once))
        observations, info = self._games.read(response.frame, (self.num_envs,))
        ended = np.frombuffer(bytearray(response.endings), np.bool_)
        info["illegal_action"] = np.frombuffer(bytearray(response.illegal), np.bool_)
        final: Info = {}
        if at_once and ended.any():
            fresh, fresh_info = self._games.read(response.dealt, (int(ended.sum()),))
            final = _present(_final(observations, info, ended), ended)
            _replace(observations, fresh, ended)
            _replace(info, fresh_info | {"illegal_action": False}, ended)
        self._over, self._masks = ended.copy(), info["action_mask"].copy()
        rewards = np.frombuffer(bytearray(response.rewards), "<f8")
        info = _present(info, np.ones(self.num_envs, np.bool_)) | final
        return observations, rewards, ended, np.zeros(self.num_envs, np.bool_), info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are legal now, a row for each game."""
        return self._masks.astype(np.bool_)

    def close_extras(self, **kwargs: object) -> None:
        if hasattr(self, "_games"):  # Gymnasium also closes an environment whose __init__ raised
            self._games.close()

    def _draw_seed(self, game: int) -> int:
        random = self._own_random.get(game, self.np_random)
        if isinstance(random, int):
            random = self._own_random[game] = np.random.default_rng(random)
        return int(random.integers(2**63))


class PackedEnv(gymnasium.Env[Observation, SupportsIndex]):
    """One game. The step that ends an episode brings the next one's start, so that a plain reset sends nothing."""

    def __init__(self, one: PackedVectorEnv[Observation]) -> None:
        self._one, self._games = one, one._games
        self.metadata = {"render_modes": []}
        self.names = one.names
        """For each field of an observation whose numbers stand for things, the name of each number."""
        self.observation_space, self.action_space = one.single_observation_space, one.single_action_space
        self._steps = {action: _step([action], 1, self._games.actions, True) for action in range(self._games.actions)}
        self._next: tuple[Observation, Info] | None = None
        self._over = True
        self._mask = one.action_masks().tobytes()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Starts the next episode. A seed starts a new shoe, and fixes every shuffle from then on.

        options={"cards": "As 6d 7h"} starts a new shoe with those cards on top. Blackjack also takes their values, such
        as [1, 6, 7], and deals the player's first card, the upcard, the player's second card, and so on.
        """
        self._games.check_open()
        plain = seed is None and not (options and (options.keys() - {"cards"} or len(options["cards"])))
        if plain and self._next and not self._games.lost:
            observation, info = self._next
        else:
            super().reset(seed=seed)
            observations, infos = self._one.reset(seed=seed, options=options)
            observation = _row(observations, 0)
            info = {key: value[0] for key, value in infos.items() if not key.startswith("_")}
        self._next, self._over, self._mask = None, False, info["action_mask"].tobytes()
        return observation, info

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        if self._over:
            raise ResetNeeded("no episode is under way: call reset")
        try:
            request = self._steps[operator.index(action)]
        except (TypeError, KeyError):
            request = _step(np.reshape(np.asarray(action), -1), 1, self._games.actions, True)
        response = self._games.call(request)
        frame = response.frame
        observation, info = self._games.read(frame, ())
        info["illegal_action"] = response.illegal == b"\1"
        self._over, self._mask = response.endings == b"\1", frame.masks
        if self._over:
            self._next = self._games.read(response.dealt, ())
        return observation, memoryview(response.rewards).cast("d")[0], self._over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns which actions are legal now."""
        return np.frombuffer(bytearray(self._mask), np.bool_)

    def close(self) -> None:
        self._one.close()


def _step(actions: ArrayLike, games: int, limit: int, deal_at_once: bool) -> bytes:
    chosen = np.asarray(actions)
    if chosen.shape != (games,) or chosen.dtype.kind not in "biu":
        raise ValueError(f"actions must be {games} integers, not {chosen.dtype} of shape {chosen.shape}")
    if chosen.min() < 0 or chosen.max() >= limit:
        raise ValueError(f"actions run from 0 to {limit - 1}")
    return TrainRequest(
        step=Step(actions=chosen.astype("<u2").tobytes(), deal_at_once=deal_at_once)
    ).SerializeToString()


def _cards(cards: str | Iterable[int | str]) -> list[Any]:
    numbers = []
    for card in cards.split() if isinstance(cards, str) else cards:
        if card not in (FACES if isinstance(card, str) else range(1, 11)):
            raise ValueError(f"{card!r} is not a card such as 'As' or 'Td', or a card's value from 1 (an ace) to 10")
        numbers.append(4 + FACES.index(card) if isinstance(card, str) else 4 * int(card))
    return numbers


def _present(info: Info, games: NDArray[np.bool_]) -> Info:
    """Adds the "_key" by which Gymnasium's wrappers know which games have a value."""
    return info | {f"_{key}": games.copy() for key in info}


def _row(batch: Any, game: int) -> Any:  # noqa: ANN401 - an array, or a dict of them
    return {key: part[game].copy() for key, part in batch.items()} if isinstance(batch, dict) else batch[game].copy()


def _replace(batch: Any, rows: Any, games: NDArray[np.bool_]) -> None:  # noqa: ANN401 - as for _row
    if isinstance(batch, dict):
        for key in batch:
            batch[key][games] = rows[key]
    else:
        batch[games] = rows


def _final(observations: object, info: Info, ended: NDArray[np.bool_]) -> Info:
    """Keeps how episodes ended, in the form of Gymnasium's own vectors: there is an object for each game."""
    final = np.full(len(ended), None, object)
    for game in np.flatnonzero(ended).tolist():
        final[game] = _row(observations, game)
    return {"final_obs": final, "final_info": _present({key: part.copy() for key, part in info.items()}, ended)}
