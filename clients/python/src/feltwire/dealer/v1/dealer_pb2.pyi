from feltwire.blackjack.v1 import advice_pb2 as _advice_pb2
from feltwire.blackjack.v1 import blackjack_pb2 as _blackjack_pb2
from feltwire.cards.v1 import cards_pb2 as _cards_pb2
from feltwire.dealer.v1 import act_pb2 as _act_pb2
from feltwire.dealer.v1 import app_pb2 as _app_pb2
from feltwire.dealer.v1 import coach_pb2 as _coach_pb2
from feltwire.dealer.v1 import command_pb2 as _command_pb2
from feltwire.dealer.v1 import company_pb2 as _company_pb2
from feltwire.dealer.v1 import drill_pb2 as _drill_pb2
from feltwire.dealer.v1 import event_pb2 as _event_pb2
from feltwire.dealer.v1 import identity_pb2 as _identity_pb2
from feltwire.dealer.v1 import league_pb2 as _league_pb2
from feltwire.dealer.v1 import match_pb2 as _match_pb2
from feltwire.dealer.v1 import records_pb2 as _records_pb2
from feltwire.dealer.v1 import table_pb2 as _table_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetInfoRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetInfoResponse(_message.Message):
    __slots__ = ("id", "version", "invite_needed")
    ID_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    INVITE_NEEDED_FIELD_NUMBER: _ClassVar[int]
    id: str
    version: str
    invite_needed: bool
    def __init__(self, id: _Optional[str] = ..., version: _Optional[str] = ..., invite_needed: _Optional[bool] = ...) -> None: ...

class Player(_message.Message):
    __slots__ = ("id", "name", "refills", "tag", "user_id")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    REFILLS_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    USER_ID_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    refills: int
    tag: str
    user_id: str
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., refills: _Optional[int] = ..., tag: _Optional[str] = ..., user_id: _Optional[str] = ...) -> None: ...

class RegisterRequest(_message.Message):
    __slots__ = ("name", "token", "invite")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    INVITE_FIELD_NUMBER: _ClassVar[int]
    name: str
    token: str
    invite: str
    def __init__(self, name: _Optional[str] = ..., token: _Optional[str] = ..., invite: _Optional[str] = ...) -> None: ...

class RegisterResponse(_message.Message):
    __slots__ = ("player", "token")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    player: Player
    token: str
    def __init__(self, player: _Optional[_Union[Player, _Mapping]] = ..., token: _Optional[str] = ...) -> None: ...

class EnsurePlayerRequest(_message.Message):
    __slots__ = ("user_id", "name")
    USER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    user_id: str
    name: str
    def __init__(self, user_id: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...

class EnsurePlayerResponse(_message.Message):
    __slots__ = ("player",)
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    player: Player
    def __init__(self, player: _Optional[_Union[Player, _Mapping]] = ...) -> None: ...

class GetPlayerRequest(_message.Message):
    __slots__ = ("player_id",)
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    def __init__(self, player_id: _Optional[str] = ...) -> None: ...

class GetPlayerResponse(_message.Message):
    __slots__ = ("player", "balance_cents")
    PLAYER_FIELD_NUMBER: _ClassVar[int]
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    player: Player
    balance_cents: int
    def __init__(self, player: _Optional[_Union[Player, _Mapping]] = ..., balance_cents: _Optional[int] = ...) -> None: ...

class PlayRequest(_message.Message):
    __slots__ = ("commands",)
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    commands: _containers.RepeatedCompositeFieldContainer[_command_pb2.Command]
    def __init__(self, commands: _Optional[_Iterable[_Union[_command_pb2.Command, _Mapping]]] = ...) -> None: ...

class PlayResponse(_message.Message):
    __slots__ = ("events",)
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    def __init__(self, events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ...) -> None: ...

class WatchRequest(_message.Message):
    __slots__ = ("table", "match", "heat")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    HEAT_FIELD_NUMBER: _ClassVar[int]
    table: str
    match: str
    heat: int
    def __init__(self, table: _Optional[str] = ..., match: _Optional[str] = ..., heat: _Optional[int] = ...) -> None: ...

class WatchResponse(_message.Message):
    __slots__ = ("events",)
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    def __init__(self, events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ...) -> None: ...

class CreateTableRequest(_message.Message):
    __slots__ = ("name", "settings")
    NAME_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    name: str
    settings: _table_pb2.Settings
    def __init__(self, name: _Optional[str] = ..., settings: _Optional[_Union[_table_pb2.Settings, _Mapping]] = ...) -> None: ...

class CreateTableResponse(_message.Message):
    __slots__ = ("table",)
    TABLE_FIELD_NUMBER: _ClassVar[int]
    table: _table_pb2.Table
    def __init__(self, table: _Optional[_Union[_table_pb2.Table, _Mapping]] = ...) -> None: ...

class CloseTableRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class CloseTableResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListTablesRequest(_message.Message):
    __slots__ = ("page_size", "page_token")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListTablesResponse(_message.Message):
    __slots__ = ("tables", "next_page_token")
    TABLES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    tables: _containers.RepeatedCompositeFieldContainer[_table_pb2.Table]
    next_page_token: str
    def __init__(self, tables: _Optional[_Iterable[_Union[_table_pb2.Table, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class ListRoundsRequest(_message.Message):
    __slots__ = ("player_id", "page_size", "page_token", "match")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    page_size: int
    page_token: str
    match: str
    def __init__(self, player_id: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ..., match: _Optional[str] = ...) -> None: ...

class ListRoundsResponse(_message.Message):
    __slots__ = ("rounds", "next_page_token")
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    rounds: _containers.RepeatedCompositeFieldContainer[_table_pb2.Round]
    next_page_token: str
    def __init__(self, rounds: _Optional[_Iterable[_Union[_table_pb2.Round, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetShoesRequest(_message.Message):
    __slots__ = ("ids", "player_id")
    IDS_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    ids: _containers.RepeatedScalarFieldContainer[bytes]
    player_id: str
    def __init__(self, ids: _Optional[_Iterable[bytes]] = ..., player_id: _Optional[str] = ...) -> None: ...

class GetShoesResponse(_message.Message):
    __slots__ = ("shoes",)
    SHOES_FIELD_NUMBER: _ClassVar[int]
    shoes: _containers.RepeatedCompositeFieldContainer[_table_pb2.Shoe]
    def __init__(self, shoes: _Optional[_Iterable[_Union[_table_pb2.Shoe, _Mapping]]] = ...) -> None: ...

class AdviseRequest(_message.Message):
    __slots__ = ("table", "rules", "question", "seen")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    SEEN_FIELD_NUMBER: _ClassVar[int]
    table: str
    rules: _blackjack_pb2.Rules
    question: _blackjack_pb2.Question
    seen: _cards_pb2.Tally
    def __init__(self, table: _Optional[str] = ..., rules: _Optional[_Union[_blackjack_pb2.Rules, _Mapping]] = ..., question: _Optional[_Union[_blackjack_pb2.Question, _Mapping]] = ..., seen: _Optional[_Union[_cards_pb2.Tally, _Mapping]] = ...) -> None: ...

class AdviseResponse(_message.Message):
    __slots__ = ("advice",)
    ADVICE_FIELD_NUMBER: _ClassVar[int]
    advice: _advice_pb2.Advice
    def __init__(self, advice: _Optional[_Union[_advice_pb2.Advice, _Mapping]] = ...) -> None: ...

class Skill(_message.Message):
    __slots__ = ("rounds", "decisions", "mistakes", "lost_bets_per_100_rounds")
    ROUNDS_FIELD_NUMBER: _ClassVar[int]
    DECISIONS_FIELD_NUMBER: _ClassVar[int]
    MISTAKES_FIELD_NUMBER: _ClassVar[int]
    LOST_BETS_PER_100_ROUNDS_FIELD_NUMBER: _ClassVar[int]
    rounds: int
    decisions: int
    mistakes: int
    lost_bets_per_100_rounds: float
    def __init__(self, rounds: _Optional[int] = ..., decisions: _Optional[int] = ..., mistakes: _Optional[int] = ..., lost_bets_per_100_rounds: _Optional[float] = ...) -> None: ...

class GetSkillRequest(_message.Message):
    __slots__ = ("player_id", "rules")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    rules: _blackjack_pb2.Rules
    def __init__(self, player_id: _Optional[str] = ..., rules: _Optional[_Union[_blackjack_pb2.Rules, _Mapping]] = ...) -> None: ...

class GetSkillResponse(_message.Message):
    __slots__ = ("skill", "mistakes")
    SKILL_FIELD_NUMBER: _ClassVar[int]
    MISTAKES_FIELD_NUMBER: _ClassVar[int]
    skill: Skill
    mistakes: _containers.RepeatedCompositeFieldContainer[_advice_pb2.Mistake]
    def __init__(self, skill: _Optional[_Union[Skill, _Mapping]] = ..., mistakes: _Optional[_Iterable[_Union[_advice_pb2.Mistake, _Mapping]]] = ...) -> None: ...

class ListLeadersRequest(_message.Message):
    __slots__ = ("rules", "page_size", "page_token")
    RULES_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    rules: _blackjack_pb2.Rules
    page_size: int
    page_token: str
    def __init__(self, rules: _Optional[_Union[_blackjack_pb2.Rules, _Mapping]] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListLeadersResponse(_message.Message):
    __slots__ = ("leaders", "next_page_token")
    LEADERS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    leaders: _containers.RepeatedCompositeFieldContainer[Leader]
    next_page_token: str
    def __init__(self, leaders: _Optional[_Iterable[_Union[Leader, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class Leader(_message.Message):
    __slots__ = ("rank", "name", "skill", "user_id")
    RANK_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    SKILL_FIELD_NUMBER: _ClassVar[int]
    USER_ID_FIELD_NUMBER: _ClassVar[int]
    rank: int
    name: str
    skill: Skill
    user_id: str
    def __init__(self, rank: _Optional[int] = ..., name: _Optional[str] = ..., skill: _Optional[_Union[Skill, _Mapping]] = ..., user_id: _Optional[str] = ...) -> None: ...
