import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class EntryKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ENTRY_KIND_UNSPECIFIED: _ClassVar[EntryKind]
    ENTRY_KIND_STAKE: _ClassVar[EntryKind]
    ENTRY_KIND_SETTLE: _ClassVar[EntryKind]
    ENTRY_KIND_TRANSFER: _ClassVar[EntryKind]
    ENTRY_KIND_CHARGE: _ClassVar[EntryKind]
ENTRY_KIND_UNSPECIFIED: EntryKind
ENTRY_KIND_STAKE: EntryKind
ENTRY_KIND_SETTLE: EntryKind
ENTRY_KIND_TRANSFER: EntryKind
ENTRY_KIND_CHARGE: EntryKind

class Entry(_message.Message):
    __slots__ = ("sequence", "time", "kind", "caller", "operation_id", "reference", "account", "account_cents", "balance_cents", "wager_id", "wager_cents", "house_cents")
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    CALLER_FIELD_NUMBER: _ClassVar[int]
    OPERATION_ID_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    ACCOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    WAGER_ID_FIELD_NUMBER: _ClassVar[int]
    WAGER_CENTS_FIELD_NUMBER: _ClassVar[int]
    HOUSE_CENTS_FIELD_NUMBER: _ClassVar[int]
    sequence: int
    time: _timestamp_pb2.Timestamp
    kind: EntryKind
    caller: str
    operation_id: bytes
    reference: str
    account: str
    account_cents: int
    balance_cents: int
    wager_id: bytes
    wager_cents: int
    house_cents: int
    def __init__(self, sequence: _Optional[int] = ..., time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., kind: _Optional[_Union[EntryKind, str]] = ..., caller: _Optional[str] = ..., operation_id: _Optional[bytes] = ..., reference: _Optional[str] = ..., account: _Optional[str] = ..., account_cents: _Optional[int] = ..., balance_cents: _Optional[int] = ..., wager_id: _Optional[bytes] = ..., wager_cents: _Optional[int] = ..., house_cents: _Optional[int] = ...) -> None: ...

class ListBalancesRequest(_message.Message):
    __slots__ = ("prefix", "page_size", "page_token")
    PREFIX_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    prefix: str
    page_size: int
    page_token: str
    def __init__(self, prefix: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListBalancesResponse(_message.Message):
    __slots__ = ("balances", "next_page_token")
    BALANCES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    balances: _containers.RepeatedCompositeFieldContainer[AccountBalance]
    next_page_token: str
    def __init__(self, balances: _Optional[_Iterable[_Union[AccountBalance, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class AccountBalance(_message.Message):
    __slots__ = ("account", "balance_cents")
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    account: str
    balance_cents: int
    def __init__(self, account: _Optional[str] = ..., balance_cents: _Optional[int] = ...) -> None: ...

class ListEntriesRequest(_message.Message):
    __slots__ = ("account", "page_size", "page_token")
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    account: str
    page_size: int
    page_token: str
    def __init__(self, account: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListEntriesResponse(_message.Message):
    __slots__ = ("entries", "next_page_token")
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[Entry]
    next_page_token: str
    def __init__(self, entries: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class WatchEntriesRequest(_message.Message):
    __slots__ = ("after_sequence", "ledger_id")
    AFTER_SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    LEDGER_ID_FIELD_NUMBER: _ClassVar[int]
    after_sequence: int
    ledger_id: str
    def __init__(self, after_sequence: _Optional[int] = ..., ledger_id: _Optional[str] = ...) -> None: ...

class WatchEntriesResponse(_message.Message):
    __slots__ = ("entries",)
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[Entry]
    def __init__(self, entries: _Optional[_Iterable[_Union[Entry, _Mapping]]] = ...) -> None: ...

class Wager(_message.Message):
    __slots__ = ("wager_id", "caller", "account", "staked_cents", "payout_cents", "reference")
    WAGER_ID_FIELD_NUMBER: _ClassVar[int]
    CALLER_FIELD_NUMBER: _ClassVar[int]
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    STAKED_CENTS_FIELD_NUMBER: _ClassVar[int]
    PAYOUT_CENTS_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    wager_id: bytes
    caller: str
    account: str
    staked_cents: int
    payout_cents: int
    reference: str
    def __init__(self, wager_id: _Optional[bytes] = ..., caller: _Optional[str] = ..., account: _Optional[str] = ..., staked_cents: _Optional[int] = ..., payout_cents: _Optional[int] = ..., reference: _Optional[str] = ...) -> None: ...

class GetWagerRequest(_message.Message):
    __slots__ = ("wager_id", "caller")
    WAGER_ID_FIELD_NUMBER: _ClassVar[int]
    CALLER_FIELD_NUMBER: _ClassVar[int]
    wager_id: bytes
    caller: str
    def __init__(self, wager_id: _Optional[bytes] = ..., caller: _Optional[str] = ...) -> None: ...

class GetWagerResponse(_message.Message):
    __slots__ = ("wager",)
    WAGER_FIELD_NUMBER: _ClassVar[int]
    wager: Wager
    def __init__(self, wager: _Optional[_Union[Wager, _Mapping]] = ...) -> None: ...

class ListOpenWagersRequest(_message.Message):
    __slots__ = ("page_size", "page_token")
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    page_size: int
    page_token: str
    def __init__(self, page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListOpenWagersResponse(_message.Message):
    __slots__ = ("wagers", "next_page_token")
    WAGERS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    wagers: _containers.RepeatedCompositeFieldContainer[Wager]
    next_page_token: str
    def __init__(self, wagers: _Optional[_Iterable[_Union[Wager, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...
