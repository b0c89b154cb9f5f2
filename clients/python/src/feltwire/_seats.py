"""Solo practice seats that move in step over one stream. Both environments are views of this."""

import secrets
from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from feltwire import _spaces
from feltwire._stream import DealerError, Stream
from feltwire.blackjack.v1.blackjack_pb2 import Rules
from feltwire.dealer.v1 import table_pb2
from feltwire.dealer.v1.command_pb2 import Join
from feltwire.dealer.v1.dealer_pb2 import PlayRequest

MAX_SEATS = 1024  # the dealer's limit for one stream
GUARD = "too new, upgrade feltwire: "


def _guard(rules: Rules) -> None:
    """Makes a dealer of revision 1 refuse later rules, which it would otherwise pass over in silence."""
    later = any(field.number >= Rules.REVISION_FIELD_NUMBER for field, _ in rules.ListFields())
    if later and not rules.preset.startswith(GUARD):
        rules.preset = GUARD + (rules.preset or "classic")


class Seats:
    """Between calls every seat has an open prompt, and is in one of three states.

    Asked: the prompt is a question. Over: it asks for a bet, and the last round's reward has been returned.
    Unpaid: it asks for a bet, because the round needed no decision, and the next step returns that round's reward.
    """

    def __init__(self, stream: Stream, count: int, rules: str | Rules, tally: bool) -> None:
        self._stream = stream
        self._tally = tally
        self._turn_ids = [0] * count
        self._hands: list[tuple[int, ...]] = [_spaces.NO_HAND] * count
        self._choices = [_spaces.NO_CHOICE] * count
        self._seen = [[0] * _spaces.RANKS] * count
        self._rewards = [0.0] * count
        self._bet_cents = 0
        self.over = [True] * count

        settings = table_pb2.Settings(
            rules=table_pb2.Rules(blackjack=Rules(preset=rules) if isinstance(rules, str) else rules),
            practice=table_pb2.Practice(),
        )
        # An episode is one round, so a challenge's bankroll must not take actions away.
        settings.rules.blackjack.bankroll_cents = settings.rules.blackjack.goal_cents = 0
        _guard(settings.rules.blackjack)
        key = secrets.token_hex(8)  # environments may share a token
        request = PlayRequest()
        for seat in range(count):
            join = Join(settings=settings, key=f"{key}/{seat}", prompts_only=True, with_tally=tally)
            request.commands.add(seat=seat, join=join)
        self._exchange(request)

    def deal(self, seats: Sequence[int], restarts: Mapping[int, table_pb2.Practice]) -> None:
        """Starts a round at these seats. Those in restarts get a new shoe, and the rest stand out any open round."""
        request = PlayRequest()
        for seat, practice in restarts.items():
            request.commands.add(seat=seat).restart.practice.CopyFrom(practice)
        self._exchange(request)
        while asked := [seat for seat in seats if self._choices[seat] is not _spaces.NO_CHOICE]:
            request = PlayRequest()
            for seat in asked:
                move = self._choices[seat].moves[_spaces.Action.STAND]
                request.commands.add(seat=seat, turn_id=self._turn_ids[seat]).blackjack.action = move
            self._exchange(request)
        request = PlayRequest()
        for seat in seats:
            request.commands.add(seat=seat, turn_id=self._turn_ids[seat]).bet.amount_cents = self._bet_cents
            self.over[seat] = False
        self._exchange(request)

    def step(self, actions: Sequence[int]) -> tuple[list[float], list[bool]]:
        """Plays each seat's action, or deals its next round if it is over. Returns rewards and illegal flags."""
        if min(actions) < 0 or max(actions) >= len(_spaces.Action):
            raise ValueError(f"actions run from 0 to {len(_spaces.Action) - 1}")
        request = PlayRequest()
        add, no_choice, was_over = request.commands.add, _spaces.NO_CHOICE, self.over
        illegal = [False] * len(was_over)
        for seat, (action, offered, turn_id) in enumerate(zip(actions, self._choices, self._turn_ids, strict=True)):
            if was_over[seat]:
                add(seat=seat, turn_id=turn_id).bet.amount_cents = self._bet_cents
                continue
            illegal[seat] = not offered.mask[action]
            if offered is not no_choice:
                add(seat=seat, turn_id=turn_id).blackjack.action = offered.moves[action]
        self._exchange(request)
        self.over = [offered is no_choice and not dealt for offered, dealt in zip(self._choices, was_over, strict=True)]
        return [reward if over else 0.0 for reward, over in zip(self._rewards, self.over, strict=True)], illegal

    def observations(self) -> NDArray[np.int64]:
        hands = np.frombuffer(bytes(chain.from_iterable(self._hands)), np.uint8).reshape(len(self._hands), -1)
        return np.hstack([hands, _spaces.count_by_value(self._seen)]) if self._tally else hands.astype(np.int64)

    def masks(self) -> NDArray[np.int8]:
        flat = bytearray().join([offered.mask for offered in self._choices])
        return np.frombuffer(flat, np.int8).reshape(len(self._choices), -1)

    def _exchange(self, request: PlayRequest) -> None:
        """Sends at most one command for each seat, and reads until each has its next prompt."""
        waiting = len(request.commands)
        if waiting:
            self._stream.send(request)
        while waiting:
            for event in self._stream.receive():
                kind = event.WhichOneof("kind")
                if kind == "prompt":
                    prompt = event.prompt
                elif kind == "settled":
                    result = event.settled.result
                    self._rewards[event.seat] = (result.payout_cents - result.staked_cents) / self._bet_cents
                    continue
                elif kind == "snapshot" and event.snapshot.HasField("prompt"):
                    prompt = event.snapshot.prompt
                elif kind in ("refusal", "detached"):
                    raise DealerError(getattr(event, kind).message)
                else:
                    continue
                waiting -= 1
                seat = event.seat
                self._turn_ids[seat] = prompt.turn_id
                if self._tally:
                    self._seen[seat] = prompt.seen.by_rank[:]
                if prompt.HasField("blackjack"):
                    self._hands[seat], self._choices[seat] = _spaces.read_question(prompt.blackjack)
                else:
                    self._hands[seat], self._choices[seat] = _spaces.NO_HAND, _spaces.NO_CHOICE
                    self._bet_cents = self._bet_cents or prompt.bet.min_cents
