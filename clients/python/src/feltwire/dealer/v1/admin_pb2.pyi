from feltwire.dealer.v1 import dealer_pb2 as _dealer_pb2
from feltwire.dealer.v1 import host_pb2 as _host_pb2
from feltwire.dealer.v1 import table_pb2 as _table_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class FindPlayersRequest(_message.Message):
    __slots__ = ("query",)
    QUERY_FIELD_NUMBER: _ClassVar[int]
    query: str
    def __init__(self, query: _Optional[str] = ...) -> None: ...

class FindPlayersResponse(_message.Message):
    __slots__ = ("players",)
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    players: _containers.RepeatedCompositeFieldContainer[_dealer_pb2.Player]
    def __init__(self, players: _Optional[_Iterable[_Union[_dealer_pb2.Player, _Mapping]]] = ...) -> None: ...

class GrantChipsRequest(_message.Message):
    __slots__ = ("player_id", "amount_cents", "grant_id")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    GRANT_ID_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    amount_cents: int
    grant_id: bytes
    def __init__(self, player_id: _Optional[str] = ..., amount_cents: _Optional[int] = ..., grant_id: _Optional[bytes] = ...) -> None: ...

class GrantChipsResponse(_message.Message):
    __slots__ = ("balance_cents",)
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    balance_cents: int
    def __init__(self, balance_cents: _Optional[int] = ...) -> None: ...

class ResetTokenRequest(_message.Message):
    __slots__ = ("player_id",)
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    def __init__(self, player_id: _Optional[str] = ...) -> None: ...

class ResetTokenResponse(_message.Message):
    __slots__ = ("token",)
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    token: str
    def __init__(self, token: _Optional[str] = ...) -> None: ...

class SetBannedRequest(_message.Message):
    __slots__ = ("player_id", "banned")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    BANNED_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    banned: bool
    def __init__(self, player_id: _Optional[str] = ..., banned: _Optional[bool] = ...) -> None: ...

class SetBannedResponse(_message.Message):
    __slots__ = ("invite", "matches")
    INVITE_FIELD_NUMBER: _ClassVar[int]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    invite: str
    matches: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, invite: _Optional[str] = ..., matches: _Optional[_Iterable[str]] = ...) -> None: ...

class IssueAppTokenRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class IssueAppTokenResponse(_message.Message):
    __slots__ = ("token",)
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    token: str
    def __init__(self, token: _Optional[str] = ...) -> None: ...

class ListStoppedTablesRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ListStoppedTablesResponse(_message.Message):
    __slots__ = ("tables",)
    TABLES_FIELD_NUMBER: _ClassVar[int]
    tables: _containers.RepeatedCompositeFieldContainer[StoppedTable]
    def __init__(self, tables: _Optional[_Iterable[_Union[StoppedTable, _Mapping]]] = ...) -> None: ...

class StoppedTable(_message.Message):
    __slots__ = ("table", "key", "cause")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    CAUSE_FIELD_NUMBER: _ClassVar[int]
    table: _table_pb2.Table
    key: str
    cause: str
    def __init__(self, table: _Optional[_Union[_table_pb2.Table, _Mapping]] = ..., key: _Optional[str] = ..., cause: _Optional[str] = ...) -> None: ...

class AddHouseBotRequest(_message.Message):
    __slots__ = ("league", "player_id")
    LEAGUE_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    league: str
    player_id: str
    def __init__(self, league: _Optional[str] = ..., player_id: _Optional[str] = ...) -> None: ...

class AddHouseBotResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
