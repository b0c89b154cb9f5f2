import datetime

from feltwire.dealer.v1 import table_pb2 as _table_pb2
from google.protobuf import duration_pb2 as _duration_pb2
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
    __slots__ = ("name", "terms", "state", "standings", "prizes_cents", "creator_tag", "stalled")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    STATE_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    PRIZES_CENTS_FIELD_NUMBER: _ClassVar[int]
    CREATOR_TAG_FIELD_NUMBER: _ClassVar[int]
    STALLED_FIELD_NUMBER: _ClassVar[int]
    name: str
    terms: MatchTerms
    state: MatchState
    standings: _containers.RepeatedCompositeFieldContainer[MatchStanding]
    prizes_cents: _containers.RepeatedScalarFieldContainer[int]
    creator_tag: str
    stalled: bool
    def __init__(self, name: _Optional[str] = ..., terms: _Optional[_Union[MatchTerms, _Mapping]] = ..., state: _Optional[_Union[MatchState, str]] = ..., standings: _Optional[_Iterable[_Union[MatchStanding, _Mapping]]] = ..., prizes_cents: _Optional[_Iterable[int]] = ..., creator_tag: _Optional[str] = ..., stalled: _Optional[bool] = ...) -> None: ...

class MatchStanding(_message.Message):
    __slots__ = ("name", "tag", "place", "stack_cents", "heat", "rounds", "out", "prize_cents", "left", "refund_cents")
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
    def __init__(self, name: _Optional[str] = ..., tag: _Optional[str] = ..., place: _Optional[int] = ..., stack_cents: _Optional[int] = ..., heat: _Optional[int] = ..., rounds: _Optional[int] = ..., out: _Optional[bool] = ..., prize_cents: _Optional[int] = ..., left: _Optional[bool] = ..., refund_cents: _Optional[int] = ...) -> None: ...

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
    __slots__ = ("limit",)
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    limit: int
    def __init__(self, limit: _Optional[int] = ...) -> None: ...

class ListMatchesResponse(_message.Message):
    __slots__ = ("matches",)
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[Match]
    def __init__(self, matches: _Optional[_Iterable[_Union[Match, _Mapping]]] = ...) -> None: ...

class EnterMatchRequest(_message.Message):
    __slots__ = ("name", "player_id", "expected_buy_in_cents")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_BUY_IN_CENTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    player_id: str
    expected_buy_in_cents: int
    def __init__(self, name: _Optional[str] = ..., player_id: _Optional[str] = ..., expected_buy_in_cents: _Optional[int] = ...) -> None: ...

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
