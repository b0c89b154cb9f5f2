import datetime

from feltwire.blackjack.v1 import advice_pb2 as _advice_pb2
from feltwire.blackjack.v1 import blackjack_pb2 as _blackjack_pb2
from feltwire.cards.v1 import cards_pb2 as _cards_pb2
from feltwire.dealer.v1 import chat_pb2 as _chat_pb2
from feltwire.dealer.v1 import company_pb2 as _company_pb2
from feltwire.dealer.v1 import match_pb2 as _match_pb2
from feltwire.dealer.v1 import reason_pb2 as _reason_pb2
from feltwire.dealer.v1 import side_pb2 as _side_pb2
from feltwire.dealer.v1 import table_pb2 as _table_pb2
from feltwire.ladder.v1 import ladder_pb2 as _ladder_pb2
from feltwire.summit.v1 import summit_pb2 as _summit_pb2
from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Challenge(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CHALLENGE_UNSPECIFIED: _ClassVar[Challenge]
    CHALLENGE_OPEN: _ClassVar[Challenge]
    CHALLENGE_WON: _ClassVar[Challenge]
    CHALLENGE_LOST: _ClassVar[Challenge]
CHALLENGE_UNSPECIFIED: Challenge
CHALLENGE_OPEN: Challenge
CHALLENGE_WON: Challenge
CHALLENGE_LOST: Challenge

class Event(_message.Message):
    __slots__ = ("seat", "sequence", "snapshot", "prompt", "settled", "refusal", "detached", "pause", "steps", "occupant", "vacated", "phase", "round_started", "round_ended", "shoe_committed", "shoe_retired", "purse", "chat", "match", "match_started", "mistake", "missed", "audience")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    SNAPSHOT_FIELD_NUMBER: _ClassVar[int]
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    SETTLED_FIELD_NUMBER: _ClassVar[int]
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    DETACHED_FIELD_NUMBER: _ClassVar[int]
    PAUSE_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    OCCUPANT_FIELD_NUMBER: _ClassVar[int]
    VACATED_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    ROUND_STARTED_FIELD_NUMBER: _ClassVar[int]
    ROUND_ENDED_FIELD_NUMBER: _ClassVar[int]
    SHOE_COMMITTED_FIELD_NUMBER: _ClassVar[int]
    SHOE_RETIRED_FIELD_NUMBER: _ClassVar[int]
    PURSE_FIELD_NUMBER: _ClassVar[int]
    CHAT_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    MATCH_STARTED_FIELD_NUMBER: _ClassVar[int]
    MISTAKE_FIELD_NUMBER: _ClassVar[int]
    MISSED_FIELD_NUMBER: _ClassVar[int]
    AUDIENCE_FIELD_NUMBER: _ClassVar[int]
    seat: int
    sequence: int
    snapshot: Snapshot
    prompt: Prompt
    settled: Settled
    refusal: Refusal
    detached: Detached
    pause: Pause
    steps: _table_pb2.Steps
    occupant: Occupant
    vacated: Vacated
    phase: Phase
    round_started: RoundStarted
    round_ended: RoundEnded
    shoe_committed: _table_pb2.Shoe
    shoe_retired: _table_pb2.Shoe
    purse: Purse
    chat: _chat_pb2.Chat
    match: _match_pb2.Match
    match_started: _match_pb2.MatchStarted
    mistake: _advice_pb2.Mistake
    missed: _company_pb2.Missed
    audience: _company_pb2.Audience
    def __init__(self, seat: _Optional[int] = ..., sequence: _Optional[int] = ..., snapshot: _Optional[_Union[Snapshot, _Mapping]] = ..., prompt: _Optional[_Union[Prompt, _Mapping]] = ..., settled: _Optional[_Union[Settled, _Mapping]] = ..., refusal: _Optional[_Union[Refusal, _Mapping]] = ..., detached: _Optional[_Union[Detached, _Mapping]] = ..., pause: _Optional[_Union[Pause, _Mapping]] = ..., steps: _Optional[_Union[_table_pb2.Steps, _Mapping]] = ..., occupant: _Optional[_Union[Occupant, _Mapping]] = ..., vacated: _Optional[_Union[Vacated, _Mapping]] = ..., phase: _Optional[_Union[Phase, _Mapping]] = ..., round_started: _Optional[_Union[RoundStarted, _Mapping]] = ..., round_ended: _Optional[_Union[RoundEnded, _Mapping]] = ..., shoe_committed: _Optional[_Union[_table_pb2.Shoe, _Mapping]] = ..., shoe_retired: _Optional[_Union[_table_pb2.Shoe, _Mapping]] = ..., purse: _Optional[_Union[Purse, _Mapping]] = ..., chat: _Optional[_Union[_chat_pb2.Chat, _Mapping]] = ..., match: _Optional[_Union[_match_pb2.Match, _Mapping]] = ..., match_started: _Optional[_Union[_match_pb2.MatchStarted, _Mapping]] = ..., mistake: _Optional[_Union[_advice_pb2.Mistake, _Mapping]] = ..., missed: _Optional[_Union[_company_pb2.Missed, _Mapping]] = ..., audience: _Optional[_Union[_company_pb2.Audience, _Mapping]] = ...) -> None: ...

class Snapshot(_message.Message):
    __slots__ = ("table", "position", "occupants", "phase", "shoe", "seen", "purse", "last_result", "prompt", "spectators", "standings", "blackjack", "ladder", "summit")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    OCCUPANTS_FIELD_NUMBER: _ClassVar[int]
    PHASE_FIELD_NUMBER: _ClassVar[int]
    SHOE_FIELD_NUMBER: _ClassVar[int]
    SEEN_FIELD_NUMBER: _ClassVar[int]
    PURSE_FIELD_NUMBER: _ClassVar[int]
    LAST_RESULT_FIELD_NUMBER: _ClassVar[int]
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    SPECTATORS_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    BLACKJACK_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    SUMMIT_FIELD_NUMBER: _ClassVar[int]
    table: _table_pb2.Table
    position: int
    occupants: _containers.RepeatedCompositeFieldContainer[Occupant]
    phase: Phase
    shoe: _table_pb2.Shoe
    seen: _cards_pb2.Tally
    purse: Purse
    last_result: _table_pb2.Result
    prompt: Prompt
    spectators: int
    standings: _containers.RepeatedCompositeFieldContainer[_company_pb2.TableStanding]
    blackjack: _blackjack_pb2.View
    ladder: _ladder_pb2.View
    summit: _summit_pb2.View
    def __init__(self, table: _Optional[_Union[_table_pb2.Table, _Mapping]] = ..., position: _Optional[int] = ..., occupants: _Optional[_Iterable[_Union[Occupant, _Mapping]]] = ..., phase: _Optional[_Union[Phase, _Mapping]] = ..., shoe: _Optional[_Union[_table_pb2.Shoe, _Mapping]] = ..., seen: _Optional[_Union[_cards_pb2.Tally, _Mapping]] = ..., purse: _Optional[_Union[Purse, _Mapping]] = ..., last_result: _Optional[_Union[_table_pb2.Result, _Mapping]] = ..., prompt: _Optional[_Union[Prompt, _Mapping]] = ..., spectators: _Optional[int] = ..., standings: _Optional[_Iterable[_Union[_company_pb2.TableStanding, _Mapping]]] = ..., blackjack: _Optional[_Union[_blackjack_pb2.View, _Mapping]] = ..., ladder: _Optional[_Union[_ladder_pb2.View, _Mapping]] = ..., summit: _Optional[_Union[_summit_pb2.View, _Mapping]] = ...) -> None: ...

class Occupant(_message.Message):
    __slots__ = ("position", "name", "bet_cents", "sitting_out", "tag", "owner", "away")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    SITTING_OUT_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    AWAY_FIELD_NUMBER: _ClassVar[int]
    position: int
    name: str
    bet_cents: int
    sitting_out: bool
    tag: str
    owner: bool
    away: bool
    def __init__(self, position: _Optional[int] = ..., name: _Optional[str] = ..., bet_cents: _Optional[int] = ..., sitting_out: _Optional[bool] = ..., tag: _Optional[str] = ..., owner: _Optional[bool] = ..., away: _Optional[bool] = ...) -> None: ...

class Vacated(_message.Message):
    __slots__ = ("position",)
    POSITION_FIELD_NUMBER: _ClassVar[int]
    position: int
    def __init__(self, position: _Optional[int] = ...) -> None: ...

class Phase(_message.Message):
    __slots__ = ("round", "turn", "time_left", "bettor", "paused")
    ROUND_FIELD_NUMBER: _ClassVar[int]
    TURN_FIELD_NUMBER: _ClassVar[int]
    TIME_LEFT_FIELD_NUMBER: _ClassVar[int]
    BETTOR_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    round: int
    turn: int
    time_left: _duration_pb2.Duration
    bettor: int
    paused: bool
    def __init__(self, round: _Optional[int] = ..., turn: _Optional[int] = ..., time_left: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., bettor: _Optional[int] = ..., paused: _Optional[bool] = ...) -> None: ...

class Purse(_message.Message):
    __slots__ = ("balance_cents", "unlimited", "challenge", "table_chips")
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    UNLIMITED_FIELD_NUMBER: _ClassVar[int]
    CHALLENGE_FIELD_NUMBER: _ClassVar[int]
    TABLE_CHIPS_FIELD_NUMBER: _ClassVar[int]
    balance_cents: int
    unlimited: bool
    challenge: Challenge
    table_chips: bool
    def __init__(self, balance_cents: _Optional[int] = ..., unlimited: _Optional[bool] = ..., challenge: _Optional[_Union[Challenge, str]] = ..., table_chips: _Optional[bool] = ...) -> None: ...

class Prompt(_message.Message):
    __slots__ = ("turn_id", "round", "time_left", "balance_cents", "seen", "match", "bet", "challenge_over", "blackjack", "ladder", "summit")
    TURN_ID_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    TIME_LEFT_FIELD_NUMBER: _ClassVar[int]
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    SEEN_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    BET_FIELD_NUMBER: _ClassVar[int]
    CHALLENGE_OVER_FIELD_NUMBER: _ClassVar[int]
    BLACKJACK_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    SUMMIT_FIELD_NUMBER: _ClassVar[int]
    turn_id: int
    round: int
    time_left: _duration_pb2.Duration
    balance_cents: int
    seen: _cards_pb2.Tally
    match: _match_pb2.MatchPosition
    bet: BetPrompt
    challenge_over: ChallengeOver
    blackjack: _blackjack_pb2.Question
    ladder: _ladder_pb2.Question
    summit: _summit_pb2.Question
    def __init__(self, turn_id: _Optional[int] = ..., round: _Optional[int] = ..., time_left: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., balance_cents: _Optional[int] = ..., seen: _Optional[_Union[_cards_pb2.Tally, _Mapping]] = ..., match: _Optional[_Union[_match_pb2.MatchPosition, _Mapping]] = ..., bet: _Optional[_Union[BetPrompt, _Mapping]] = ..., challenge_over: _Optional[_Union[ChallengeOver, _Mapping]] = ..., blackjack: _Optional[_Union[_blackjack_pb2.Question, _Mapping]] = ..., ladder: _Optional[_Union[_ladder_pb2.Question, _Mapping]] = ..., summit: _Optional[_Union[_summit_pb2.Question, _Mapping]] = ...) -> None: ...

class BetPrompt(_message.Message):
    __slots__ = ("min_cents", "max_cents", "can_refill", "takes_seed", "side_bets", "may_play_free")
    MIN_CENTS_FIELD_NUMBER: _ClassVar[int]
    MAX_CENTS_FIELD_NUMBER: _ClassVar[int]
    CAN_REFILL_FIELD_NUMBER: _ClassVar[int]
    TAKES_SEED_FIELD_NUMBER: _ClassVar[int]
    SIDE_BETS_FIELD_NUMBER: _ClassVar[int]
    MAY_PLAY_FREE_FIELD_NUMBER: _ClassVar[int]
    min_cents: int
    max_cents: int
    can_refill: bool
    takes_seed: bool
    side_bets: _side_pb2.SideBetOffer
    may_play_free: bool
    def __init__(self, min_cents: _Optional[int] = ..., max_cents: _Optional[int] = ..., can_refill: _Optional[bool] = ..., takes_seed: _Optional[bool] = ..., side_bets: _Optional[_Union[_side_pb2.SideBetOffer, _Mapping]] = ..., may_play_free: _Optional[bool] = ...) -> None: ...

class ChallengeOver(_message.Message):
    __slots__ = ("challenge",)
    CHALLENGE_FIELD_NUMBER: _ClassVar[int]
    challenge: Challenge
    def __init__(self, challenge: _Optional[_Union[Challenge, str]] = ...) -> None: ...

class Settled(_message.Message):
    __slots__ = ("result", "purse")
    RESULT_FIELD_NUMBER: _ClassVar[int]
    PURSE_FIELD_NUMBER: _ClassVar[int]
    result: _table_pb2.Result
    purse: Purse
    def __init__(self, result: _Optional[_Union[_table_pb2.Result, _Mapping]] = ..., purse: _Optional[_Union[Purse, _Mapping]] = ...) -> None: ...

class RoundStarted(_message.Message):
    __slots__ = ("round", "bets")
    ROUND_FIELD_NUMBER: _ClassVar[int]
    BETS_FIELD_NUMBER: _ClassVar[int]
    round: int
    bets: _containers.RepeatedCompositeFieldContainer[_table_pb2.Bet]
    def __init__(self, round: _Optional[int] = ..., bets: _Optional[_Iterable[_Union[_table_pb2.Bet, _Mapping]]] = ...) -> None: ...

class RoundEnded(_message.Message):
    __slots__ = ("results", "standings")
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[_table_pb2.Result]
    standings: _containers.RepeatedCompositeFieldContainer[_company_pb2.TableStanding]
    def __init__(self, results: _Optional[_Iterable[_Union[_table_pb2.Result, _Mapping]]] = ..., standings: _Optional[_Iterable[_Union[_company_pb2.TableStanding, _Mapping]]] = ...) -> None: ...

class Refusal(_message.Message):
    __slots__ = ("reason", "message", "turn_id")
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    TURN_ID_FIELD_NUMBER: _ClassVar[int]
    reason: _reason_pb2.Reason
    message: str
    turn_id: int
    def __init__(self, reason: _Optional[_Union[_reason_pb2.Reason, str]] = ..., message: _Optional[str] = ..., turn_id: _Optional[int] = ...) -> None: ...

class Detached(_message.Message):
    __slots__ = ("reason", "message", "rejoin")
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    REJOIN_FIELD_NUMBER: _ClassVar[int]
    reason: _reason_pb2.Reason
    message: str
    rejoin: bool
    def __init__(self, reason: _Optional[_Union[_reason_pb2.Reason, str]] = ..., message: _Optional[str] = ..., rejoin: _Optional[bool] = ...) -> None: ...

class Pause(_message.Message):
    __slots__ = ("paused", "message")
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    paused: bool
    message: str
    def __init__(self, paused: _Optional[bool] = ..., message: _Optional[str] = ...) -> None: ...
