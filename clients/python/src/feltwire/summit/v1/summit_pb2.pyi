from feltwire.ladder.v1 import ladder_pb2 as _ladder_pb2
from feltwire.summit.v1 import content_pb2 as _content_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Action(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ACTION_UNSPECIFIED: _ClassVar[Action]
    ACTION_PLAY: _ClassVar[Action]
    ACTION_DISCARD: _ClassVar[Action]
    ACTION_USE: _ClassVar[Action]
    ACTION_BUY: _ClassVar[Action]
    ACTION_SELL: _ClassVar[Action]
    ACTION_SELL_CHARM: _ClassVar[Action]
    ACTION_REROLL: _ClassVar[Action]
    ACTION_ARRANGE: _ClassVar[Action]
    ACTION_NEXT: _ClassVar[Action]
    ACTION_END: _ClassVar[Action]

class Phase(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PHASE_UNSPECIFIED: _ClassVar[Phase]
    PHASE_PLAYING: _ClassVar[Phase]
    PHASE_SHOPPING: _ClassVar[Phase]
    PHASE_OVER: _ClassVar[Phase]
ACTION_UNSPECIFIED: Action
ACTION_PLAY: Action
ACTION_DISCARD: Action
ACTION_USE: Action
ACTION_BUY: Action
ACTION_SELL: Action
ACTION_SELL_CHARM: Action
ACTION_REROLL: Action
ACTION_ARRANGE: Action
ACTION_NEXT: Action
ACTION_END: Action
PHASE_UNSPECIFIED: Phase
PHASE_PLAYING: Phase
PHASE_SHOPPING: Phase
PHASE_OVER: Phase

class Rules(_message.Message):
    __slots__ = ("deck", "difficulty", "hand_size", "plays", "discards", "coins", "start_jokers", "targets", "returns_pct", "min_bet_cents", "max_bet_cents", "daily", "day", "jokers", "content")
    DECK_FIELD_NUMBER: _ClassVar[int]
    DIFFICULTY_FIELD_NUMBER: _ClassVar[int]
    HAND_SIZE_FIELD_NUMBER: _ClassVar[int]
    PLAYS_FIELD_NUMBER: _ClassVar[int]
    DISCARDS_FIELD_NUMBER: _ClassVar[int]
    COINS_FIELD_NUMBER: _ClassVar[int]
    START_JOKERS_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    RETURNS_PCT_FIELD_NUMBER: _ClassVar[int]
    MIN_BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    MAX_BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    DAILY_FIELD_NUMBER: _ClassVar[int]
    DAY_FIELD_NUMBER: _ClassVar[int]
    JOKERS_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    deck: str
    difficulty: int
    hand_size: int
    plays: int
    discards: int
    coins: int
    start_jokers: _containers.RepeatedScalarFieldContainer[str]
    targets: _containers.RepeatedScalarFieldContainer[int]
    returns_pct: _containers.RepeatedScalarFieldContainer[int]
    min_bet_cents: int
    max_bet_cents: int
    daily: bool
    day: str
    jokers: _containers.RepeatedCompositeFieldContainer[_content_pb2.Joker]
    content: _content_pb2.Content
    def __init__(self, deck: _Optional[str] = ..., difficulty: _Optional[int] = ..., hand_size: _Optional[int] = ..., plays: _Optional[int] = ..., discards: _Optional[int] = ..., coins: _Optional[int] = ..., start_jokers: _Optional[_Iterable[str]] = ..., targets: _Optional[_Iterable[int]] = ..., returns_pct: _Optional[_Iterable[int]] = ..., min_bet_cents: _Optional[int] = ..., max_bet_cents: _Optional[int] = ..., daily: _Optional[bool] = ..., day: _Optional[str] = ..., jokers: _Optional[_Iterable[_Union[_content_pb2.Joker, _Mapping]]] = ..., content: _Optional[_Union[_content_pb2.Content, _Mapping]] = ...) -> None: ...

class Move(_message.Message):
    __slots__ = ("action", "slot", "cards", "order")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    SLOT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    ORDER_FIELD_NUMBER: _ClassVar[int]
    action: Action
    slot: int
    cards: _containers.RepeatedCompositeFieldContainer[_content_pb2.Card]
    order: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, action: _Optional[_Union[Action, str]] = ..., slot: _Optional[int] = ..., cards: _Optional[_Iterable[_Union[_content_pb2.Card, _Mapping]]] = ..., order: _Optional[_Iterable[int]] = ...) -> None: ...

class Option(_message.Message):
    __slots__ = ("action", "slot", "min_cards", "max_cards")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    SLOT_FIELD_NUMBER: _ClassVar[int]
    MIN_CARDS_FIELD_NUMBER: _ClassVar[int]
    MAX_CARDS_FIELD_NUMBER: _ClassVar[int]
    action: Action
    slot: int
    min_cards: int
    max_cards: int
    def __init__(self, action: _Optional[_Union[Action, str]] = ..., slot: _Optional[int] = ..., min_cards: _Optional[int] = ..., max_cards: _Optional[int] = ...) -> None: ...

class Question(_message.Message):
    __slots__ = ("options", "run", "rules")
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    RUN_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    options: _containers.RepeatedCompositeFieldContainer[Option]
    run: View
    rules: Rules
    def __init__(self, options: _Optional[_Iterable[_Union[Option, _Mapping]]] = ..., run: _Optional[_Union[View, _Mapping]] = ..., rules: _Optional[_Union[Rules, _Mapping]] = ...) -> None: ...

class View(_message.Message):
    __slots__ = ("phase", "rung", "stage", "rungs_cleared", "won", "rungs", "boss", "at_boss", "target", "score", "plays_left", "discards_left", "plays_made", "discards_made", "coins", "hand", "draw_pile", "discard_pile", "deck", "jokers", "charms", "offers", "reroll_price", "hands", "marks", "joker_slots", "charm_slots", "interest_step", "interest_cap", "change", "removed", "added", "rerolls", "arranged", "best_score", "best_hand")
    PHASE_FIELD_NUMBER: _ClassVar[int]
    RUNG_FIELD_NUMBER: _ClassVar[int]
    STAGE_FIELD_NUMBER: _ClassVar[int]
    RUNGS_CLEARED_FIELD_NUMBER: _ClassVar[int]
    WON_FIELD_NUMBER: _ClassVar[int]
    RUNGS_FIELD_NUMBER: _ClassVar[int]
    BOSS_FIELD_NUMBER: _ClassVar[int]
    AT_BOSS_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    PLAYS_LEFT_FIELD_NUMBER: _ClassVar[int]
    DISCARDS_LEFT_FIELD_NUMBER: _ClassVar[int]
    PLAYS_MADE_FIELD_NUMBER: _ClassVar[int]
    DISCARDS_MADE_FIELD_NUMBER: _ClassVar[int]
    COINS_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    DRAW_PILE_FIELD_NUMBER: _ClassVar[int]
    DISCARD_PILE_FIELD_NUMBER: _ClassVar[int]
    DECK_FIELD_NUMBER: _ClassVar[int]
    JOKERS_FIELD_NUMBER: _ClassVar[int]
    CHARMS_FIELD_NUMBER: _ClassVar[int]
    OFFERS_FIELD_NUMBER: _ClassVar[int]
    REROLL_PRICE_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    MARKS_FIELD_NUMBER: _ClassVar[int]
    JOKER_SLOTS_FIELD_NUMBER: _ClassVar[int]
    CHARM_SLOTS_FIELD_NUMBER: _ClassVar[int]
    INTEREST_STEP_FIELD_NUMBER: _ClassVar[int]
    INTEREST_CAP_FIELD_NUMBER: _ClassVar[int]
    CHANGE_FIELD_NUMBER: _ClassVar[int]
    REMOVED_FIELD_NUMBER: _ClassVar[int]
    ADDED_FIELD_NUMBER: _ClassVar[int]
    REROLLS_FIELD_NUMBER: _ClassVar[int]
    ARRANGED_FIELD_NUMBER: _ClassVar[int]
    BEST_SCORE_FIELD_NUMBER: _ClassVar[int]
    BEST_HAND_FIELD_NUMBER: _ClassVar[int]
    phase: Phase
    rung: int
    stage: int
    rungs_cleared: int
    won: bool
    rungs: _containers.RepeatedCompositeFieldContainer[Rung]
    boss: _content_pb2.Boss
    at_boss: bool
    target: int
    score: int
    plays_left: int
    discards_left: int
    plays_made: int
    discards_made: int
    coins: int
    hand: _containers.RepeatedCompositeFieldContainer[_content_pb2.Card]
    draw_pile: _containers.RepeatedCompositeFieldContainer[_content_pb2.Card]
    discard_pile: _containers.RepeatedCompositeFieldContainer[_content_pb2.Card]
    deck: _containers.RepeatedCompositeFieldContainer[_content_pb2.Card]
    jokers: _containers.RepeatedCompositeFieldContainer[HeldJoker]
    charms: _containers.RepeatedCompositeFieldContainer[HeldCharm]
    offers: _containers.RepeatedCompositeFieldContainer[Offer]
    reroll_price: int
    hands: _containers.RepeatedCompositeFieldContainer[HandValue]
    marks: _containers.RepeatedCompositeFieldContainer[MarkValue]
    joker_slots: int
    charm_slots: int
    interest_step: int
    interest_cap: int
    change: _content_pb2.Change
    removed: int
    added: int
    rerolls: int
    arranged: int
    best_score: int
    best_hand: _ladder_pb2.Category
    def __init__(self, phase: _Optional[_Union[Phase, str]] = ..., rung: _Optional[int] = ..., stage: _Optional[int] = ..., rungs_cleared: _Optional[int] = ..., won: _Optional[bool] = ..., rungs: _Optional[_Iterable[_Union[Rung, _Mapping]]] = ..., boss: _Optional[_Union[_content_pb2.Boss, _Mapping]] = ..., at_boss: _Optional[bool] = ..., target: _Optional[int] = ..., score: _Optional[int] = ..., plays_left: _Optional[int] = ..., discards_left: _Optional[int] = ..., plays_made: _Optional[int] = ..., discards_made: _Optional[int] = ..., coins: _Optional[int] = ..., hand: _Optional[_Iterable[_Union[_content_pb2.Card, _Mapping]]] = ..., draw_pile: _Optional[_Iterable[_Union[_content_pb2.Card, _Mapping]]] = ..., discard_pile: _Optional[_Iterable[_Union[_content_pb2.Card, _Mapping]]] = ..., deck: _Optional[_Iterable[_Union[_content_pb2.Card, _Mapping]]] = ..., jokers: _Optional[_Iterable[_Union[HeldJoker, _Mapping]]] = ..., charms: _Optional[_Iterable[_Union[HeldCharm, _Mapping]]] = ..., offers: _Optional[_Iterable[_Union[Offer, _Mapping]]] = ..., reroll_price: _Optional[int] = ..., hands: _Optional[_Iterable[_Union[HandValue, _Mapping]]] = ..., marks: _Optional[_Iterable[_Union[MarkValue, _Mapping]]] = ..., joker_slots: _Optional[int] = ..., charm_slots: _Optional[int] = ..., interest_step: _Optional[int] = ..., interest_cap: _Optional[int] = ..., change: _Optional[_Union[_content_pb2.Change, _Mapping]] = ..., removed: _Optional[int] = ..., added: _Optional[int] = ..., rerolls: _Optional[int] = ..., arranged: _Optional[int] = ..., best_score: _Optional[int] = ..., best_hand: _Optional[_Union[_ladder_pb2.Category, str]] = ...) -> None: ...

class Rung(_message.Message):
    __slots__ = ("rung", "target", "reward")
    RUNG_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REWARD_FIELD_NUMBER: _ClassVar[int]
    rung: int
    target: int
    reward: int
    def __init__(self, rung: _Optional[int] = ..., target: _Optional[int] = ..., reward: _Optional[int] = ...) -> None: ...

class HeldJoker(_message.Message):
    __slots__ = ("joker", "growth", "age", "now", "muted", "sells_for")
    JOKER_FIELD_NUMBER: _ClassVar[int]
    GROWTH_FIELD_NUMBER: _ClassVar[int]
    AGE_FIELD_NUMBER: _ClassVar[int]
    NOW_FIELD_NUMBER: _ClassVar[int]
    MUTED_FIELD_NUMBER: _ClassVar[int]
    SELLS_FOR_FIELD_NUMBER: _ClassVar[int]
    joker: _content_pb2.Joker
    growth: int
    age: int
    now: _content_pb2.Effect
    muted: bool
    sells_for: int
    def __init__(self, joker: _Optional[_Union[_content_pb2.Joker, _Mapping]] = ..., growth: _Optional[int] = ..., age: _Optional[int] = ..., now: _Optional[_Union[_content_pb2.Effect, _Mapping]] = ..., muted: _Optional[bool] = ..., sells_for: _Optional[int] = ...) -> None: ...

class HeldCharm(_message.Message):
    __slots__ = ("charm", "sells_for")
    CHARM_FIELD_NUMBER: _ClassVar[int]
    SELLS_FOR_FIELD_NUMBER: _ClassVar[int]
    charm: _content_pb2.Charm
    sells_for: int
    def __init__(self, charm: _Optional[_Union[_content_pb2.Charm, _Mapping]] = ..., sells_for: _Optional[int] = ...) -> None: ...

class Offer(_message.Message):
    __slots__ = ("joker", "charm", "level", "price", "sold")
    JOKER_FIELD_NUMBER: _ClassVar[int]
    CHARM_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    PRICE_FIELD_NUMBER: _ClassVar[int]
    SOLD_FIELD_NUMBER: _ClassVar[int]
    joker: _content_pb2.Joker
    charm: _content_pb2.Charm
    level: _ladder_pb2.Category
    price: int
    sold: bool
    def __init__(self, joker: _Optional[_Union[_content_pb2.Joker, _Mapping]] = ..., charm: _Optional[_Union[_content_pb2.Charm, _Mapping]] = ..., level: _Optional[_Union[_ladder_pb2.Category, str]] = ..., price: _Optional[int] = ..., sold: _Optional[bool] = ...) -> None: ...

class HandValue(_message.Message):
    __slots__ = ("hand", "level", "chips", "mult", "level_chips", "level_mult", "played", "played_in_rung")
    HAND_FIELD_NUMBER: _ClassVar[int]
    LEVEL_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    MULT_FIELD_NUMBER: _ClassVar[int]
    LEVEL_CHIPS_FIELD_NUMBER: _ClassVar[int]
    LEVEL_MULT_FIELD_NUMBER: _ClassVar[int]
    PLAYED_FIELD_NUMBER: _ClassVar[int]
    PLAYED_IN_RUNG_FIELD_NUMBER: _ClassVar[int]
    hand: _ladder_pb2.Category
    level: int
    chips: int
    mult: int
    level_chips: int
    level_mult: int
    played: int
    played_in_rung: bool
    def __init__(self, hand: _Optional[_Union[_ladder_pb2.Category, str]] = ..., level: _Optional[int] = ..., chips: _Optional[int] = ..., mult: _Optional[int] = ..., level_chips: _Optional[int] = ..., level_mult: _Optional[int] = ..., played: _Optional[int] = ..., played_in_rung: _Optional[bool] = ...) -> None: ...

class MarkValue(_message.Message):
    __slots__ = ("mark", "on", "effect")
    MARK_FIELD_NUMBER: _ClassVar[int]
    ON_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    mark: _content_pb2.Mark
    on: _content_pb2.Trigger
    effect: _content_pb2.Effect
    def __init__(self, mark: _Optional[_Union[_content_pb2.Mark, str]] = ..., on: _Optional[_Union[_content_pb2.Trigger, str]] = ..., effect: _Optional[_Union[_content_pb2.Effect, _Mapping]] = ...) -> None: ...

class Steps(_message.Message):
    __slots__ = ("steps", "run")
    STEPS_FIELD_NUMBER: _ClassVar[int]
    RUN_FIELD_NUMBER: _ClassVar[int]
    steps: _containers.RepeatedCompositeFieldContainer[Step]
    run: View
    def __init__(self, steps: _Optional[_Iterable[_Union[Step, _Mapping]]] = ..., run: _Optional[_Union[View, _Mapping]] = ...) -> None: ...

class Step(_message.Message):
    __slots__ = ("kind", "rung", "move", "cards", "name", "coins", "target", "offers", "scored", "grown")
    class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        KIND_UNSPECIFIED: _ClassVar[Step.Kind]
        KIND_RUNG_STARTED: _ClassVar[Step.Kind]
        KIND_DRAWN: _ClassVar[Step.Kind]
        KIND_MOVED: _ClassVar[Step.Kind]
        KIND_RUNG_CLEARED: _ClassVar[Step.Kind]
        KIND_PLAYS_PAID: _ClassVar[Step.Kind]
        KIND_INTEREST_PAID: _ClassVar[Step.Kind]
        KIND_JOKER_PAID: _ClassVar[Step.Kind]
        KIND_JOKER_SPENT: _ClassVar[Step.Kind]
        KIND_STOCKED: _ClassVar[Step.Kind]
        KIND_RUN_WON: _ClassVar[Step.Kind]
        KIND_RUN_OVER: _ClassVar[Step.Kind]
    KIND_UNSPECIFIED: Step.Kind
    KIND_RUNG_STARTED: Step.Kind
    KIND_DRAWN: Step.Kind
    KIND_MOVED: Step.Kind
    KIND_RUNG_CLEARED: Step.Kind
    KIND_PLAYS_PAID: Step.Kind
    KIND_INTEREST_PAID: Step.Kind
    KIND_JOKER_PAID: Step.Kind
    KIND_JOKER_SPENT: Step.Kind
    KIND_STOCKED: Step.Kind
    KIND_RUN_WON: Step.Kind
    KIND_RUN_OVER: Step.Kind
    KIND_FIELD_NUMBER: _ClassVar[int]
    RUNG_FIELD_NUMBER: _ClassVar[int]
    MOVE_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    COINS_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    OFFERS_FIELD_NUMBER: _ClassVar[int]
    SCORED_FIELD_NUMBER: _ClassVar[int]
    GROWN_FIELD_NUMBER: _ClassVar[int]
    kind: Step.Kind
    rung: int
    move: Move
    cards: _containers.RepeatedCompositeFieldContainer[_content_pb2.Card]
    name: str
    coins: int
    target: int
    offers: _containers.RepeatedScalarFieldContainer[str]
    scored: Scored
    grown: _containers.RepeatedCompositeFieldContainer[_content_pb2.Effect]
    def __init__(self, kind: _Optional[_Union[Step.Kind, str]] = ..., rung: _Optional[int] = ..., move: _Optional[_Union[Move, _Mapping]] = ..., cards: _Optional[_Iterable[_Union[_content_pb2.Card, _Mapping]]] = ..., name: _Optional[str] = ..., coins: _Optional[int] = ..., target: _Optional[int] = ..., offers: _Optional[_Iterable[str]] = ..., scored: _Optional[_Union[Scored, _Mapping]] = ..., grown: _Optional[_Iterable[_Union[_content_pb2.Effect, _Mapping]]] = ...) -> None: ...

class Scored(_message.Message):
    __slots__ = ("hand", "scoring", "barred", "chips", "mult_hundredths", "score", "coins", "firings")
    HAND_FIELD_NUMBER: _ClassVar[int]
    SCORING_FIELD_NUMBER: _ClassVar[int]
    BARRED_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    MULT_HUNDREDTHS_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    COINS_FIELD_NUMBER: _ClassVar[int]
    FIRINGS_FIELD_NUMBER: _ClassVar[int]
    hand: _ladder_pb2.Category
    scoring: _containers.RepeatedScalarFieldContainer[int]
    barred: bool
    chips: int
    mult_hundredths: int
    score: int
    coins: int
    firings: _containers.RepeatedCompositeFieldContainer[Firing]
    def __init__(self, hand: _Optional[_Union[_ladder_pb2.Category, str]] = ..., scoring: _Optional[_Iterable[int]] = ..., barred: _Optional[bool] = ..., chips: _Optional[int] = ..., mult_hundredths: _Optional[int] = ..., score: _Optional[int] = ..., coins: _Optional[int] = ..., firings: _Optional[_Iterable[_Union[Firing, _Mapping]]] = ...) -> None: ...

class Firing(_message.Message):
    __slots__ = ("source", "slot", "card", "place", "held", "repeat", "effect", "chips", "mult_hundredths")
    class Source(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        SOURCE_UNSPECIFIED: _ClassVar[Firing.Source]
        SOURCE_HAND: _ClassVar[Firing.Source]
        SOURCE_CARD: _ClassVar[Firing.Source]
        SOURCE_MARK: _ClassVar[Firing.Source]
        SOURCE_JOKER: _ClassVar[Firing.Source]
        SOURCE_BOSS: _ClassVar[Firing.Source]
    SOURCE_UNSPECIFIED: Firing.Source
    SOURCE_HAND: Firing.Source
    SOURCE_CARD: Firing.Source
    SOURCE_MARK: Firing.Source
    SOURCE_JOKER: Firing.Source
    SOURCE_BOSS: Firing.Source
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    SLOT_FIELD_NUMBER: _ClassVar[int]
    CARD_FIELD_NUMBER: _ClassVar[int]
    PLACE_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    REPEAT_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    MULT_HUNDREDTHS_FIELD_NUMBER: _ClassVar[int]
    source: Firing.Source
    slot: int
    card: _content_pb2.Card
    place: int
    held: bool
    repeat: int
    effect: _content_pb2.Effect
    chips: int
    mult_hundredths: int
    def __init__(self, source: _Optional[_Union[Firing.Source, str]] = ..., slot: _Optional[int] = ..., card: _Optional[_Union[_content_pb2.Card, _Mapping]] = ..., place: _Optional[int] = ..., held: _Optional[bool] = ..., repeat: _Optional[int] = ..., effect: _Optional[_Union[_content_pb2.Effect, _Mapping]] = ..., chips: _Optional[int] = ..., mult_hundredths: _Optional[int] = ...) -> None: ...

class Outcome(_message.Message):
    __slots__ = ("won", "rungs_cleared", "score", "best_score", "best_hand", "jokers", "seed", "most_played")
    WON_FIELD_NUMBER: _ClassVar[int]
    RUNGS_CLEARED_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    BEST_SCORE_FIELD_NUMBER: _ClassVar[int]
    BEST_HAND_FIELD_NUMBER: _ClassVar[int]
    JOKERS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    MOST_PLAYED_FIELD_NUMBER: _ClassVar[int]
    won: bool
    rungs_cleared: int
    score: int
    best_score: int
    best_hand: _ladder_pb2.Category
    jokers: _containers.RepeatedScalarFieldContainer[str]
    seed: int
    most_played: _ladder_pb2.Category
    def __init__(self, won: _Optional[bool] = ..., rungs_cleared: _Optional[int] = ..., score: _Optional[int] = ..., best_score: _Optional[int] = ..., best_hand: _Optional[_Union[_ladder_pb2.Category, str]] = ..., jokers: _Optional[_Iterable[str]] = ..., seed: _Optional[int] = ..., most_played: _Optional[_Union[_ladder_pb2.Category, str]] = ...) -> None: ...
