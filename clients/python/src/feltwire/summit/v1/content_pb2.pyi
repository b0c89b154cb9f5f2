from feltwire.cards.v1 import cards_pb2 as _cards_pb2
from feltwire.ladder.v1 import ladder_pb2 as _ladder_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Mark(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MARK_UNSPECIFIED: _ClassVar[Mark]
    MARK_HEAVY: _ClassVar[Mark]
    MARK_BRIGHT: _ClassVar[Mark]
    MARK_PRISM: _ClassVar[Mark]
    MARK_ECHO: _ClassVar[Mark]
    MARK_GILDED: _ClassVar[Mark]
    MARK_IRON: _ClassVar[Mark]

class Trigger(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TRIGGER_UNSPECIFIED: _ClassVar[Trigger]
    TRIGGER_CARD: _ClassVar[Trigger]
    TRIGGER_HELD: _ClassVar[Trigger]
    TRIGGER_PLAY: _ClassVar[Trigger]
    TRIGGER_RUNG: _ClassVar[Trigger]
    TRIGGER_DISCARD: _ClassVar[Trigger]
    TRIGGER_ALWAYS: _ClassVar[Trigger]
MARK_UNSPECIFIED: Mark
MARK_HEAVY: Mark
MARK_BRIGHT: Mark
MARK_PRISM: Mark
MARK_ECHO: Mark
MARK_GILDED: Mark
MARK_IRON: Mark
TRIGGER_UNSPECIFIED: Trigger
TRIGGER_CARD: Trigger
TRIGGER_HELD: Trigger
TRIGGER_PLAY: Trigger
TRIGGER_RUNG: Trigger
TRIGGER_DISCARD: Trigger
TRIGGER_ALWAYS: Trigger

class Card(_message.Message):
    __slots__ = ("face", "mark", "muted")
    FACE_FIELD_NUMBER: _ClassVar[int]
    MARK_FIELD_NUMBER: _ClassVar[int]
    MUTED_FIELD_NUMBER: _ClassVar[int]
    face: _cards_pb2.Card
    mark: Mark
    muted: bool
    def __init__(self, face: _Optional[_Union[_cards_pb2.Card, str]] = ..., mark: _Optional[_Union[Mark, str]] = ..., muted: _Optional[bool] = ...) -> None: ...

class Effect(_message.Message):
    __slots__ = ("chips", "mult", "times_pct", "again", "coins")
    CHIPS_FIELD_NUMBER: _ClassVar[int]
    MULT_FIELD_NUMBER: _ClassVar[int]
    TIMES_PCT_FIELD_NUMBER: _ClassVar[int]
    AGAIN_FIELD_NUMBER: _ClassVar[int]
    COINS_FIELD_NUMBER: _ClassVar[int]
    chips: int
    mult: int
    times_pct: int
    again: int
    coins: int
    def __init__(self, chips: _Optional[int] = ..., mult: _Optional[int] = ..., times_pct: _Optional[int] = ..., again: _Optional[int] = ..., coins: _Optional[int] = ...) -> None: ...

class Change(_message.Message):
    __slots__ = ("hand_size", "plays", "discards", "interest", "prices", "target_pct")
    HAND_SIZE_FIELD_NUMBER: _ClassVar[int]
    PLAYS_FIELD_NUMBER: _ClassVar[int]
    DISCARDS_FIELD_NUMBER: _ClassVar[int]
    INTEREST_FIELD_NUMBER: _ClassVar[int]
    PRICES_FIELD_NUMBER: _ClassVar[int]
    TARGET_PCT_FIELD_NUMBER: _ClassVar[int]
    hand_size: int
    plays: int
    discards: int
    interest: int
    prices: int
    target_pct: int
    def __init__(self, hand_size: _Optional[int] = ..., plays: _Optional[int] = ..., discards: _Optional[int] = ..., interest: _Optional[int] = ..., prices: _Optional[int] = ..., target_pct: _Optional[int] = ...) -> None: ...

class Filter(_message.Message):
    __slots__ = ("suits", "ranks", "marked", "contains", "hand", "min_cards", "max_cards", "when")
    class Moment(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        MOMENT_UNSPECIFIED: _ClassVar[Filter.Moment]
        MOMENT_FIRST_PLAY: _ClassVar[Filter.Moment]
        MOMENT_LAST_PLAY: _ClassVar[Filter.Moment]
        MOMENT_NO_DISCARDS_LEFT: _ClassVar[Filter.Moment]
        MOMENT_NO_DISCARDS_MADE: _ClassVar[Filter.Moment]
        MOMENT_REPEAT: _ClassVar[Filter.Moment]
        MOMENT_BOSS: _ClassVar[Filter.Moment]
    MOMENT_UNSPECIFIED: Filter.Moment
    MOMENT_FIRST_PLAY: Filter.Moment
    MOMENT_LAST_PLAY: Filter.Moment
    MOMENT_NO_DISCARDS_LEFT: Filter.Moment
    MOMENT_NO_DISCARDS_MADE: Filter.Moment
    MOMENT_REPEAT: Filter.Moment
    MOMENT_BOSS: Filter.Moment
    SUITS_FIELD_NUMBER: _ClassVar[int]
    RANKS_FIELD_NUMBER: _ClassVar[int]
    MARKED_FIELD_NUMBER: _ClassVar[int]
    CONTAINS_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    MIN_CARDS_FIELD_NUMBER: _ClassVar[int]
    MAX_CARDS_FIELD_NUMBER: _ClassVar[int]
    WHEN_FIELD_NUMBER: _ClassVar[int]
    suits: _containers.RepeatedScalarFieldContainer[int]
    ranks: _containers.RepeatedScalarFieldContainer[int]
    marked: bool
    contains: _ladder_pb2.Category
    hand: _ladder_pb2.Category
    min_cards: int
    max_cards: int
    when: Filter.Moment
    def __init__(self, suits: _Optional[_Iterable[int]] = ..., ranks: _Optional[_Iterable[int]] = ..., marked: _Optional[bool] = ..., contains: _Optional[_Union[_ladder_pb2.Category, str]] = ..., hand: _Optional[_Union[_ladder_pb2.Category, str]] = ..., min_cards: _Optional[int] = ..., max_cards: _Optional[int] = ..., when: _Optional[_Union[Filter.Moment, str]] = ...) -> None: ...

class Joker(_message.Message):
    __slots__ = ("name", "rarity", "cost", "on", "filter", "first", "effect", "per", "every", "grows", "resets", "change", "all_score", "copies", "lasts")
    class Rarity(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        RARITY_UNSPECIFIED: _ClassVar[Joker.Rarity]
        RARITY_COMMON: _ClassVar[Joker.Rarity]
        RARITY_UNCOMMON: _ClassVar[Joker.Rarity]
        RARITY_RARE: _ClassVar[Joker.Rarity]
    RARITY_UNSPECIFIED: Joker.Rarity
    RARITY_COMMON: Joker.Rarity
    RARITY_UNCOMMON: Joker.Rarity
    RARITY_RARE: Joker.Rarity
    class Counter(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        COUNTER_UNSPECIFIED: _ClassVar[Joker.Counter]
        COUNTER_COIN: _ClassVar[Joker.Counter]
        COUNTER_JOKER: _ClassVar[Joker.Counter]
        COUNTER_EMPTY_SLOT: _ClassVar[Joker.Counter]
        COUNTER_DISCARD_LEFT: _ClassVar[Joker.Counter]
        COUNTER_UNDRAWN: _ClassVar[Joker.Counter]
        COUNTER_REMOVED: _ClassVar[Joker.Counter]
        COUNTER_ADDED: _ClassVar[Joker.Counter]
        COUNTER_MARKED: _ClassVar[Joker.Counter]
        COUNTER_EARLIER_PLAY: _ClassVar[Joker.Counter]
        COUNTER_LEVEL: _ClassVar[Joker.Counter]
        COUNTER_HAND_KIND: _ClassVar[Joker.Counter]
        COUNTER_SUIT: _ClassVar[Joker.Counter]
    COUNTER_UNSPECIFIED: Joker.Counter
    COUNTER_COIN: Joker.Counter
    COUNTER_JOKER: Joker.Counter
    COUNTER_EMPTY_SLOT: Joker.Counter
    COUNTER_DISCARD_LEFT: Joker.Counter
    COUNTER_UNDRAWN: Joker.Counter
    COUNTER_REMOVED: Joker.Counter
    COUNTER_ADDED: Joker.Counter
    COUNTER_MARKED: Joker.Counter
    COUNTER_EARLIER_PLAY: Joker.Counter
    COUNTER_LEVEL: Joker.Counter
    COUNTER_HAND_KIND: Joker.Counter
    COUNTER_SUIT: Joker.Counter
    class Event(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        EVENT_UNSPECIFIED: _ClassVar[Joker.Event]
        EVENT_PLAY: _ClassVar[Joker.Event]
        EVENT_CARD: _ClassVar[Joker.Event]
        EVENT_DISCARD: _ClassVar[Joker.Event]
        EVENT_RUNG: _ClassVar[Joker.Event]
        EVENT_CHARM: _ClassVar[Joker.Event]
        EVENT_REROLL: _ClassVar[Joker.Event]
        EVENT_SALE: _ClassVar[Joker.Event]
        EVENT_LEVEL: _ClassVar[Joker.Event]
    EVENT_UNSPECIFIED: Joker.Event
    EVENT_PLAY: Joker.Event
    EVENT_CARD: Joker.Event
    EVENT_DISCARD: Joker.Event
    EVENT_RUNG: Joker.Event
    EVENT_CHARM: Joker.Event
    EVENT_REROLL: Joker.Event
    EVENT_SALE: Joker.Event
    EVENT_LEVEL: Joker.Event
    NAME_FIELD_NUMBER: _ClassVar[int]
    RARITY_FIELD_NUMBER: _ClassVar[int]
    COST_FIELD_NUMBER: _ClassVar[int]
    ON_FIELD_NUMBER: _ClassVar[int]
    FILTER_FIELD_NUMBER: _ClassVar[int]
    FIRST_FIELD_NUMBER: _ClassVar[int]
    EFFECT_FIELD_NUMBER: _ClassVar[int]
    PER_FIELD_NUMBER: _ClassVar[int]
    EVERY_FIELD_NUMBER: _ClassVar[int]
    GROWS_FIELD_NUMBER: _ClassVar[int]
    RESETS_FIELD_NUMBER: _ClassVar[int]
    CHANGE_FIELD_NUMBER: _ClassVar[int]
    ALL_SCORE_FIELD_NUMBER: _ClassVar[int]
    COPIES_FIELD_NUMBER: _ClassVar[int]
    LASTS_FIELD_NUMBER: _ClassVar[int]
    name: str
    rarity: Joker.Rarity
    cost: int
    on: Trigger
    filter: Filter
    first: bool
    effect: Effect
    per: Joker.Counter
    every: int
    grows: Joker.Event
    resets: bool
    change: Change
    all_score: bool
    copies: bool
    lasts: int
    def __init__(self, name: _Optional[str] = ..., rarity: _Optional[_Union[Joker.Rarity, str]] = ..., cost: _Optional[int] = ..., on: _Optional[_Union[Trigger, str]] = ..., filter: _Optional[_Union[Filter, _Mapping]] = ..., first: _Optional[bool] = ..., effect: _Optional[_Union[Effect, _Mapping]] = ..., per: _Optional[_Union[Joker.Counter, str]] = ..., every: _Optional[int] = ..., grows: _Optional[_Union[Joker.Event, str]] = ..., resets: _Optional[bool] = ..., change: _Optional[_Union[Change, _Mapping]] = ..., all_score: _Optional[bool] = ..., copies: _Optional[bool] = ..., lasts: _Optional[int] = ...) -> None: ...

class Boss(_message.Message):
    __slots__ = ("name", "from_stage", "change", "mutes_suits", "mutes_ranks", "mutes_joker", "min_cards", "max_cards", "no_repeats", "one_hand", "base_pct", "no_levels", "toll", "max_draw")
    NAME_FIELD_NUMBER: _ClassVar[int]
    FROM_STAGE_FIELD_NUMBER: _ClassVar[int]
    CHANGE_FIELD_NUMBER: _ClassVar[int]
    MUTES_SUITS_FIELD_NUMBER: _ClassVar[int]
    MUTES_RANKS_FIELD_NUMBER: _ClassVar[int]
    MUTES_JOKER_FIELD_NUMBER: _ClassVar[int]
    MIN_CARDS_FIELD_NUMBER: _ClassVar[int]
    MAX_CARDS_FIELD_NUMBER: _ClassVar[int]
    NO_REPEATS_FIELD_NUMBER: _ClassVar[int]
    ONE_HAND_FIELD_NUMBER: _ClassVar[int]
    BASE_PCT_FIELD_NUMBER: _ClassVar[int]
    NO_LEVELS_FIELD_NUMBER: _ClassVar[int]
    TOLL_FIELD_NUMBER: _ClassVar[int]
    MAX_DRAW_FIELD_NUMBER: _ClassVar[int]
    name: str
    from_stage: int
    change: Change
    mutes_suits: _containers.RepeatedScalarFieldContainer[int]
    mutes_ranks: _containers.RepeatedScalarFieldContainer[int]
    mutes_joker: bool
    min_cards: int
    max_cards: int
    no_repeats: bool
    one_hand: bool
    base_pct: int
    no_levels: bool
    toll: int
    max_draw: int
    def __init__(self, name: _Optional[str] = ..., from_stage: _Optional[int] = ..., change: _Optional[_Union[Change, _Mapping]] = ..., mutes_suits: _Optional[_Iterable[int]] = ..., mutes_ranks: _Optional[_Iterable[int]] = ..., mutes_joker: _Optional[bool] = ..., min_cards: _Optional[int] = ..., max_cards: _Optional[int] = ..., no_repeats: _Optional[bool] = ..., one_hand: _Optional[bool] = ..., base_pct: _Optional[int] = ..., no_levels: _Optional[bool] = ..., toll: _Optional[int] = ..., max_draw: _Optional[int] = ...) -> None: ...

class Charm(_message.Message):
    __slots__ = ("name", "cost", "edit", "cards", "mark", "suit", "amount")
    class Edit(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        EDIT_UNSPECIFIED: _ClassVar[Charm.Edit]
        EDIT_MARK: _ClassVar[Charm.Edit]
        EDIT_SUIT: _ClassVar[Charm.Edit]
        EDIT_RAISE: _ClassVar[Charm.Edit]
        EDIT_MATCH: _ClassVar[Charm.Edit]
        EDIT_COPY: _ClassVar[Charm.Edit]
        EDIT_REMOVE: _ClassVar[Charm.Edit]
        EDIT_DISCARDS: _ClassVar[Charm.Edit]
        EDIT_PLAYS: _ClassVar[Charm.Edit]
    EDIT_UNSPECIFIED: Charm.Edit
    EDIT_MARK: Charm.Edit
    EDIT_SUIT: Charm.Edit
    EDIT_RAISE: Charm.Edit
    EDIT_MATCH: Charm.Edit
    EDIT_COPY: Charm.Edit
    EDIT_REMOVE: Charm.Edit
    EDIT_DISCARDS: Charm.Edit
    EDIT_PLAYS: Charm.Edit
    NAME_FIELD_NUMBER: _ClassVar[int]
    COST_FIELD_NUMBER: _ClassVar[int]
    EDIT_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    MARK_FIELD_NUMBER: _ClassVar[int]
    SUIT_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_FIELD_NUMBER: _ClassVar[int]
    name: str
    cost: int
    edit: Charm.Edit
    cards: int
    mark: Mark
    suit: int
    amount: int
    def __init__(self, name: _Optional[str] = ..., cost: _Optional[int] = ..., edit: _Optional[_Union[Charm.Edit, str]] = ..., cards: _Optional[int] = ..., mark: _Optional[_Union[Mark, str]] = ..., suit: _Optional[int] = ..., amount: _Optional[int] = ...) -> None: ...

class Deck(_message.Message):
    __slots__ = ("name", "ranks", "suits", "coins", "change")
    NAME_FIELD_NUMBER: _ClassVar[int]
    RANKS_FIELD_NUMBER: _ClassVar[int]
    SUITS_FIELD_NUMBER: _ClassVar[int]
    COINS_FIELD_NUMBER: _ClassVar[int]
    CHANGE_FIELD_NUMBER: _ClassVar[int]
    name: str
    ranks: _containers.RepeatedScalarFieldContainer[int]
    suits: _containers.RepeatedScalarFieldContainer[int]
    coins: int
    change: Change
    def __init__(self, name: _Optional[str] = ..., ranks: _Optional[_Iterable[int]] = ..., suits: _Optional[_Iterable[int]] = ..., coins: _Optional[int] = ..., change: _Optional[_Union[Change, _Mapping]] = ...) -> None: ...

class Content(_message.Message):
    __slots__ = ("jokers", "bosses", "charms", "decks", "difficulties")
    JOKERS_FIELD_NUMBER: _ClassVar[int]
    BOSSES_FIELD_NUMBER: _ClassVar[int]
    CHARMS_FIELD_NUMBER: _ClassVar[int]
    DECKS_FIELD_NUMBER: _ClassVar[int]
    DIFFICULTIES_FIELD_NUMBER: _ClassVar[int]
    jokers: _containers.RepeatedCompositeFieldContainer[Joker]
    bosses: _containers.RepeatedCompositeFieldContainer[Boss]
    charms: _containers.RepeatedCompositeFieldContainer[Charm]
    decks: _containers.RepeatedCompositeFieldContainer[Deck]
    difficulties: _containers.RepeatedCompositeFieldContainer[Change]
    def __init__(self, jokers: _Optional[_Iterable[_Union[Joker, _Mapping]]] = ..., bosses: _Optional[_Iterable[_Union[Boss, _Mapping]]] = ..., charms: _Optional[_Iterable[_Union[Charm, _Mapping]]] = ..., decks: _Optional[_Iterable[_Union[Deck, _Mapping]]] = ..., difficulties: _Optional[_Iterable[_Union[Change, _Mapping]]] = ...) -> None: ...
