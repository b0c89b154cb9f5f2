from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class SideBetOffer(_message.Message):
    __slots__ = ("names", "min_cents", "max_cents")
    NAMES_FIELD_NUMBER: _ClassVar[int]
    MIN_CENTS_FIELD_NUMBER: _ClassVar[int]
    MAX_CENTS_FIELD_NUMBER: _ClassVar[int]
    names: _containers.RepeatedScalarFieldContainer[str]
    min_cents: int
    max_cents: int
    def __init__(self, names: _Optional[_Iterable[str]] = ..., min_cents: _Optional[int] = ..., max_cents: _Optional[int] = ...) -> None: ...

class SideBet(_message.Message):
    __slots__ = ("name", "amount_cents")
    NAME_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    amount_cents: int
    def __init__(self, name: _Optional[str] = ..., amount_cents: _Optional[int] = ...) -> None: ...

class SideBetResult(_message.Message):
    __slots__ = ("name", "staked_cents", "payout_cents")
    NAME_FIELD_NUMBER: _ClassVar[int]
    STAKED_CENTS_FIELD_NUMBER: _ClassVar[int]
    PAYOUT_CENTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    staked_cents: int
    payout_cents: int
    def __init__(self, name: _Optional[str] = ..., staked_cents: _Optional[int] = ..., payout_cents: _Optional[int] = ...) -> None: ...
