import datetime

from feltwire.blackjack.v1 import advice_pb2 as _advice_pb2
from feltwire.blackjack.v1 import blackjack_pb2 as _blackjack_pb2
from feltwire.dealer.v1 import table_pb2 as _table_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetStatsRequest(_message.Message):
    __slots__ = ("player_id",)
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    def __init__(self, player_id: _Optional[str] = ...) -> None: ...

class GetStatsResponse(_message.Message):
    __slots__ = ("stats",)
    STATS_FIELD_NUMBER: _ClassVar[int]
    stats: Stats
    def __init__(self, stats: _Optional[_Union[Stats, _Mapping]] = ...) -> None: ...

class Stats(_message.Message):
    __slots__ = ("rounds", "net_cents", "streak", "longest_win_streak", "longest_loss_streak", "grading", "habits", "games", "boards")
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    NET_CENTS_FIELD_NUMBER: _ClassVar[int]
    STREAK_FIELD_NUMBER: _ClassVar[int]
    LONGEST_WIN_STREAK_FIELD_NUMBER: _ClassVar[int]
    LONGEST_LOSS_STREAK_FIELD_NUMBER: _ClassVar[int]
    GRADING_FIELD_NUMBER: _ClassVar[int]
    HABITS_FIELD_NUMBER: _ClassVar[int]
    GAMES_FIELD_NUMBER: _ClassVar[int]
    BOARDS_FIELD_NUMBER: _ClassVar[int]
    rounds: int
    net_cents: int
    streak: int
    longest_win_streak: int
    longest_loss_streak: int
    grading: Grading
    habits: _containers.RepeatedCompositeFieldContainer[Habit]
    games: _containers.RepeatedCompositeFieldContainer[GameRecord]
    boards: _containers.RepeatedCompositeFieldContainer[_table_pb2.Rules]
    def __init__(self, rounds: _Optional[int] = ..., net_cents: _Optional[int] = ..., streak: _Optional[int] = ..., longest_win_streak: _Optional[int] = ..., longest_loss_streak: _Optional[int] = ..., grading: _Optional[_Union[Grading, _Mapping]] = ..., habits: _Optional[_Iterable[_Union[Habit, _Mapping]]] = ..., games: _Optional[_Iterable[_Union[GameRecord, _Mapping]]] = ..., boards: _Optional[_Iterable[_Union[_table_pb2.Rules, _Mapping]]] = ...) -> None: ...

class Grading(_message.Message):
    __slots__ = ("rounds", "decisions", "mistakes", "net_bets", "expected_bets", "lost_bets", "luck_bets")
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    DECISIONS_FIELD_NUMBER: _ClassVar[int]
    MISTAKES_FIELD_NUMBER: _ClassVar[int]
    NET_BETS_FIELD_NUMBER: _ClassVar[int]
    EXPECTED_BETS_FIELD_NUMBER: _ClassVar[int]
    LOST_BETS_FIELD_NUMBER: _ClassVar[int]
    LUCK_BETS_FIELD_NUMBER: _ClassVar[int]
    rounds: int
    decisions: int
    mistakes: int
    net_bets: float
    expected_bets: float
    lost_bets: float
    luck_bets: float
    def __init__(self, rounds: _Optional[int] = ..., decisions: _Optional[int] = ..., mistakes: _Optional[int] = ..., net_bets: _Optional[float] = ..., expected_bets: _Optional[float] = ..., lost_bets: _Optional[float] = ..., luck_bets: _Optional[float] = ...) -> None: ...

class Habit(_message.Message):
    __slots__ = ("rules", "mistake")
    RULES_FIELD_NUMBER: _ClassVar[int]
    MISTAKE_FIELD_NUMBER: _ClassVar[int]
    rules: _blackjack_pb2.Rules
    mistake: _advice_pb2.Mistake
    def __init__(self, rules: _Optional[_Union[_blackjack_pb2.Rules, _Mapping]] = ..., mistake: _Optional[_Union[_advice_pb2.Mistake, _Mapping]] = ...) -> None: ...

class GameRecord(_message.Message):
    __slots__ = ("game", "rounds", "net_cents", "bests")
    GAME_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    NET_CENTS_FIELD_NUMBER: _ClassVar[int]
    BESTS_FIELD_NUMBER: _ClassVar[int]
    game: str
    rounds: int
    net_cents: int
    bests: _containers.RepeatedCompositeFieldContainer[Best]
    def __init__(self, game: _Optional[str] = ..., rounds: _Optional[int] = ..., net_cents: _Optional[int] = ..., bests: _Optional[_Iterable[_Union[Best, _Mapping]]] = ...) -> None: ...

class Best(_message.Message):
    __slots__ = ("name", "value", "set_at")
    NAME_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    SET_AT_FIELD_NUMBER: _ClassVar[int]
    name: str
    value: int
    set_at: _timestamp_pb2.Timestamp
    def __init__(self, name: _Optional[str] = ..., value: _Optional[int] = ..., set_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class GetBoardRequest(_message.Message):
    __slots__ = ("rules", "all_time", "ago", "bots", "limit", "player_id")
    RULES_FIELD_NUMBER: _ClassVar[int]
    ALL_TIME_FIELD_NUMBER: _ClassVar[int]
    AGO_FIELD_NUMBER: _ClassVar[int]
    BOTS_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    rules: _table_pb2.Rules
    all_time: bool
    ago: int
    bots: bool
    limit: int
    player_id: str
    def __init__(self, rules: _Optional[_Union[_table_pb2.Rules, _Mapping]] = ..., all_time: _Optional[bool] = ..., ago: _Optional[int] = ..., bots: _Optional[bool] = ..., limit: _Optional[int] = ..., player_id: _Optional[str] = ...) -> None: ...

class GetBoardResponse(_message.Message):
    __slots__ = ("period", "measure", "min_rounds", "standings", "own", "lower_is_better")
    PERIOD_FIELD_NUMBER: _ClassVar[int]
    MEASURE_FIELD_NUMBER: _ClassVar[int]
    MIN_ROUNDS_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    OWN_FIELD_NUMBER: _ClassVar[int]
    LOWER_IS_BETTER_FIELD_NUMBER: _ClassVar[int]
    period: str
    measure: str
    min_rounds: int
    standings: _containers.RepeatedCompositeFieldContainer[Standing]
    own: Standing
    lower_is_better: bool
    def __init__(self, period: _Optional[str] = ..., measure: _Optional[str] = ..., min_rounds: _Optional[int] = ..., standings: _Optional[_Iterable[_Union[Standing, _Mapping]]] = ..., own: _Optional[_Union[Standing, _Mapping]] = ..., lower_is_better: _Optional[bool] = ...) -> None: ...

class Standing(_message.Message):
    __slots__ = ("rank", "name", "tag", "rounds", "score", "user_id")
    RANK_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    USER_ID_FIELD_NUMBER: _ClassVar[int]
    rank: int
    name: str
    tag: str
    rounds: int
    score: float
    user_id: str
    def __init__(self, rank: _Optional[int] = ..., name: _Optional[str] = ..., tag: _Optional[str] = ..., rounds: _Optional[int] = ..., score: _Optional[float] = ..., user_id: _Optional[str] = ...) -> None: ...
