from feltwire.blackjack.v1 import blackjack_pb2 as _blackjack_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Chart(_message.Message):
    __slots__ = ("rows", "expected_bets", "columns")
    ROWS_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_BETS_FIELD_NUMBER: _ClassVar[int]
    COLUMNS_FIELD_NUMBER: _ClassVar[int]
    rows: _containers.RepeatedCompositeFieldContainer[ChartRow]
    expected_bets: float
    columns: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, rows: _Optional[_Iterable[_Union[ChartRow, _Mapping]]] = ..., expected_bets: _Optional[float] = ..., columns: _Optional[_Iterable[str]] = ...) -> None: ...

class ChartRow(_message.Message):
    __slots__ = ("hand", "cells")
    HAND_FIELD_NUMBER: _ClassVar[int]
    CELLS_FIELD_NUMBER: _ClassVar[int]
    hand: str
    cells: _containers.RepeatedCompositeFieldContainer[ChartCell]
    def __init__(self, hand: _Optional[str] = ..., cells: _Optional[_Iterable[_Union[ChartCell, _Mapping]]] = ...) -> None: ...

class ChartCell(_message.Message):
    __slots__ = ("action", "otherwise")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    OTHERWISE_FIELD_NUMBER: _ClassVar[int]
    action: _blackjack_pb2.Action
    otherwise: _blackjack_pb2.Action
    def __init__(self, action: _Optional[_Union[_blackjack_pb2.Action, str]] = ..., otherwise: _Optional[_Union[_blackjack_pb2.Action, str]] = ...) -> None: ...

class ChartReading(_message.Message):
    __slots__ = ("hand", "column", "action", "mistakes")
    HAND_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    MISTAKES_FIELD_NUMBER: _ClassVar[int]
    hand: str
    column: int
    action: _blackjack_pb2.Action
    mistakes: _containers.RepeatedCompositeFieldContainer[ActionCost]
    def __init__(self, hand: _Optional[str] = ..., column: _Optional[int] = ..., action: _Optional[_Union[_blackjack_pb2.Action, str]] = ..., mistakes: _Optional[_Iterable[_Union[ActionCost, _Mapping]]] = ...) -> None: ...

class ActionCost(_message.Message):
    __slots__ = ("action", "lost_bets")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    LOST_BETS_FIELD_NUMBER: _ClassVar[int]
    action: _blackjack_pb2.Action
    lost_bets: float
    def __init__(self, action: _Optional[_Union[_blackjack_pb2.Action, str]] = ..., lost_bets: _Optional[float] = ...) -> None: ...
