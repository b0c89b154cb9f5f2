import datetime

from feltwire.blackjack.v1 import advice_pb2 as _advice_pb2
from feltwire.blackjack.v1 import blackjack_pb2 as _blackjack_pb2
from feltwire.cards.v1 import cards_pb2 as _cards_pb2
from feltwire.dealer.v1 import side_pb2 as _side_pb2
from feltwire.ladder.v1 import ladder_pb2 as _ladder_pb2
from feltwire.summit.v1 import summit_pb2 as _summit_pb2
from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PlayedBy(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PLAYED_BY_UNSPECIFIED: _ClassVar[PlayedBy]
    PLAYED_BY_PERSON: _ClassVar[PlayedBy]
    PLAYED_BY_BOT: _ClassVar[PlayedBy]
PLAYED_BY_UNSPECIFIED: PlayedBy
PLAYED_BY_PERSON: PlayedBy
PLAYED_BY_BOT: PlayedBy

class Rules(_message.Message):
    __slots__ = ("blackjack", "ladder", "summit")
    BLACKJACK_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    SUMMIT_FIELD_NUMBER: _ClassVar[int]
    blackjack: _blackjack_pb2.Rules
    ladder: _ladder_pb2.Rules
    summit: _summit_pb2.Rules
    def __init__(self, blackjack: _Optional[_Union[_blackjack_pb2.Rules, _Mapping]] = ..., ladder: _Optional[_Union[_ladder_pb2.Rules, _Mapping]] = ..., summit: _Optional[_Union[_summit_pb2.Rules, _Mapping]] = ...) -> None: ...

class Settings(_message.Message):
    __slots__ = ("rules", "seats", "betting_window", "turn_clock", "unlisted", "no_advice", "practice", "title")
    RULES_FIELD_NUMBER: _ClassVar[int]
    SEATS_FIELD_NUMBER: _ClassVar[int]
    BETTING_WINDOW_FIELD_NUMBER: _ClassVar[int]
    TURN_CLOCK_FIELD_NUMBER: _ClassVar[int]
    UNLISTED_FIELD_NUMBER: _ClassVar[int]
    NO_ADVICE_FIELD_NUMBER: _ClassVar[int]
    PRACTICE_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    rules: Rules
    seats: int
    betting_window: _duration_pb2.Duration
    turn_clock: _duration_pb2.Duration
    unlisted: bool
    no_advice: bool
    practice: Practice
    title: str
    def __init__(self, rules: _Optional[_Union[Rules, _Mapping]] = ..., seats: _Optional[int] = ..., betting_window: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., turn_clock: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., unlisted: _Optional[bool] = ..., no_advice: _Optional[bool] = ..., practice: _Optional[_Union[Practice, _Mapping]] = ..., title: _Optional[str] = ...) -> None: ...

class Practice(_message.Message):
    __slots__ = ("balance_cents", "seed", "cards")
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    balance_cents: int
    seed: int
    cards: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    def __init__(self, balance_cents: _Optional[int] = ..., seed: _Optional[int] = ..., cards: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ...) -> None: ...

class Table(_message.Message):
    __slots__ = ("id", "name", "settings", "seats_taken", "stopped", "match", "table_chips", "owned")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    SEATS_TAKEN_FIELD_NUMBER: _ClassVar[int]
    STOPPED_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    TABLE_CHIPS_FIELD_NUMBER: _ClassVar[int]
    OWNED_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    settings: Settings
    seats_taken: int
    stopped: bool
    match: str
    table_chips: bool
    owned: bool
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., settings: _Optional[_Union[Settings, _Mapping]] = ..., seats_taken: _Optional[int] = ..., stopped: _Optional[bool] = ..., match: _Optional[str] = ..., table_chips: _Optional[bool] = ..., owned: _Optional[bool] = ...) -> None: ...

class Result(_message.Message):
    __slots__ = ("round", "position", "bet_cents", "staked_cents", "payout_cents", "side_bets", "grade", "ladder", "summit")
    ROUND_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    STAKED_CENTS_FIELD_NUMBER: _ClassVar[int]
    PAYOUT_CENTS_FIELD_NUMBER: _ClassVar[int]
    SIDE_BETS_FIELD_NUMBER: _ClassVar[int]
    GRADE_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    SUMMIT_FIELD_NUMBER: _ClassVar[int]
    round: int
    position: int
    bet_cents: int
    staked_cents: int
    payout_cents: int
    side_bets: _containers.RepeatedCompositeFieldContainer[_side_pb2.SideBetResult]
    grade: Grade
    ladder: _ladder_pb2.Outcome
    summit: _summit_pb2.Outcome
    def __init__(self, round: _Optional[int] = ..., position: _Optional[int] = ..., bet_cents: _Optional[int] = ..., staked_cents: _Optional[int] = ..., payout_cents: _Optional[int] = ..., side_bets: _Optional[_Iterable[_Union[_side_pb2.SideBetResult, _Mapping]]] = ..., grade: _Optional[_Union[Grade, _Mapping]] = ..., ladder: _Optional[_Union[_ladder_pb2.Outcome, _Mapping]] = ..., summit: _Optional[_Union[_summit_pb2.Outcome, _Mapping]] = ...) -> None: ...

class Grade(_message.Message):
    __slots__ = ("decisions", "lost_bets", "mistakes")
    DECISIONS_FIELD_NUMBER: _ClassVar[int]
    LOST_BETS_FIELD_NUMBER: _ClassVar[int]
    MISTAKES_FIELD_NUMBER: _ClassVar[int]
    decisions: int
    lost_bets: float
    mistakes: _containers.RepeatedCompositeFieldContainer[_advice_pb2.Mistake]
    def __init__(self, decisions: _Optional[int] = ..., lost_bets: _Optional[float] = ..., mistakes: _Optional[_Iterable[_Union[_advice_pb2.Mistake, _Mapping]]] = ...) -> None: ...

class Steps(_message.Message):
    __slots__ = ("blackjack", "ladder", "summit")
    BLACKJACK_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    SUMMIT_FIELD_NUMBER: _ClassVar[int]
    blackjack: _blackjack_pb2.Steps
    ladder: _ladder_pb2.Steps
    summit: _summit_pb2.Steps
    def __init__(self, blackjack: _Optional[_Union[_blackjack_pb2.Steps, _Mapping]] = ..., ladder: _Optional[_Union[_ladder_pb2.Steps, _Mapping]] = ..., summit: _Optional[_Union[_summit_pb2.Steps, _Mapping]] = ...) -> None: ...

class Bet(_message.Message):
    __slots__ = ("position", "amount_cents", "side_bets")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    SIDE_BETS_FIELD_NUMBER: _ClassVar[int]
    position: int
    amount_cents: int
    side_bets: _containers.RepeatedCompositeFieldContainer[_side_pb2.SideBet]
    def __init__(self, position: _Optional[int] = ..., amount_cents: _Optional[int] = ..., side_bets: _Optional[_Iterable[_Union[_side_pb2.SideBet, _Mapping]]] = ...) -> None: ...

class Round(_message.Message):
    __slots__ = ("table_id", "table_name", "rules", "finished_at", "result", "wager_id", "shoe_id", "cards_before", "bets", "steps", "played_by", "seen", "short_of_chips", "match", "ranked_at", "table_chips")
    TABLE_ID_FIELD_NUMBER: _ClassVar[int]
    TABLE_NAME_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    FINISHED_AT_FIELD_NUMBER: _ClassVar[int]
    RESULT_FIELD_NUMBER: _ClassVar[int]
    WAGER_ID_FIELD_NUMBER: _ClassVar[int]
    SHOE_ID_FIELD_NUMBER: _ClassVar[int]
    CARDS_BEFORE_FIELD_NUMBER: _ClassVar[int]
    BETS_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    PLAYED_BY_FIELD_NUMBER: _ClassVar[int]
    SEEN_FIELD_NUMBER: _ClassVar[int]
    SHORT_OF_CHIPS_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    RANKED_AT_FIELD_NUMBER: _ClassVar[int]
    TABLE_CHIPS_FIELD_NUMBER: _ClassVar[int]
    table_id: str
    table_name: str
    rules: Rules
    finished_at: _timestamp_pb2.Timestamp
    result: Result
    wager_id: bytes
    shoe_id: bytes
    cards_before: int
    bets: _containers.RepeatedCompositeFieldContainer[Bet]
    steps: Steps
    played_by: PlayedBy
    seen: _cards_pb2.Tally
    short_of_chips: bool
    match: str
    ranked_at: _timestamp_pb2.Timestamp
    table_chips: bool
    def __init__(self, table_id: _Optional[str] = ..., table_name: _Optional[str] = ..., rules: _Optional[_Union[Rules, _Mapping]] = ..., finished_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., result: _Optional[_Union[Result, _Mapping]] = ..., wager_id: _Optional[bytes] = ..., shoe_id: _Optional[bytes] = ..., cards_before: _Optional[int] = ..., bets: _Optional[_Iterable[_Union[Bet, _Mapping]]] = ..., steps: _Optional[_Union[Steps, _Mapping]] = ..., played_by: _Optional[_Union[PlayedBy, str]] = ..., seen: _Optional[_Union[_cards_pb2.Tally, _Mapping]] = ..., short_of_chips: _Optional[bool] = ..., match: _Optional[str] = ..., ranked_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., table_chips: _Optional[bool] = ...) -> None: ...

class Shoe(_message.Message):
    __slots__ = ("id", "algorithm", "commitment", "secret", "seeds")
    ID_FIELD_NUMBER: _ClassVar[int]
    ALGORITHM_FIELD_NUMBER: _ClassVar[int]
    COMMITMENT_FIELD_NUMBER: _ClassVar[int]
    SECRET_FIELD_NUMBER: _ClassVar[int]
    SEEDS_FIELD_NUMBER: _ClassVar[int]
    id: bytes
    algorithm: int
    commitment: bytes
    secret: bytes
    seeds: _containers.RepeatedScalarFieldContainer[bytes]
    def __init__(self, id: _Optional[bytes] = ..., algorithm: _Optional[int] = ..., commitment: _Optional[bytes] = ..., secret: _Optional[bytes] = ..., seeds: _Optional[_Iterable[bytes]] = ...) -> None: ...
