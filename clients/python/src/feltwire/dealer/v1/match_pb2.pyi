import datetime

from feltwire.dealer.v1 import table_pb2 as _table_pb2
from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MatchState(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MATCH_STATE_UNSPECIFIED: _ClassVar[MatchState]
    MATCH_STATE_OPEN: _ClassVar[MatchState]
    MATCH_STATE_PLAYING: _ClassVar[MatchState]
    MATCH_STATE_DONE: _ClassVar[MatchState]
    MATCH_STATE_CANCELLED: _ClassVar[MatchState]
MATCH_STATE_UNSPECIFIED: MatchState
MATCH_STATE_OPEN: MatchState
MATCH_STATE_PLAYING: MatchState
MATCH_STATE_DONE: MatchState
MATCH_STATE_CANCELLED: MatchState

class MatchTerms(_message.Message):
    __slots__ = ("players", "rounds", "buy_in_cents", "stack_cents", "rules", "clock")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    BUY_IN_CENTS_FIELD_NUMBER: _ClassVar[int]
    STACK_CENTS_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    CLOCK_FIELD_NUMBER: _ClassVar[int]
    players: int
    rounds: int
    buy_in_cents: int
    stack_cents: int
    rules: _table_pb2.Rules
    clock: _duration_pb2.Duration
    def __init__(self, players: _Optional[int] = ..., rounds: _Optional[int] = ..., buy_in_cents: _Optional[int] = ..., stack_cents: _Optional[int] = ..., rules: _Optional[_Union[_table_pb2.Rules, _Mapping]] = ..., clock: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ...) -> None: ...

class Match(_message.Message):
    __slots__ = ("name", "terms", "state", "standings", "prizes_cents", "creator_tag", "stalled", "league", "finished_at")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    PRIZES_CENTS_FIELD_NUMBER: _ClassVar[int]
    CREATOR_TAG_FIELD_NUMBER: _ClassVar[int]
    STALLED_FIELD_NUMBER: _ClassVar[int]
    LEAGUE_FIELD_NUMBER: _ClassVar[int]
    FINISHED_AT_FIELD_NUMBER: _ClassVar[int]
    name: str
    terms: MatchTerms
    state: MatchState
    standings: _containers.RepeatedCompositeFieldContainer[MatchStanding]
    prizes_cents: _containers.RepeatedScalarFieldContainer[int]
    creator_tag: str
    stalled: bool
    league: str
    finished_at: _timestamp_pb2.Timestamp
    def __init__(self, name: _Optional[str] = ..., terms: _Optional[_Union[MatchTerms, _Mapping]] = ..., state: _Optional[_Union[MatchState, str]] = ..., standings: _Optional[_Iterable[_Union[MatchStanding, _Mapping]]] = ..., prizes_cents: _Optional[_Iterable[int]] = ..., creator_tag: _Optional[str] = ..., stalled: _Optional[bool] = ..., league: _Optional[str] = ..., finished_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class Rating(_message.Message):
    __slots__ = ("value", "deviation")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    DEVIATION_FIELD_NUMBER: _ClassVar[int]
    value: float
    deviation: float
    def __init__(self, value: _Optional[float] = ..., deviation: _Optional[float] = ...) -> None: ...

class Pace(_message.Message):
    __slots__ = ("answers", "timeouts", "total_micros", "slowest_micros")
    ANSWERS_FIELD_NUMBER: _ClassVar[int]
    TIMEOUTS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_MICROS_FIELD_NUMBER: _ClassVar[int]
    SLOWEST_MICROS_FIELD_NUMBER: _ClassVar[int]
    answers: int
    timeouts: int
    total_micros: int
    slowest_micros: int
    def __init__(self, answers: _Optional[int] = ..., timeouts: _Optional[int] = ..., total_micros: _Optional[int] = ..., slowest_micros: _Optional[int] = ...) -> None: ...

class MatchStarted(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class MatchPosition(_message.Message):
    __slots__ = ("rounds_left", "stacks_cents", "bets_cents", "own", "places", "last_bets_cents")
    ROUNDS_LEFT_FIELD_NUMBER: _ClassVar[int]
    STACKS_CENTS_FIELD_NUMBER: _ClassVar[int]
    BETS_CENTS_FIELD_NUMBER: _ClassVar[int]
    OWN_FIELD_NUMBER: _ClassVar[int]
    PLACES_FIELD_NUMBER: _ClassVar[int]
    LAST_BETS_CENTS_FIELD_NUMBER: _ClassVar[int]
    rounds_left: int
    stacks_cents: _containers.RepeatedScalarFieldContainer[int]
    bets_cents: _containers.RepeatedScalarFieldContainer[int]
    own: int
    places: int
    last_bets_cents: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, rounds_left: _Optional[int] = ..., stacks_cents: _Optional[_Iterable[int]] = ..., bets_cents: _Optional[_Iterable[int]] = ..., own: _Optional[int] = ..., places: _Optional[int] = ..., last_bets_cents: _Optional[_Iterable[int]] = ...) -> None: ...

class MatchStanding(_message.Message):
    __slots__ = ("name", "tag", "place", "stack_cents", "heat", "rounds", "out", "prize_cents", "left", "refund_cents", "idle", "pace", "member_id", "bot", "rating_before", "rating_after", "position")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    STACK_CENTS_FIELD_NUMBER: _ClassVar[int]
    HEAT_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    PRIZE_CENTS_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    REFUND_CENTS_FIELD_NUMBER: _ClassVar[int]
    IDLE_FIELD_NUMBER: _ClassVar[int]
    PACE_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    RATING_BEFORE_FIELD_NUMBER: _ClassVar[int]
    RATING_AFTER_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    name: str
    tag: str
    place: int
    stack_cents: int
    heat: int
    rounds: int
    out: bool
    prize_cents: int
    left: bool
    refund_cents: int
    idle: bool
    pace: Pace
    member_id: str
    bot: bool
    rating_before: Rating
    rating_after: Rating
    position: int
    def __init__(self, name: _Optional[str] = ..., tag: _Optional[str] = ..., place: _Optional[int] = ..., stack_cents: _Optional[int] = ..., heat: _Optional[int] = ..., rounds: _Optional[int] = ..., out: _Optional[bool] = ..., prize_cents: _Optional[int] = ..., left: _Optional[bool] = ..., refund_cents: _Optional[int] = ..., idle: _Optional[bool] = ..., pace: _Optional[_Union[Pace, _Mapping]] = ..., member_id: _Optional[str] = ..., bot: _Optional[bool] = ..., rating_before: _Optional[_Union[Rating, _Mapping]] = ..., rating_after: _Optional[_Union[Rating, _Mapping]] = ..., position: _Optional[int] = ...) -> None: ...

class CreateMatchRequest(_message.Message):
    __slots__ = ("name", "terms")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    name: str
    terms: MatchTerms
    def __init__(self, name: _Optional[str] = ..., terms: _Optional[_Union[MatchTerms, _Mapping]] = ...) -> None: ...

class CreateMatchResponse(_message.Message):
    __slots__ = ("match",)
    MATCH_FIELD_NUMBER: _ClassVar[int]
    match: Match
    def __init__(self, match: _Optional[_Union[Match, _Mapping]] = ...) -> None: ...

class GetMatchRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class GetMatchResponse(_message.Message):
    __slots__ = ("match",)
    MATCH_FIELD_NUMBER: _ClassVar[int]
    match: Match
    def __init__(self, match: _Optional[_Union[Match, _Mapping]] = ...) -> None: ...

class ListMatchesRequest(_message.Message):
    __slots__ = ("limit", "entered")
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    ENTERED_FIELD_NUMBER: _ClassVar[int]
    limit: int
    entered: bool
    def __init__(self, limit: _Optional[int] = ..., entered: _Optional[bool] = ...) -> None: ...

class ListMatchesResponse(_message.Message):
    __slots__ = ("matches",)
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[Match]
    def __init__(self, matches: _Optional[_Iterable[_Union[Match, _Mapping]]] = ...) -> None: ...

class EnterMatchRequest(_message.Message):
    __slots__ = ("name", "player_id", "expected_buy_in_cents", "standby", "rematch")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_BUY_IN_CENTS_FIELD_NUMBER: _ClassVar[int]
    STANDBY_FIELD_NUMBER: _ClassVar[int]
    REMATCH_FIELD_NUMBER: _ClassVar[int]
    name: str
    player_id: str
    expected_buy_in_cents: int
    standby: bool
    rematch: bool
    def __init__(self, name: _Optional[str] = ..., player_id: _Optional[str] = ..., expected_buy_in_cents: _Optional[int] = ..., standby: _Optional[bool] = ..., rematch: _Optional[bool] = ...) -> None: ...

class EnterMatchResponse(_message.Message):
    __slots__ = ("match",)
    MATCH_FIELD_NUMBER: _ClassVar[int]
    match: Match
    def __init__(self, match: _Optional[_Union[Match, _Mapping]] = ...) -> None: ...

class LeaveMatchRequest(_message.Message):
    __slots__ = ("name", "player_id")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    name: str
    player_id: str
    def __init__(self, name: _Optional[str] = ..., player_id: _Optional[str] = ...) -> None: ...

class LeaveMatchResponse(_message.Message):
    __slots__ = ("match",)
    MATCH_FIELD_NUMBER: _ClassVar[int]
    match: Match
    def __init__(self, match: _Optional[_Union[Match, _Mapping]] = ...) -> None: ...

class CancelMatchRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class CancelMatchResponse(_message.Message):
    __slots__ = ("match",)
    MATCH_FIELD_NUMBER: _ClassVar[int]
    match: Match
    def __init__(self, match: _Optional[_Union[Match, _Mapping]] = ...) -> None: ...
