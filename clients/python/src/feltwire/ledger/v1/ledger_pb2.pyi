from feltwire.ledger.v1 import entry_pb2 as _entry_pb2
from feltwire.ledger.v1 import group_pb2 as _group_pb2
from feltwire.ledger.v1 import token_pb2 as _token_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Status(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STATUS_UNSPECIFIED: _ClassVar[Status]
    STATUS_ACCEPTED: _ClassVar[Status]
    STATUS_INSUFFICIENT_CHIPS: _ClassVar[Status]
    STATUS_NOT_BELOW: _ClassVar[Status]
    STATUS_CONFLICT: _ClassVar[Status]
    STATUS_EXPIRED: _ClassVar[Status]
    STATUS_WAGER_CLOSED: _ClassVar[Status]
    STATUS_WAGER_UNKNOWN: _ClassVar[Status]
    STATUS_ACCOUNT_DIFFERS: _ClassVar[Status]
    STATUS_STAKED_DIFFERS: _ClassVar[Status]
    STATUS_FUTURE_ID: _ClassVar[Status]
    STATUS_TOO_LARGE: _ClassVar[Status]

class Reason(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REASON_UNSPECIFIED: _ClassVar[Reason]
    REASON_BAD_REQUEST: _ClassVar[Reason]
    REASON_BAD_TOKEN: _ClassVar[Reason]
    REASON_NOT_ALLOWED: _ClassVar[Reason]
    REASON_OTHER_LEDGER: _ClassVar[Reason]
    REASON_LEDGER_BEHIND: _ClassVar[Reason]
    REASON_CURSOR_PRUNED: _ClassVar[Reason]
    REASON_NOT_FOUND: _ClassVar[Reason]
    REASON_LIMIT_REACHED: _ClassVar[Reason]
    REASON_UNAVAILABLE: _ClassVar[Reason]
STATUS_UNSPECIFIED: Status
STATUS_ACCEPTED: Status
STATUS_INSUFFICIENT_CHIPS: Status
STATUS_NOT_BELOW: Status
STATUS_CONFLICT: Status
STATUS_EXPIRED: Status
STATUS_WAGER_CLOSED: Status
STATUS_WAGER_UNKNOWN: Status
STATUS_ACCOUNT_DIFFERS: Status
STATUS_STAKED_DIFFERS: Status
STATUS_FUTURE_ID: Status
STATUS_TOO_LARGE: Status
REASON_UNSPECIFIED: Reason
REASON_BAD_REQUEST: Reason
REASON_BAD_TOKEN: Reason
REASON_NOT_ALLOWED: Reason
REASON_OTHER_LEDGER: Reason
REASON_LEDGER_BEHIND: Reason
REASON_CURSOR_PRUNED: Reason
REASON_NOT_FOUND: Reason
REASON_LIMIT_REACHED: Reason
REASON_UNAVAILABLE: Reason

class GetInfoRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetInfoResponse(_message.Message):
    __slots__ = ("mark", "pruned_sequence")
    MARK_FIELD_NUMBER: _ClassVar[int]
    PRUNED_SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    mark: Mark
    pruned_sequence: int
    def __init__(self, mark: _Optional[_Union[Mark, _Mapping]] = ..., pruned_sequence: _Optional[int] = ...) -> None: ...

class Mark(_message.Message):
    __slots__ = ("ledger_id", "sequence")
    LEDGER_ID_FIELD_NUMBER: _ClassVar[int]
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    ledger_id: str
    sequence: int
    def __init__(self, ledger_id: _Optional[str] = ..., sequence: _Optional[int] = ...) -> None: ...

class ApplyRequest(_message.Message):
    __slots__ = ("operations", "require")
    OPERATIONS_FIELD_NUMBER: _ClassVar[int]
    REQUIRE_FIELD_NUMBER: _ClassVar[int]
    operations: _containers.RepeatedCompositeFieldContainer[Operation]
    require: Mark
    def __init__(self, operations: _Optional[_Iterable[_Union[Operation, _Mapping]]] = ..., require: _Optional[_Union[Mark, _Mapping]] = ...) -> None: ...

class ApplyResponse(_message.Message):
    __slots__ = ("answers", "mark")
    ANSWERS_FIELD_NUMBER: _ClassVar[int]
    MARK_FIELD_NUMBER: _ClassVar[int]
    answers: _containers.RepeatedCompositeFieldContainer[Answer]
    mark: Mark
    def __init__(self, answers: _Optional[_Iterable[_Union[Answer, _Mapping]]] = ..., mark: _Optional[_Union[Mark, _Mapping]] = ...) -> None: ...

class Operation(_message.Message):
    __slots__ = ("id", "reference", "stake", "settle", "transfer", "charge")
    ID_FIELD_NUMBER: _ClassVar[int]
    REFERENCE_FIELD_NUMBER: _ClassVar[int]
    STAKE_FIELD_NUMBER: _ClassVar[int]
    SETTLE_FIELD_NUMBER: _ClassVar[int]
    TRANSFER_FIELD_NUMBER: _ClassVar[int]
    CHARGE_FIELD_NUMBER: _ClassVar[int]
    id: bytes
    reference: str
    stake: Stake
    settle: Settle
    transfer: Transfer
    charge: Charge
    def __init__(self, id: _Optional[bytes] = ..., reference: _Optional[str] = ..., stake: _Optional[_Union[Stake, _Mapping]] = ..., settle: _Optional[_Union[Settle, _Mapping]] = ..., transfer: _Optional[_Union[Transfer, _Mapping]] = ..., charge: _Optional[_Union[Charge, _Mapping]] = ...) -> None: ...

class Stake(_message.Message):
    __slots__ = ("wager_id", "account", "amount_cents")
    WAGER_ID_FIELD_NUMBER: _ClassVar[int]
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    wager_id: bytes
    account: str
    amount_cents: int
    def __init__(self, wager_id: _Optional[bytes] = ..., account: _Optional[str] = ..., amount_cents: _Optional[int] = ...) -> None: ...

class Settle(_message.Message):
    __slots__ = ("wager_id", "staked_cents", "payout_cents")
    WAGER_ID_FIELD_NUMBER: _ClassVar[int]
    STAKED_CENTS_FIELD_NUMBER: _ClassVar[int]
    PAYOUT_CENTS_FIELD_NUMBER: _ClassVar[int]
    wager_id: bytes
    staked_cents: int
    payout_cents: int
    def __init__(self, wager_id: _Optional[bytes] = ..., staked_cents: _Optional[int] = ..., payout_cents: _Optional[int] = ...) -> None: ...

class Transfer(_message.Message):
    __slots__ = ("account", "amount_cents", "only_below_cents", "count_open_wagers")
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    ONLY_BELOW_CENTS_FIELD_NUMBER: _ClassVar[int]
    COUNT_OPEN_WAGERS_FIELD_NUMBER: _ClassVar[int]
    account: str
    amount_cents: int
    only_below_cents: int
    count_open_wagers: bool
    def __init__(self, account: _Optional[str] = ..., amount_cents: _Optional[int] = ..., only_below_cents: _Optional[int] = ..., count_open_wagers: _Optional[bool] = ...) -> None: ...

class Charge(_message.Message):
    __slots__ = ("account", "amount_cents")
    ACCOUNT_FIELD_NUMBER: _ClassVar[int]
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    account: str
    amount_cents: int
    def __init__(self, account: _Optional[str] = ..., amount_cents: _Optional[int] = ...) -> None: ...

class Answer(_message.Message):
    __slots__ = ("status", "balance_cents")
    STATUS_FIELD_NUMBER: _ClassVar[int]
    BALANCE_CENTS_FIELD_NUMBER: _ClassVar[int]
    status: Status
    balance_cents: int
    def __init__(self, status: _Optional[_Union[Status, str]] = ..., balance_cents: _Optional[int] = ...) -> None: ...

class GetBalancesRequest(_message.Message):
    __slots__ = ("accounts",)
    ACCOUNTS_FIELD_NUMBER: _ClassVar[int]
    accounts: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, accounts: _Optional[_Iterable[str]] = ...) -> None: ...

class GetBalancesResponse(_message.Message):
    __slots__ = ("balances_cents",)
    BALANCES_CENTS_FIELD_NUMBER: _ClassVar[int]
    balances_cents: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, balances_cents: _Optional[_Iterable[int]] = ...) -> None: ...

class AuditRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AuditResponse(_message.Message):
    __slots__ = ("ok", "problems", "mark", "open_wagers", "open_stakes_cents", "settled_wagers", "players_net_cents", "granted_cents", "accounts")
    OK_FIELD_NUMBER: _ClassVar[int]
    PROBLEMS_FIELD_NUMBER: _ClassVar[int]
    MARK_FIELD_NUMBER: _ClassVar[int]
    OPEN_WAGERS_FIELD_NUMBER: _ClassVar[int]
    OPEN_STAKES_CENTS_FIELD_NUMBER: _ClassVar[int]
    SETTLED_WAGERS_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_NET_CENTS_FIELD_NUMBER: _ClassVar[int]
    GRANTED_CENTS_FIELD_NUMBER: _ClassVar[int]
    ACCOUNTS_FIELD_NUMBER: _ClassVar[int]
    ok: bool
    problems: _containers.RepeatedScalarFieldContainer[str]
    mark: Mark
    open_wagers: int
    open_stakes_cents: int
    settled_wagers: int
    players_net_cents: int
    granted_cents: int
    accounts: int
    def __init__(self, ok: _Optional[bool] = ..., problems: _Optional[_Iterable[str]] = ..., mark: _Optional[_Union[Mark, _Mapping]] = ..., open_wagers: _Optional[int] = ..., open_stakes_cents: _Optional[int] = ..., settled_wagers: _Optional[int] = ..., players_net_cents: _Optional[int] = ..., granted_cents: _Optional[int] = ..., accounts: _Optional[int] = ...) -> None: ...
