import datetime

from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PlayerOrder(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PLAYER_ORDER_UNSPECIFIED: _ClassVar[PlayerOrder]
    PLAYER_ORDER_BALANCE: _ClassVar[PlayerOrder]
    PLAYER_ORDER_WINNINGS: _ClassVar[PlayerOrder]

class ChangeKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    CHANGE_KIND_UNSPECIFIED: _ClassVar[ChangeKind]
    CHANGE_KIND_STARTING_CHIPS: _ClassVar[ChangeKind]
    CHANGE_KIND_GRANT: _ClassVar[ChangeKind]
    CHANGE_KIND_CHARGE: _ClassVar[ChangeKind]
    CHANGE_KIND_STAKE: _ClassVar[ChangeKind]
    CHANGE_KIND_PAYOUT: _ClassVar[ChangeKind]
    CHANGE_KIND_REFILL: _ClassVar[ChangeKind]
    CHANGE_KIND_BUY_IN: _ClassVar[ChangeKind]
    CHANGE_KIND_PRIZE: _ClassVar[ChangeKind]
    CHANGE_KIND_REFUND: _ClassVar[ChangeKind]
PLAYER_ORDER_UNSPECIFIED: PlayerOrder
PLAYER_ORDER_BALANCE: PlayerOrder
PLAYER_ORDER_WINNINGS: PlayerOrder
CHANGE_KIND_UNSPECIFIED: ChangeKind
CHANGE_KIND_STARTING_CHIPS: ChangeKind
CHANGE_KIND_GRANT: ChangeKind
CHANGE_KIND_CHARGE: ChangeKind
CHANGE_KIND_STAKE: ChangeKind
CHANGE_KIND_PAYOUT: ChangeKind
CHANGE_KIND_REFILL: ChangeKind
CHANGE_KIND_BUY_IN: ChangeKind
CHANGE_KIND_PRIZE: ChangeKind
CHANGE_KIND_REFUND: ChangeKind

class GrantRequest(_message.Message):
    __slots__ = ("player_id", "amount_cents", "key")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    amount_cents: int
    key: str
    def __init__(self, player_id: _Optional[str] = ..., amount_cents: _Optional[int] = ..., key: _Optional[str] = ...) -> None: ...

class GrantResponse(_message.Message):
    __slots__ = ("balance_cents", "repeated", "amount_cents")
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    balance_cents: int
    repeated: bool
    amount_cents: int
    def __init__(self, balance_cents: _Optional[int] = ..., repeated: _Optional[bool] = ..., amount_cents: _Optional[int] = ...) -> None: ...

class ChargeRequest(_message.Message):
    __slots__ = ("player_id", "amount_cents", "key")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    amount_cents: int
    key: str
    def __init__(self, player_id: _Optional[str] = ..., amount_cents: _Optional[int] = ..., key: _Optional[str] = ...) -> None: ...

class ChargeResponse(_message.Message):
    __slots__ = ("balance_cents", "repeated", "amount_cents")
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    balance_cents: int
    repeated: bool
    amount_cents: int
    def __init__(self, balance_cents: _Optional[int] = ..., repeated: _Optional[bool] = ..., amount_cents: _Optional[int] = ...) -> None: ...

class ListPlayersRequest(_message.Message):
    __slots__ = ("order", "page_size", "page_token")
    ORDER_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    order: PlayerOrder
    page_size: int
    page_token: str
    def __init__(self, order: _Optional[_Union[PlayerOrder, str]] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListPlayersResponse(_message.Message):
    __slots__ = ("players", "next_page_token")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    players: _containers.RepeatedCompositeFieldContainer[AppPlayer]
    next_page_token: str
    def __init__(self, players: _Optional[_Iterable[_Union[AppPlayer, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class AppPlayer(_message.Message):
    __slots__ = ("player_id", "user_id", "name", "balance_cents", "winnings_cents")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    USER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    WINNINGS_CENTS_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    user_id: str
    name: str
    balance_cents: int
    winnings_cents: int
    def __init__(self, player_id: _Optional[str] = ..., user_id: _Optional[str] = ..., name: _Optional[str] = ..., balance_cents: _Optional[int] = ..., winnings_cents: _Optional[int] = ...) -> None: ...

class ListChangesRequest(_message.Message):
    __slots__ = ("cursor", "wait", "page_size")
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    WAIT_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    cursor: str
    wait: _duration_pb2.Duration
    page_size: int
    def __init__(self, cursor: _Optional[str] = ..., wait: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., page_size: _Optional[int] = ...) -> None: ...

class ListChangesResponse(_message.Message):
    __slots__ = ("changes", "cursor")
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    changes: _containers.RepeatedCompositeFieldContainer[Change]
    cursor: str
    def __init__(self, changes: _Optional[_Iterable[_Union[Change, _Mapping]]] = ..., cursor: _Optional[str] = ...) -> None: ...

class Change(_message.Message):
    __slots__ = ("player_id", "user_id", "kind", "amount_cents", "balance_cents", "changed_at", "key", "match", "table_id", "round")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    USER_ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    CHANGED_AT_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    TABLE_ID_FIELD_NUMBER: _ClassVar[int]
    ROUND_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    user_id: str
    kind: ChangeKind
    amount_cents: int
    balance_cents: int
    changed_at: _timestamp_pb2.Timestamp
    key: str
    match: str
    table_id: str
    round: int
    def __init__(self, player_id: _Optional[str] = ..., user_id: _Optional[str] = ..., kind: _Optional[_Union[ChangeKind, str]] = ..., amount_cents: _Optional[int] = ..., balance_cents: _Optional[int] = ..., changed_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., key: _Optional[str] = ..., match: _Optional[str] = ..., table_id: _Optional[str] = ..., round: _Optional[int] = ...) -> None: ...

class GetStatementRequest(_message.Message):
    __slots__ = ("player_id", "page_size", "page_token")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    page_size: int
    page_token: str
    def __init__(self, player_id: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class GetStatementResponse(_message.Message):
    __slots__ = ("changes", "next_page_token")
    CHANGES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    changes: _containers.RepeatedCompositeFieldContainer[Change]
    next_page_token: str
    def __init__(self, changes: _Optional[_Iterable[_Union[Change, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class CreateSignInLinkRequest(_message.Message):
    __slots__ = ("player_id",)
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    def __init__(self, player_id: _Optional[str] = ...) -> None: ...

class CreateSignInLinkResponse(_message.Message):
    __slots__ = ("url", "token")
    URL_FIELD_NUMBER: _ClassVar[int]
    TOKEN_FIELD_NUMBER: _ClassVar[int]
    url: str
    token: str
    def __init__(self, url: _Optional[str] = ..., token: _Optional[str] = ...) -> None: ...
