from feltwire.blackjack.v1 import blackjack_pb2 as _blackjack_pb2
from feltwire.blackjack.v1 import drill_pb2 as _drill_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DrillRequest(_message.Message):
    __slots__ = ("topic", "rules", "counter", "progress", "number", "action", "habit", "latest_progress")
    TOPIC_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    COUNTER_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    HABIT_FIELD_NUMBER: _ClassVar[int]
    LATEST_PROGRESS_FIELD_NUMBER: _ClassVar[int]
    topic: _drill_pb2.DrillTopic
    rules: _blackjack_pb2.Rules
    counter: _drill_pb2.Counter
    progress: bytes
    number: float
    action: _blackjack_pb2.Action
    habit: str
    latest_progress: bytes
    def __init__(self, topic: _Optional[_Union[_drill_pb2.DrillTopic, str]] = ..., rules: _Optional[_Union[_blackjack_pb2.Rules, _Mapping]] = ..., counter: _Optional[_Union[_drill_pb2.Counter, _Mapping]] = ..., progress: _Optional[bytes] = ..., number: _Optional[float] = ..., action: _Optional[_Union[_blackjack_pb2.Action, str]] = ..., habit: _Optional[str] = ..., latest_progress: _Optional[bytes] = ...) -> None: ...

class DrillResponse(_message.Message):
    __slots__ = ("right", "question", "progress", "spell", "ever", "streak", "system", "systems", "legend", "drift_per_deck", "decks", "best", "lost_bets", "habit", "habit_owed")
    RIGHT_FIELD_NUMBER: _ClassVar[int]
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    SPELL_FIELD_NUMBER: _ClassVar[int]
    EVER_FIELD_NUMBER: _ClassVar[int]
    STREAK_FIELD_NUMBER: _ClassVar[int]
    SYSTEM_FIELD_NUMBER: _ClassVar[int]
    SYSTEMS_FIELD_NUMBER: _ClassVar[int]
    LEGEND_FIELD_NUMBER: _ClassVar[int]
    DRIFT_PER_DECK_FIELD_NUMBER: _ClassVar[int]
    DECKS_FIELD_NUMBER: _ClassVar[int]
    BEST_FIELD_NUMBER: _ClassVar[int]
    LOST_BETS_FIELD_NUMBER: _ClassVar[int]
    HABIT_FIELD_NUMBER: _ClassVar[int]
    HABIT_OWED_FIELD_NUMBER: _ClassVar[int]
    right: bool
    question: _drill_pb2.DrillQuestion
    progress: bytes
    spell: DrillScore
    ever: DrillScore
    streak: int
    system: str
    systems: _containers.RepeatedScalarFieldContainer[str]
    legend: str
    drift_per_deck: float
    decks: int
    best: _blackjack_pb2.Action
    lost_bets: float
    habit: str
    habit_owed: int
    def __init__(self, right: _Optional[bool] = ..., question: _Optional[_Union[_drill_pb2.DrillQuestion, _Mapping]] = ..., progress: _Optional[bytes] = ..., spell: _Optional[_Union[DrillScore, _Mapping]] = ..., ever: _Optional[_Union[DrillScore, _Mapping]] = ..., streak: _Optional[int] = ..., system: _Optional[str] = ..., systems: _Optional[_Iterable[str]] = ..., legend: _Optional[str] = ..., drift_per_deck: _Optional[float] = ..., decks: _Optional[int] = ..., best: _Optional[_Union[_blackjack_pb2.Action, str]] = ..., lost_bets: _Optional[float] = ..., habit: _Optional[str] = ..., habit_owed: _Optional[int] = ...) -> None: ...

class DrillScore(_message.Message):
    __slots__ = ("asked", "right")
    ASKED_FIELD_NUMBER: _ClassVar[int]
    RIGHT_FIELD_NUMBER: _ClassVar[int]
    asked: int
    right: int
    def __init__(self, asked: _Optional[int] = ..., right: _Optional[int] = ...) -> None: ...
