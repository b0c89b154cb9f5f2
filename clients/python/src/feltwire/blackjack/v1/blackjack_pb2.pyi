from feltwire.blackjack.v1 import side_pb2 as _side_pb2
from feltwire.cards.v1 import cards_pb2 as _cards_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class HoleCard(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    HOLE_CARD_UNSPECIFIED: _ClassVar[HoleCard]
    HOLE_CARD_PEEK: _ClassVar[HoleCard]
    HOLE_CARD_NONE: _ClassVar[HoleCard]
    HOLE_CARD_SHOWN: _ClassVar[HoleCard]

class BothBust(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BOTH_BUST_UNSPECIFIED: _ClassVar[BothBust]
    BOTH_BUST_LOSE: _ClassVar[BothBust]
    BOTH_BUST_PUSH: _ClassVar[BothBust]

class Double(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DOUBLE_UNSPECIFIED: _ClassVar[Double]
    DOUBLE_ANY: _ClassVar[Double]
    DOUBLE_NONE: _ClassVar[Double]
    DOUBLE_9_TO_11: _ClassVar[Double]
    DOUBLE_10_TO_11: _ClassVar[Double]
    DOUBLE_8_TO_11: _ClassVar[Double]

class DoubleCards(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DOUBLE_CARDS_UNSPECIFIED: _ClassVar[DoubleCards]
    DOUBLE_CARDS_TWO: _ClassVar[DoubleCards]
    DOUBLE_CARDS_ANY: _ClassVar[DoubleCards]

class Dealer22(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DEALER22_UNSPECIFIED: _ClassVar[Dealer22]
    DEALER22_BUST: _ClassVar[Dealer22]
    DEALER22_PUSH: _ClassVar[Dealer22]

class DoubleThen(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    DOUBLE_THEN_UNSPECIFIED: _ClassVar[DoubleThen]
    DOUBLE_THEN_ONE_CARD: _ClassVar[DoubleThen]
    DOUBLE_THEN_PLAY_ON: _ClassVar[DoubleThen]

class Surrender(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SURRENDER_UNSPECIFIED: _ClassVar[Surrender]
    SURRENDER_NONE: _ClassVar[Surrender]
    SURRENDER_LATE: _ClassVar[Surrender]
    SURRENDER_EARLY: _ClassVar[Surrender]
    SURRENDER_EARLY_TEN: _ClassVar[Surrender]

class Pack(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PACK_UNSPECIFIED: _ClassVar[Pack]
    PACK_STANDARD: _ClassVar[Pack]
    PACK_SPANISH: _ClassVar[Pack]

class Ties(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TIES_UNSPECIFIED: _ClassVar[Ties]
    TIES_PUSH: _ClassVar[Ties]
    TIES_LOSE: _ClassVar[Ties]

class Bonuses(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BONUSES_UNSPECIFIED: _ClassVar[Bonuses]
    BONUSES_NONE: _ClassVar[Bonuses]
    BONUSES_SPANISH: _ClassVar[Bonuses]

class FreeDouble(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FREE_DOUBLE_UNSPECIFIED: _ClassVar[FreeDouble]
    FREE_DOUBLE_NONE: _ClassVar[FreeDouble]
    FREE_DOUBLE_9_TO_11: _ClassVar[FreeDouble]

class FreeSplit(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    FREE_SPLIT_UNSPECIFIED: _ClassVar[FreeSplit]
    FREE_SPLIT_NONE: _ClassVar[FreeSplit]
    FREE_SPLIT_NOT_TENS: _ClassVar[FreeSplit]

class Action(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ACTION_UNSPECIFIED: _ClassVar[Action]
    ACTION_HIT: _ClassVar[Action]
    ACTION_STAND: _ClassVar[Action]
    ACTION_DOUBLE: _ClassVar[Action]
    ACTION_SPLIT: _ClassVar[Action]
    ACTION_SURRENDER: _ClassVar[Action]
    ACTION_CONTINUE: _ClassVar[Action]
    ACTION_INSURE: _ClassVar[Action]
    ACTION_DECLINE: _ClassVar[Action]
    ACTION_RESCUE: _ClassVar[Action]

class Outcome(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    OUTCOME_UNSPECIFIED: _ClassVar[Outcome]
    OUTCOME_NATURAL: _ClassVar[Outcome]
    OUTCOME_HIGHER: _ClassVar[Outcome]
    OUTCOME_DEALER_BUST: _ClassVar[Outcome]
    OUTCOME_PUSH: _ClassVar[Outcome]
    OUTCOME_BOTH_BUST: _ClassVar[Outcome]
    OUTCOME_LOWER: _ClassVar[Outcome]
    OUTCOME_BUST: _ClassVar[Outcome]
    OUTCOME_DEALER_NATURAL: _ClassVar[Outcome]
    OUTCOME_SURRENDERED: _ClassVar[Outcome]
    OUTCOME_CHARLIE: _ClassVar[Outcome]
    OUTCOME_DEALER_22: _ClassVar[Outcome]
    OUTCOME_ORIGINAL_BET: _ClassVar[Outcome]
    OUTCOME_RETURNED: _ClassVar[Outcome]
    OUTCOME_TIE_LOST: _ClassVar[Outcome]
    OUTCOME_TWENTY_ONE: _ClassVar[Outcome]
    OUTCOME_RESCUED: _ClassVar[Outcome]
    OUTCOME_FIVE_CARDS: _ClassVar[Outcome]
    OUTCOME_SIX_CARDS: _ClassVar[Outcome]
    OUTCOME_SEVEN_CARDS: _ClassVar[Outcome]
    OUTCOME_MIXED_TRIO: _ClassVar[Outcome]
    OUTCOME_SUITED_TRIO: _ClassVar[Outcome]
    OUTCOME_SPADE_TRIO: _ClassVar[Outcome]
HOLE_CARD_UNSPECIFIED: HoleCard
HOLE_CARD_PEEK: HoleCard
HOLE_CARD_NONE: HoleCard
HOLE_CARD_SHOWN: HoleCard
BOTH_BUST_UNSPECIFIED: BothBust
BOTH_BUST_LOSE: BothBust
BOTH_BUST_PUSH: BothBust
DOUBLE_UNSPECIFIED: Double
DOUBLE_ANY: Double
DOUBLE_NONE: Double
DOUBLE_9_TO_11: Double
DOUBLE_10_TO_11: Double
DOUBLE_8_TO_11: Double
DOUBLE_CARDS_UNSPECIFIED: DoubleCards
DOUBLE_CARDS_TWO: DoubleCards
DOUBLE_CARDS_ANY: DoubleCards
DEALER22_UNSPECIFIED: Dealer22
DEALER22_BUST: Dealer22
DEALER22_PUSH: Dealer22
DOUBLE_THEN_UNSPECIFIED: DoubleThen
DOUBLE_THEN_ONE_CARD: DoubleThen
DOUBLE_THEN_PLAY_ON: DoubleThen
SURRENDER_UNSPECIFIED: Surrender
SURRENDER_NONE: Surrender
SURRENDER_LATE: Surrender
SURRENDER_EARLY: Surrender
SURRENDER_EARLY_TEN: Surrender
PACK_UNSPECIFIED: Pack
PACK_STANDARD: Pack
PACK_SPANISH: Pack
TIES_UNSPECIFIED: Ties
TIES_PUSH: Ties
TIES_LOSE: Ties
BONUSES_UNSPECIFIED: Bonuses
BONUSES_NONE: Bonuses
BONUSES_SPANISH: Bonuses
FREE_DOUBLE_UNSPECIFIED: FreeDouble
FREE_DOUBLE_NONE: FreeDouble
FREE_DOUBLE_9_TO_11: FreeDouble
FREE_SPLIT_UNSPECIFIED: FreeSplit
FREE_SPLIT_NONE: FreeSplit
FREE_SPLIT_NOT_TENS: FreeSplit
ACTION_UNSPECIFIED: Action
ACTION_HIT: Action
ACTION_STAND: Action
ACTION_DOUBLE: Action
ACTION_SPLIT: Action
ACTION_SURRENDER: Action
ACTION_CONTINUE: Action
ACTION_INSURE: Action
ACTION_DECLINE: Action
ACTION_RESCUE: Action
OUTCOME_UNSPECIFIED: Outcome
OUTCOME_NATURAL: Outcome
OUTCOME_HIGHER: Outcome
OUTCOME_DEALER_BUST: Outcome
OUTCOME_PUSH: Outcome
OUTCOME_BOTH_BUST: Outcome
OUTCOME_LOWER: Outcome
OUTCOME_BUST: Outcome
OUTCOME_DEALER_NATURAL: Outcome
OUTCOME_SURRENDERED: Outcome
OUTCOME_CHARLIE: Outcome
OUTCOME_DEALER_22: Outcome
OUTCOME_ORIGINAL_BET: Outcome
OUTCOME_RETURNED: Outcome
OUTCOME_TIE_LOST: Outcome
OUTCOME_TWENTY_ONE: Outcome
OUTCOME_RESCUED: Outcome
OUTCOME_FIVE_CARDS: Outcome
OUTCOME_SIX_CARDS: Outcome
OUTCOME_SEVEN_CARDS: Outcome
OUTCOME_MIXED_TRIO: Outcome
OUTCOME_SUITED_TRIO: Outcome
OUTCOME_SPADE_TRIO: Outcome

class Rules(_message.Message):
    __slots__ = ("preset", "decks", "penetration", "dealer_hits_soft_17", "dealer_max_draws", "hole_card", "naturals", "natural_pays_pct", "aces_low", "both_bust", "double", "double_then", "double_after_split", "max_hands", "resplit_aces", "hit_split_aces", "surrender", "insurance", "min_bet_cents", "max_bet_cents", "bankroll_cents", "goal_cents", "name", "revision", "original_bets_only", "double_cards", "charlie", "dealer_22", "side_bets", "side_min_bet_cents", "side_max_bet_cents", "pack", "ties", "natural_always_wins", "player_21_wins", "bonuses", "free_double", "free_split", "rescue", "double_split_aces")
    PRESET_FIELD_NUMBER: _ClassVar[int]
    DECKS_FIELD_NUMBER: _ClassVar[int]
    PENETRATION_FIELD_NUMBER: _ClassVar[int]
    DEALER_HITS_SOFT_17_FIELD_NUMBER: _ClassVar[int]
    DEALER_MAX_DRAWS_FIELD_NUMBER: _ClassVar[int]
    HOLE_CARD_FIELD_NUMBER: _ClassVar[int]
    NATURALS_FIELD_NUMBER: _ClassVar[int]
    NATURAL_PAYS_PCT_FIELD_NUMBER: _ClassVar[int]
    ACES_LOW_FIELD_NUMBER: _ClassVar[int]
    BOTH_BUST_FIELD_NUMBER: _ClassVar[int]
    DOUBLE_FIELD_NUMBER: _ClassVar[int]
    DOUBLE_THEN_FIELD_NUMBER: _ClassVar[int]
    DOUBLE_AFTER_SPLIT_FIELD_NUMBER: _ClassVar[int]
    MAX_HANDS_FIELD_NUMBER: _ClassVar[int]
    RESPLIT_ACES_FIELD_NUMBER: _ClassVar[int]
    HIT_SPLIT_ACES_FIELD_NUMBER: _ClassVar[int]
    SURRENDER_FIELD_NUMBER: _ClassVar[int]
    INSURANCE_FIELD_NUMBER: _ClassVar[int]
    MIN_BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    MAX_BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    BANKROLL_CENTS_FIELD_NUMBER: _ClassVar[int]
    GOAL_CENTS_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    ORIGINAL_BETS_ONLY_FIELD_NUMBER: _ClassVar[int]
    DOUBLE_CARDS_FIELD_NUMBER: _ClassVar[int]
    CHARLIE_FIELD_NUMBER: _ClassVar[int]
    DEALER_22_FIELD_NUMBER: _ClassVar[int]
    SIDE_BETS_FIELD_NUMBER: _ClassVar[int]
    SIDE_MIN_BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    SIDE_MAX_BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    PACK_FIELD_NUMBER: _ClassVar[int]
    TIES_FIELD_NUMBER: _ClassVar[int]
    NATURAL_ALWAYS_WINS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_21_WINS_FIELD_NUMBER: _ClassVar[int]
    BONUSES_FIELD_NUMBER: _ClassVar[int]
    FREE_DOUBLE_FIELD_NUMBER: _ClassVar[int]
    FREE_SPLIT_FIELD_NUMBER: _ClassVar[int]
    RESCUE_FIELD_NUMBER: _ClassVar[int]
    DOUBLE_SPLIT_ACES_FIELD_NUMBER: _ClassVar[int]
    preset: str
    decks: int
    penetration: float
    dealer_hits_soft_17: bool
    dealer_max_draws: int
    hole_card: HoleCard
    naturals: bool
    natural_pays_pct: int
    aces_low: bool
    both_bust: BothBust
    double: Double
    double_then: DoubleThen
    double_after_split: bool
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    surrender: Surrender
    insurance: bool
    min_bet_cents: int
    max_bet_cents: int
    bankroll_cents: int
    goal_cents: int
    name: str
    revision: int
    original_bets_only: bool
    double_cards: DoubleCards
    charlie: int
    dealer_22: Dealer22
    side_bets: _containers.RepeatedCompositeFieldContainer[_side_pb2.PayTable]
    side_min_bet_cents: int
    side_max_bet_cents: int
    pack: Pack
    ties: Ties
    natural_always_wins: bool
    player_21_wins: bool
    bonuses: Bonuses
    free_double: FreeDouble
    free_split: FreeSplit
    rescue: bool
    double_split_aces: bool
    def __init__(self, preset: _Optional[str] = ..., decks: _Optional[int] = ..., penetration: _Optional[float] = ..., dealer_hits_soft_17: _Optional[bool] = ..., dealer_max_draws: _Optional[int] = ..., hole_card: _Optional[_Union[HoleCard, str]] = ..., naturals: _Optional[bool] = ..., natural_pays_pct: _Optional[int] = ..., aces_low: _Optional[bool] = ..., both_bust: _Optional[_Union[BothBust, str]] = ..., double: _Optional[_Union[Double, str]] = ..., double_then: _Optional[_Union[DoubleThen, str]] = ..., double_after_split: _Optional[bool] = ..., max_hands: _Optional[int] = ..., resplit_aces: _Optional[bool] = ..., hit_split_aces: _Optional[bool] = ..., surrender: _Optional[_Union[Surrender, str]] = ..., insurance: _Optional[bool] = ..., min_bet_cents: _Optional[int] = ..., max_bet_cents: _Optional[int] = ..., bankroll_cents: _Optional[int] = ..., goal_cents: _Optional[int] = ..., name: _Optional[str] = ..., revision: _Optional[int] = ..., original_bets_only: _Optional[bool] = ..., double_cards: _Optional[_Union[DoubleCards, str]] = ..., charlie: _Optional[int] = ..., dealer_22: _Optional[_Union[Dealer22, str]] = ..., side_bets: _Optional[_Iterable[_Union[_side_pb2.PayTable, _Mapping]]] = ..., side_min_bet_cents: _Optional[int] = ..., side_max_bet_cents: _Optional[int] = ..., pack: _Optional[_Union[Pack, str]] = ..., ties: _Optional[_Union[Ties, str]] = ..., natural_always_wins: _Optional[bool] = ..., player_21_wins: _Optional[bool] = ..., bonuses: _Optional[_Union[Bonuses, str]] = ..., free_double: _Optional[_Union[FreeDouble, str]] = ..., free_split: _Optional[_Union[FreeSplit, str]] = ..., rescue: _Optional[bool] = ..., double_split_aces: _Optional[bool] = ...) -> None: ...

class Question(_message.Message):
    __slots__ = ("actions", "cards", "total", "soft", "upcard", "hand", "hands", "doubled", "bet_cents", "hole", "free_actions", "free_bet", "free_double")
    ACTIONS_FIELD_NUMBER: _ClassVar[int]
    CARDS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    SOFT_FIELD_NUMBER: _ClassVar[int]
    UPCARD_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    DOUBLED_FIELD_NUMBER: _ClassVar[int]
    BET_CENTS_FIELD_NUMBER: _ClassVar[int]
    HOLE_FIELD_NUMBER: _ClassVar[int]
    FREE_ACTIONS_FIELD_NUMBER: _ClassVar[int]
    FREE_BET_FIELD_NUMBER: _ClassVar[int]
    FREE_DOUBLE_FIELD_NUMBER: _ClassVar[int]
    actions: _containers.RepeatedScalarFieldContainer[Action]
    cards: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    total: int
    soft: bool
    upcard: _cards_pb2.Card
    hand: int
    hands: int
    doubled: bool
    bet_cents: int
    hole: _cards_pb2.Card
    free_actions: _containers.RepeatedScalarFieldContainer[Action]
    free_bet: bool
    free_double: bool
    def __init__(self, actions: _Optional[_Iterable[_Union[Action, str]]] = ..., cards: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ..., total: _Optional[int] = ..., soft: _Optional[bool] = ..., upcard: _Optional[_Union[_cards_pb2.Card, str]] = ..., hand: _Optional[int] = ..., hands: _Optional[int] = ..., doubled: _Optional[bool] = ..., bet_cents: _Optional[int] = ..., hole: _Optional[_Union[_cards_pb2.Card, str]] = ..., free_actions: _Optional[_Iterable[_Union[Action, str]]] = ..., free_bet: _Optional[bool] = ..., free_double: _Optional[bool] = ...) -> None: ...

class Move(_message.Message):
    __slots__ = ("action",)
    ACTION_FIELD_NUMBER: _ClassVar[int]
    action: Action
    def __init__(self, action: _Optional[_Union[Action, str]] = ...) -> None: ...

class Steps(_message.Message):
    __slots__ = ("steps",)
    STEPS_FIELD_NUMBER: _ClassVar[int]
    steps: _containers.RepeatedCompositeFieldContainer[Step]
    def __init__(self, steps: _Optional[_Iterable[_Union[Step, _Mapping]]] = ...) -> None: ...

class Step(_message.Message):
    __slots__ = ("kind", "position", "hand", "card", "total", "soft", "action", "outcome", "amount_cents", "side_bet", "prizes", "free_cents")
    class Kind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
        __slots__ = ()
        KIND_UNSPECIFIED: _ClassVar[Step.Kind]
        KIND_CARD: _ClassVar[Step.Kind]
        KIND_DEALER_CARD: _ClassVar[Step.Kind]
        KIND_HOLE_DEALT: _ClassVar[Step.Kind]
        KIND_PEEKED: _ClassVar[Step.Kind]
        KIND_HOLE_SHOWN: _ClassVar[Step.Kind]
        KIND_ACTED: _ClassVar[Step.Kind]
        KIND_HAND_SETTLED: _ClassVar[Step.Kind]
        KIND_INSURANCE_SETTLED: _ClassVar[Step.Kind]
        KIND_DISCARDS_SHUFFLED: _ClassVar[Step.Kind]
        KIND_PACK_OPENED: _ClassVar[Step.Kind]
        KIND_SIDE_BET_SETTLED: _ClassVar[Step.Kind]
    KIND_UNSPECIFIED: Step.Kind
    KIND_CARD: Step.Kind
    KIND_DEALER_CARD: Step.Kind
    KIND_HOLE_DEALT: Step.Kind
    KIND_PEEKED: Step.Kind
    KIND_HOLE_SHOWN: Step.Kind
    KIND_ACTED: Step.Kind
    KIND_HAND_SETTLED: Step.Kind
    KIND_INSURANCE_SETTLED: Step.Kind
    KIND_DISCARDS_SHUFFLED: Step.Kind
    KIND_PACK_OPENED: Step.Kind
    KIND_SIDE_BET_SETTLED: Step.Kind
    KIND_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    HAND_FIELD_NUMBER: _ClassVar[int]
    CARD_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    SOFT_FIELD_NUMBER: _ClassVar[int]
    ACTION_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    SIDE_BET_FIELD_NUMBER: _ClassVar[int]
    PRIZES_FIELD_NUMBER: _ClassVar[int]
    FREE_CENTS_FIELD_NUMBER: _ClassVar[int]
    kind: Step.Kind
    position: int
    hand: int
    card: _cards_pb2.Card
    total: int
    soft: bool
    action: Action
    outcome: Outcome
    amount_cents: int
    side_bet: str
    prizes: _containers.RepeatedScalarFieldContainer[_side_pb2.Prize]
    free_cents: int
    def __init__(self, kind: _Optional[_Union[Step.Kind, str]] = ..., position: _Optional[int] = ..., hand: _Optional[int] = ..., card: _Optional[_Union[_cards_pb2.Card, str]] = ..., total: _Optional[int] = ..., soft: _Optional[bool] = ..., action: _Optional[_Union[Action, str]] = ..., outcome: _Optional[_Union[Outcome, str]] = ..., amount_cents: _Optional[int] = ..., side_bet: _Optional[str] = ..., prizes: _Optional[_Iterable[_Union[_side_pb2.Prize, str]]] = ..., free_cents: _Optional[int] = ...) -> None: ...

class View(_message.Message):
    __slots__ = ("dealer", "spots", "active_hand", "cards_left")
    DEALER_FIELD_NUMBER: _ClassVar[int]
    SPOTS_FIELD_NUMBER: _ClassVar[int]
    ACTIVE_HAND_FIELD_NUMBER: _ClassVar[int]
    CARDS_LEFT_FIELD_NUMBER: _ClassVar[int]
    dealer: Hand
    spots: _containers.RepeatedCompositeFieldContainer[Spot]
    active_hand: int
    cards_left: int
    def __init__(self, dealer: _Optional[_Union[Hand, _Mapping]] = ..., spots: _Optional[_Iterable[_Union[Spot, _Mapping]]] = ..., active_hand: _Optional[int] = ..., cards_left: _Optional[int] = ...) -> None: ...

class Spot(_message.Message):
    __slots__ = ("position", "hands", "insurance_cents", "insurance_payout_cents", "side_bets")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    HANDS_FIELD_NUMBER: _ClassVar[int]
    INSURANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    INSURANCE_PAYOUT_CENTS_FIELD_NUMBER: _ClassVar[int]
    SIDE_BETS_FIELD_NUMBER: _ClassVar[int]
    position: int
    hands: _containers.RepeatedCompositeFieldContainer[Hand]
    insurance_cents: int
    insurance_payout_cents: int
    side_bets: _containers.RepeatedCompositeFieldContainer[_side_pb2.SideBet]
    def __init__(self, position: _Optional[int] = ..., hands: _Optional[_Iterable[_Union[Hand, _Mapping]]] = ..., insurance_cents: _Optional[int] = ..., insurance_payout_cents: _Optional[int] = ..., side_bets: _Optional[_Iterable[_Union[_side_pb2.SideBet, _Mapping]]] = ...) -> None: ...

class Hand(_message.Message):
    __slots__ = ("cards", "total", "soft", "stake_cents", "doubled", "outcome", "payout_cents", "free_cents", "surrendered")
    CARDS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    SOFT_FIELD_NUMBER: _ClassVar[int]
    STAKE_CENTS_FIELD_NUMBER: _ClassVar[int]
    DOUBLED_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    PAYOUT_CENTS_FIELD_NUMBER: _ClassVar[int]
    FREE_CENTS_FIELD_NUMBER: _ClassVar[int]
    SURRENDERED_FIELD_NUMBER: _ClassVar[int]
    cards: _containers.RepeatedScalarFieldContainer[_cards_pb2.Card]
    total: int
    soft: bool
    stake_cents: int
    doubled: bool
    outcome: Outcome
    payout_cents: int
    free_cents: int
    surrendered: bool
    def __init__(self, cards: _Optional[_Iterable[_Union[_cards_pb2.Card, str]]] = ..., total: _Optional[int] = ..., soft: _Optional[bool] = ..., stake_cents: _Optional[int] = ..., doubled: _Optional[bool] = ..., outcome: _Optional[_Union[Outcome, str]] = ..., payout_cents: _Optional[int] = ..., free_cents: _Optional[int] = ..., surrendered: _Optional[bool] = ...) -> None: ...
