from feltwire.cards.v1 import cards_pb2 as _cards_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ChipTable(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CHIP_TABLE_UNSPECIFIED: _ClassVar[ChipTable]
    CHIP_TABLE_RANK: _ClassVar[ChipTable]
    CHIP_TABLE_FACE: _ClassVar[ChipTable]

class Category(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CATEGORY_UNSPECIFIED: _ClassVar[Category]
    CATEGORY_HIGH_CARD: _ClassVar[Category]
    CATEGORY_PAIR: _ClassVar[Category]
    CATEGORY_TWO_PAIR: _ClassVar[Category]
    CATEGORY_THREE_OF_A_KIND: _ClassVar[Category]
    CATEGORY_STRAIGHT: _ClassVar[Category]
    CATEGORY_FLUSH: _ClassVar[Category]
    CATEGORY_FULL_HOUSE: _ClassVar[Category]
    CATEGORY_FOUR_OF_A_KIND: _ClassVar[Category]
    CATEGORY_STRAIGHT_FLUSH: _ClassVar[Category]

class Action(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ACTION_UNSPECIFIED: _ClassVar[Action]
    ACTION_PLAY: _ClassVar[Action]
    ACTION_DISCARD: _ClassVar[Action]
    ACTION_REMOVE: _ClassVar[Action]
    ACTION_COPY: _ClassVar[Action]
    ACTION_PASS: _ClassVar[Action]
    ACTION_END: _ClassVar[Action]

class Stage(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STAGE_UNSPECIFIED: _ClassVar[Stage]
    STAGE_PLAYING: _ClassVar[Stage]
    STAGE_EDITING: _ClassVar[Stage]
    STAGE_WON: _ClassVar[Stage]
    STAGE_LOST: _ClassVar[Stage]
CHIP_TABLE_UNSPECIFIED: ChipTable
CHIP_TABLE_RANK: ChipTable
CHIP_TABLE_FACE: ChipTable
CATEGORY_UNSPECIFIED: Category
CATEGORY_HIGH_CARD: Category
CATEGORY_PAIR: Category
CATEGORY_TWO_PAIR: Category
CATEGORY_THREE_OF_A_KIND: Category
CATEGORY_STRAIGHT: Category
CATEGORY_FLUSH: Category
CATEGORY_FULL_HOUSE: Category
CATEGORY_FOUR_OF_A_KIND: Category
CATEGORY_STRAIGHT_FLUSH: Category
ACTION_UNSPECIFIED: Action
ACTION_PLAY: Action
ACTION_DISCARD: Action
ACTION_REMOVE: Action
ACTION_COPY: Action
ACTION_PASS: Action
ACTION_END: Action
STAGE_UNSPECIFIED: Stage
STAGE_PLAYING: Stage
STAGE_EDITING: Stage
STAGE_WON: Stage
STAGE_LOST: Stage

class Rules(_message.Message):
    __slots__ = ("chips", "hand_size", "plays", "discards", "targets", "returns_pct", "min_bet_cents", "max_bet_cents")
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    HAND_SIZE_FIELD_NUMBER: _ClassVar[int]
    PLAYS_FIELD_NUMBER: _ClassVar[int]
    DISCARDS_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    RETURNS_PCT_FIELD_NUMBER: _ClassVar[int]
    MIN_BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    MAX_BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    chips: ChipTable
    hand_size: int
    plays: int
    discards: int
    targets: _containers.RepeatedScalarFieldContainer[int]
    returns_pct: _containers.RepeatedScalarFieldContainer[int]
    min_bet_cents: int
    max_bet_cents: int
    def __init__(self, chips: _Optional[_Union[ChipTable, str]] = ..., hand_size: _Optional[int] = ..., plays: _Optional[int] = ..., discards: _Optional[int] = ..., targets: _Optional[_Iterable[int]] = ..., returns_pct: _Optional[_Iterable[int]] = ..., min_bet_cents: _Optional[int] = ..., max_bet_cents: _Optional[int] = ...) -> None: ...

class CategoryValue(_message.Message):
    __slots__ = ("category", "base_chips", "multiplier")
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    BASE_CHIPS_FIELD_NUMBER: _ClassVar[int]
    MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    category: Category
    base_chips: int
    multiplier: int
    def __init__(self, category: _Optional[_Union[Category, str]] = ..., base_chips: _Optional[int] = ..., multiplier: _Optional[int] = ...) -> None: ...

class Question(_message.Message):
    __slots__ = ("actions", "run", "rules", "categories", "chips_by_rank")
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    RUN_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    CHIPS_BY_RANK_FIELD_NUMBER: _ClassVar[int]
    actions: _containers.RepeatedScalarFieldContainer[Action]
    run: View
    rules: Rules
    categories: _containers.RepeatedCompositeFieldContainer[CategoryValue]
    chips_by_rank: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, actions: _Optional[_Iterable[_Union[Action, str]]] = ..., run: _Optional[_Union[View, _Mapping]] = ..., rules: _Optional[_Union[Rules, _Mapping]] = ..., categories: _Optional[_Iterable[_Union[CategoryValue, _Mapping]]] = ..., chips_by_rank: _Optional[_Iterable[int]] = ...) -> None: ...

class Move(_message.Message):
    __slots__ = ("action", "cards")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    action: Action
    cards: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    def __init__(self, action: _Optional[_Union[Action, str]] = ..., cards: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ...) -> None: ...

class View(_message.Message):
    __slots__ = ("stage", "rung", "target", "score", "plays_left", "discards_left", "hand", "draw_pile", "discard_pile", "deck")
    STAGE_FIELD_NUMBER: _ClassVar[int]
    RUNG_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    PLAYS_LEFT_FIELD_NUMBER: _ClassVar[int]
    DISCARDS_LEFT_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    DRAW_PILE_FIELD_NUMBER: _ClassVar[int]
    DISCARD_PILE_FIELD_NUMBER: _ClassVar[int]
    DECK_FIELD_NUMBER: _ClassVar[int]
    stage: Stage
    rung: int
    target: int
    score: int
    plays_left: int
    discards_left: int
    hand: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    draw_pile: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    discard_pile: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    deck: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    def __init__(self, stage: _Optional[_Union[Stage, str]] = ..., rung: _Optional[int] = ..., target: _Optional[int] = ..., score: _Optional[int] = ..., plays_left: _Optional[int] = ..., discards_left: _Optional[int] = ..., hand: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ..., draw_pile: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ..., discard_pile: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ..., deck: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ...) -> None: ...

class Steps(_message.Message):
    __slots__ = ("steps",)
    STEPS_FIELD_NUMBER: _ClassVar[int]
    steps: _containers.RepeatedCompositeFieldContainer[Step]
    def __init__(self, steps: _Optional[_Iterable[_Union[Step, _Mapping]]] = ...) -> None: ...

class Step(_message.Message):
    __slots__ = ("kind", "rung", "cards", "stacked", "scored")
    class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        KIND_UNSPECIFIED: _ClassVar[Step.Kind]
        KIND_RUNG_STARTED: _ClassVar[Step.Kind]
        KIND_DRAWN: _ClassVar[Step.Kind]
        KIND_PLAYED: _ClassVar[Step.Kind]
        KIND_DISCARDED: _ClassVar[Step.Kind]
        KIND_RUNG_CLEARED: _ClassVar[Step.Kind]
        KIND_REMOVED: _ClassVar[Step.Kind]
        KIND_COPIED: _ClassVar[Step.Kind]
        KIND_PASSED: _ClassVar[Step.Kind]
        KIND_RUN_WON: _ClassVar[Step.Kind]
        KIND_RUN_LOST: _ClassVar[Step.Kind]
        KIND_GAVE_UP: _ClassVar[Step.Kind]
    KIND_UNSPECIFIED: Step.Kind
    KIND_RUNG_STARTED: Step.Kind
    KIND_DRAWN: Step.Kind
    KIND_PLAYED: Step.Kind
    KIND_DISCARDED: Step.Kind
    KIND_RUNG_CLEARED: Step.Kind
    KIND_REMOVED: Step.Kind
    KIND_COPIED: Step.Kind
    KIND_PASSED: Step.Kind
    KIND_RUN_WON: Step.Kind
    KIND_RUN_LOST: Step.Kind
    KIND_GAVE_UP: Step.Kind
    KIND_FIELD_NUMBER: _ClassVar[int]
    RUNG_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    STACKED_FIELD_NUMBER: _ClassVar[int]
    SCORED_FIELD_NUMBER: _ClassVar[int]
    kind: Step.Kind
    rung: int
    cards: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    stacked: int
    scored: Scored
    def __init__(self, kind: _Optional[_Union[Step.Kind, str]] = ..., rung: _Optional[int] = ..., cards: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ..., stacked: _Optional[int] = ..., scored: _Optional[_Union[Scored, _Mapping]] = ...) -> None: ...

class Scored(_message.Message):
    __slots__ = ("category", "scoring_cards", "chips", "multiplier")
    CATEGORY_FIELD_NUMBER: _ClassVar[int]
    SCORING_CARDS_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    MULTIPLIER_FIELD_NUMBER: _ClassVar[int]
    category: Category
    scoring_cards: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    chips: int
    multiplier: int
    def __init__(self, category: _Optional[_Union[Category, str]] = ..., scoring_cards: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ..., chips: _Optional[int] = ..., multiplier: _Optional[int] = ...) -> None: ...

class Outcome(_message.Message):
    __slots__ = ("won", "rungs_cleared", "score")
    WON_FIELD_NUMBER: _ClassVar[int]
    RUNGS_CLEARED_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    won: bool
    rungs_cleared: int
    score: int
    def __init__(self, won: _Optional[bool] = ..., rungs_cleared: _Optional[int] = ..., score: _Optional[int] = ...) -> None: ...
