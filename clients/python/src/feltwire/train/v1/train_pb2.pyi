from feltwire.cards.v1 import cards_pb2 as _cards_pb2
from feltwire.dealer.v1 import event_pb2 as _event_pb2
from feltwire.dealer.v1 import table_pb2 as _table_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TrainRequest(_message.Message):
    __slots__ = ("open", "deal", "step", "copy", "copy_id")
    OPEN_FIELD_NUMBER: _ClassVar[int]
    DEAL_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    COPY_FIELD_NUMBER: _ClassVar[int]
    COPY_ID_FIELD_NUMBER: _ClassVar[int]
    open: Open
    deal: Deal
    step: Step
    copy: Copy
    copy_id: int
    def __init__(self, open: _Optional[_Union[Open, _Mapping]] = ..., deal: _Optional[_Union[Deal, _Mapping]] = ..., step: _Optional[_Union[Step, _Mapping]] = ..., copy: _Optional[_Union[Copy, _Mapping]] = ..., copy_id: _Optional[int] = ...) -> None: ...

class Copy(_message.Message):
    __slots__ = ("drop",)
    DROP_FIELD_NUMBER: _ClassVar[int]
    drop: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, drop: _Optional[_Iterable[int]] = ...) -> None: ...

class Open(_message.Message):
    __slots__ = ("rules", "games", "tally", "bets", "values", "reward_rungs")
    RULES_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    TALLY_FIELD_NUMBER: _ClassVar[int]
    BETS_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    REWARD_RUNGS_FIELD_NUMBER: _ClassVar[int]
    rules: _table_pb2.Rules
    games: int
    tally: bool
    bets: _containers.RepeatedScalarFieldContainer[int]
    values: bool
    reward_rungs: bool
    def __init__(self, rules: _Optional[_Union[_table_pb2.Rules, _Mapping]] = ..., games: _Optional[int] = ..., tally: _Optional[bool] = ..., bets: _Optional[_Iterable[int]] = ..., values: _Optional[bool] = ..., reward_rungs: _Optional[bool] = ...) -> None: ...

class Deal(_message.Message):
    __slots__ = ("games", "restarts", "seeds", "cards")
    GAMES_FIELD_NUMBER: _ClassVar[int]
    RESTARTS_FIELD_NUMBER: _ClassVar[int]
    SEEDS_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    games: bytes
    restarts: _containers.RepeatedScalarFieldContainer[int]
    seeds: _containers.RepeatedScalarFieldContainer[int]
    cards: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    def __init__(self, games: _Optional[bytes] = ..., restarts: _Optional[_Iterable[int]] = ..., seeds: _Optional[_Iterable[int]] = ..., cards: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ...) -> None: ...

class Step(_message.Message):
    __slots__ = ("actions", "deal_at_once")
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    DEAL_AT_ONCE_FIELD_NUMBER: _ClassVar[int]
    actions: bytes
    deal_at_once: bool
    def __init__(self, actions: _Optional[bytes] = ..., deal_at_once: _Optional[bool] = ...) -> None: ...

class TrainResponse(_message.Message):
    __slots__ = ("refusal", "layout", "frame", "rewards", "endings", "illegal", "dealt", "copy_id")
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    REWARDS_FIELD_NUMBER: _ClassVar[int]
    ENDINGS_FIELD_NUMBER: _ClassVar[int]
    ILLEGAL_FIELD_NUMBER: _ClassVar[int]
    DEALT_FIELD_NUMBER: _ClassVar[int]
    COPY_ID_FIELD_NUMBER: _ClassVar[int]
    refusal: _event_pb2.Refusal
    layout: Layout
    frame: Frame
    rewards: bytes
    endings: bytes
    illegal: bytes
    dealt: Frame
    copy_id: int
    def __init__(self, refusal: _Optional[_Union[_event_pb2.Refusal, _Mapping]] = ..., layout: _Optional[_Union[Layout, _Mapping]] = ..., frame: _Optional[_Union[Frame, _Mapping]] = ..., rewards: _Optional[bytes] = ..., endings: _Optional[bytes] = ..., illegal: _Optional[bytes] = ..., dealt: _Optional[_Union[Frame, _Mapping]] = ..., copy_id: _Optional[int] = ...) -> None: ...

class Frame(_message.Message):
    __slots__ = ("observations", "masks", "values")
    OBSERVATIONS_FIELD_NUMBER: _ClassVar[int]
    MASKS_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    observations: bytes
    masks: bytes
    values: bytes
    def __init__(self, observations: _Optional[bytes] = ..., masks: _Optional[bytes] = ..., values: _Optional[bytes] = ...) -> None: ...

class Layout(_message.Message):
    __slots__ = ("fields", "actions")
    FIELDS_FIELD_NUMBER: _ClassVar[int]
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    fields: _containers.RepeatedCompositeFieldContainer[Field]
    actions: int
    def __init__(self, fields: _Optional[_Iterable[_Union[Field, _Mapping]]] = ..., actions: _Optional[int] = ...) -> None: ...

class Field(_message.Message):
    __slots__ = ("name", "length", "width_bytes", "most", "names")
    NAME_FIELD_NUMBER: _ClassVar[int]
    LENGTH_FIELD_NUMBER: _ClassVar[int]
    WIDTH_BYTES_FIELD_NUMBER: _ClassVar[int]
    MOST_FIELD_NUMBER: _ClassVar[int]
    NAMES_FIELD_NUMBER: _ClassVar[int]
    name: str
    length: int
    width_bytes: int
    most: int
    names: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, name: _Optional[str] = ..., length: _Optional[int] = ..., width_bytes: _Optional[int] = ..., most: _Optional[int] = ..., names: _Optional[_Iterable[str]] = ...) -> None: ...
