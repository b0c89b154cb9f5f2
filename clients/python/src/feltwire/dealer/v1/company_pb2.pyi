import datetime

from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MissedCause(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MISSED_CAUSE_UNSPECIFIED: _ClassVar[MissedCause]
    MISSED_CAUSE_BETTING_CLOSED: _ClassVar[MissedCause]
    MISSED_CAUSE_TURN_CLOCK: _ClassVar[MissedCause]
    MISSED_CAUSE_DEALT_EARLY: _ClassVar[MissedCause]
    MISSED_CAUSE_AWAY: _ClassVar[MissedCause]
MISSED_CAUSE_UNSPECIFIED: MissedCause
MISSED_CAUSE_BETTING_CLOSED: MissedCause
MISSED_CAUSE_TURN_CLOCK: MissedCause
MISSED_CAUSE_DEALT_EARLY: MissedCause
MISSED_CAUSE_AWAY: MissedCause

class ControlTableRequest(_message.Message):
    __slots__ = ("name", "remove_seat", "deal_now", "paused")
    NAME_FIELD_NUMBER: _ClassVar[int]
    REMOVE_SEAT_FIELD_NUMBER: _ClassVar[int]
    DEAL_NOW_FIELD_NUMBER: _ClassVar[int]
    PAUSED_FIELD_NUMBER: _ClassVar[int]
    name: str
    remove_seat: RemoveSeat
    deal_now: DealNow
    paused: bool
    def __init__(self, name: _Optional[str] = ..., remove_seat: _Optional[_Union[RemoveSeat, _Mapping]] = ..., deal_now: _Optional[_Union[DealNow, _Mapping]] = ..., paused: _Optional[bool] = ...) -> None: ...

class ControlTableResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RemoveSeat(_message.Message):
    __slots__ = ("tag", "position", "keep_out")
    TAG_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    KEEP_OUT_FIELD_NUMBER: _ClassVar[int]
    tag: str
    position: int
    keep_out: _duration_pb2.Duration
    def __init__(self, tag: _Optional[str] = ..., position: _Optional[int] = ..., keep_out: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ...) -> None: ...

class DealNow(_message.Message):
    __slots__ = ("round",)
    ROUND_FIELD_NUMBER: _ClassVar[int]
    round: int
    def __init__(self, round: _Optional[int] = ...) -> None: ...

class Back(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Missed(_message.Message):
    __slots__ = ("cause",)
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    cause: MissedCause
    def __init__(self, cause: _Optional[_Union[MissedCause, str]] = ...) -> None: ...

class Audience(_message.Message):
    __slots__ = ("spectators",)
    SPECTATORS_FIELD_NUMBER: _ClassVar[int]
    spectators: int
    def __init__(self, spectators: _Optional[int] = ...) -> None: ...

class TableStanding(_message.Message):
    __slots__ = ("tag", "name", "net_cents", "rounds")
    TAG_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    NET_CENTS_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    tag: str
    name: str
    net_cents: int
    rounds: int
    def __init__(self, tag: _Optional[str] = ..., name: _Optional[str] = ..., net_cents: _Optional[int] = ..., rounds: _Optional[int] = ...) -> None: ...

class CheckInviteRequest(_message.Message):
    __slots__ = ("invite",)
    INVITE_FIELD_NUMBER: _ClassVar[int]
    invite: str
    def __init__(self, invite: _Optional[str] = ...) -> None: ...

class CheckInviteResponse(_message.Message):
    __slots__ = ("admits",)
    ADMITS_FIELD_NUMBER: _ClassVar[int]
    admits: bool
    def __init__(self, admits: _Optional[bool] = ...) -> None: ...
