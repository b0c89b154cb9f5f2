from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Prize(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PRIZE_UNSPECIFIED: _ClassVar[Prize]
    PRIZE_SUITED_PAIR: _ClassVar[Prize]
    PRIZE_COLOURED_PAIR: _ClassVar[Prize]
    PRIZE_MIXED_PAIR: _ClassVar[Prize]
    PRIZE_SUITED_TRIPS: _ClassVar[Prize]
    PRIZE_STRAIGHT_FLUSH: _ClassVar[Prize]
    PRIZE_TRIPS: _ClassVar[Prize]
    PRIZE_STRAIGHT: _ClassVar[Prize]
    PRIZE_FLUSH: _ClassVar[Prize]
    PRIZE_QUEENS_AND_NATURAL: _ClassVar[Prize]
    PRIZE_QUEENS_OF_HEARTS: _ClassVar[Prize]
    PRIZE_MATCHED_TWENTY: _ClassVar[Prize]
    PRIZE_SUITED_TWENTY: _ClassVar[Prize]
    PRIZE_ANY_TWENTY: _ClassVar[Prize]
    PRIZE_ROYAL_MATCH: _ClassVar[Prize]
    PRIZE_SAME_SUIT: _ClassVar[Prize]
    PRIZE_SUITED_MATCH: _ClassVar[Prize]
    PRIZE_RANK_MATCH: _ClassVar[Prize]
    PRIZE_SUITED_SEVENS: _ClassVar[Prize]
    PRIZE_SUITED_678: _ClassVar[Prize]
    PRIZE_SEVENS: _ClassVar[Prize]
    PRIZE_ANY_678: _ClassVar[Prize]
    PRIZE_SUITED_21: _ClassVar[Prize]
    PRIZE_TOTAL_21: _ClassVar[Prize]
    PRIZE_TOTAL_20: _ClassVar[Prize]
    PRIZE_TOTAL_19: _ClassVar[Prize]
PRIZE_UNSPECIFIED: Prize
PRIZE_SUITED_PAIR: Prize
PRIZE_COLOURED_PAIR: Prize
PRIZE_MIXED_PAIR: Prize
PRIZE_SUITED_TRIPS: Prize
PRIZE_STRAIGHT_FLUSH: Prize
PRIZE_TRIPS: Prize
PRIZE_STRAIGHT: Prize
PRIZE_FLUSH: Prize
PRIZE_QUEENS_AND_NATURAL: Prize
PRIZE_QUEENS_OF_HEARTS: Prize
PRIZE_MATCHED_TWENTY: Prize
PRIZE_SUITED_TWENTY: Prize
PRIZE_ANY_TWENTY: Prize
PRIZE_ROYAL_MATCH: Prize
PRIZE_SAME_SUIT: Prize
PRIZE_SUITED_MATCH: Prize
PRIZE_RANK_MATCH: Prize
PRIZE_SUITED_SEVENS: Prize
PRIZE_SUITED_678: Prize
PRIZE_SEVENS: Prize
PRIZE_ANY_678: Prize
PRIZE_SUITED_21: Prize
PRIZE_TOTAL_21: Prize
PRIZE_TOTAL_20: Prize
PRIZE_TOTAL_19: Prize

class PayTable(_message.Message):
    __slots__ = ("name", "odds_pct", "prizes")
    NAME_FIELD_NUMBER: _ClassVar[int]
    ODDS_PCT_FIELD_NUMBER: _ClassVar[int]
    PRIZES_FIELD_NUMBER: _ClassVar[int]
    name: str
    odds_pct: _containers.RepeatedScalarFieldContainer[int]
    prizes: _containers.RepeatedScalarFieldContainer[Prize]
    def __init__(self, name: _Optional[str] = ..., odds_pct: _Optional[_Iterable[int]] = ..., prizes: _Optional[_Iterable[_Union[Prize, str]]] = ...) -> None: ...

class SideBet(_message.Message):
    __slots__ = ("name", "stake_cents", "settled", "prizes", "payout_cents")
    NAME_FIELD_NUMBER: _ClassVar[int]
    STAKE_CENTS_FIELD_NUMBER: _ClassVar[int]
    SETTLED_FIELD_NUMBER: _ClassVar[int]
    PRIZES_FIELD_NUMBER: _ClassVar[int]
    PAYOUT_CENTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    stake_cents: int
    settled: bool
    prizes: _containers.RepeatedScalarFieldContainer[Prize]
    payout_cents: int
    def __init__(self, name: _Optional[str] = ..., stake_cents: _Optional[int] = ..., settled: _Optional[bool] = ..., prizes: _Optional[_Iterable[_Union[Prize, str]]] = ..., payout_cents: _Optional[int] = ...) -> None: ...
