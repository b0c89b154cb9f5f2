from feltwire.blackjack.v1 import blackjack_pb2 as _blackjack_pb2
from feltwire.cards.v1 import cards_pb2 as _cards_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DrillTopic(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DRILL_TOPIC_UNSPECIFIED: _ClassVar[DrillTopic]
    DRILL_TOPIC_COUNT: _ClassVar[DrillTopic]
    DRILL_TOPIC_TRUE: _ClassVar[DrillTopic]
    DRILL_TOPIC_INDEXES: _ClassVar[DrillTopic]
    DRILL_TOPIC_BETS: _ClassVar[DrillTopic]
    DRILL_TOPIC_STRATEGY: _ClassVar[DrillTopic]
DRILL_TOPIC_UNSPECIFIED: DrillTopic
DRILL_TOPIC_COUNT: DrillTopic
DRILL_TOPIC_TRUE: DrillTopic
DRILL_TOPIC_INDEXES: DrillTopic
DRILL_TOPIC_BETS: DrillTopic
DRILL_TOPIC_STRATEGY: DrillTopic

class Counter(_message.Message):
    __slots__ = ("system", "bets", "running_only")
    SYSTEM_FIELD_NUMBER: _ClassVar[int]
    BETS_FIELD_NUMBER: _ClassVar[int]
    RUNNING_ONLY_FIELD_NUMBER: _ClassVar[int]
    system: str
    bets: str
    running_only: bool
    def __init__(self, system: _Optional[str] = ..., bets: _Optional[str] = ..., running_only: _Optional[bool] = ...) -> None: ...

class DrillQuestion(_message.Message):
    __slots__ = ("topic", "cards", "new_shoe", "running", "decks_left", "play", "answer", "tags", "counted", "drift")
    TOPIC_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    NEW_SHOE_FIELD_NUMBER: _ClassVar[int]
    RUNNING_FIELD_NUMBER: _ClassVar[int]
    DECKS_LEFT_FIELD_NUMBER: _ClassVar[int]
    PLAY_FIELD_NUMBER: _ClassVar[int]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    TAGS_FIELD_NUMBER: _ClassVar[int]
    COUNTED_FIELD_NUMBER: _ClassVar[int]
    DRIFT_FIELD_NUMBER: _ClassVar[int]
    topic: DrillTopic
    cards: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    new_shoe: bool
    running: float
    decks_left: float
    play: DrillPlay
    answer: float
    tags: _containers.RepeatedScalarFieldContainer[float]
    counted: float
    drift: float
    def __init__(self, topic: _Optional[_Union[DrillTopic, str]] = ..., cards: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ..., new_shoe: _Optional[bool] = ..., running: _Optional[float] = ..., decks_left: _Optional[float] = ..., play: _Optional[_Union[DrillPlay, _Mapping]] = ..., answer: _Optional[float] = ..., tags: _Optional[_Iterable[float]] = ..., counted: _Optional[float] = ..., drift: _Optional[float] = ...) -> None: ...

class DrillPlay(_message.Message):
    __slots__ = ("hand", "upcard", "count", "index", "at_or_above", "below", "choices", "barred", "hole", "column")
    HAND_FIELD_NUMBER: _ClassVar[int]
    UPCARD_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    AT_OR_ABOVE_FIELD_NUMBER: _ClassVar[int]
    BELOW_FIELD_NUMBER: _ClassVar[int]
    CHOICES_FIELD_NUMBER: _ClassVar[int]
    BARRED_FIELD_NUMBER: _ClassVar[int]
    HOLE_FIELD_NUMBER: _ClassVar[int]
    COLUMN_FIELD_NUMBER: _ClassVar[int]
    hand: str
    upcard: _cards_pb2.Card
    count: int
    index: int
    at_or_above: _blackjack_pb2.Action
    below: _blackjack_pb2.Action
    choices: _containers.RepeatedScalarFieldContainer[_blackjack_pb2.Action]
    barred: _containers.RepeatedScalarFieldContainer[_blackjack_pb2.Action]
    hole: _cards_pb2.Card
    column: str
    def __init__(self, hand: _Optional[str] = ..., upcard: _Optional[_Union[_cards_pb2.Card, str]] = ..., count: _Optional[int] = ..., index: _Optional[int] = ..., at_or_above: _Optional[_Union[_blackjack_pb2.Action, str]] = ..., below: _Optional[_Union[_blackjack_pb2.Action, str]] = ..., choices: _Optional[_Iterable[_Union[_blackjack_pb2.Action, str]]] = ..., barred: _Optional[_Iterable[_Union[_blackjack_pb2.Action, str]]] = ..., hole: _Optional[_Union[_cards_pb2.Card, str]] = ..., column: _Optional[str] = ...) -> None: ...
