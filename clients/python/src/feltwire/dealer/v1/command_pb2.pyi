from feltwire.blackjack.v1 import blackjack_pb2 as _blackjack_pb2
from feltwire.dealer.v1 import chat_pb2 as _chat_pb2
from feltwire.dealer.v1 import company_pb2 as _company_pb2
from feltwire.dealer.v1 import side_pb2 as _side_pb2
from feltwire.dealer.v1 import table_pb2 as _table_pb2
from feltwire.ladder.v1 import ladder_pb2 as _ladder_pb2
from feltwire.summit.v1 import summit_pb2 as _summit_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Command(_message.Message):
    __slots__ = ("seat", "turn_id", "join", "leave", "bet", "sit_out", "refill", "again", "restart", "blackjack", "ladder", "summit", "say", "back")
    SEAT_FIELD_NUMBER: _ClassVar[int]
    TURN_ID_FIELD_NUMBER: _ClassVar[int]
    JOIN_FIELD_NUMBER: _ClassVar[int]
    LEAVE_FIELD_NUMBER: _ClassVar[int]
    BET_FIELD_NUMBER: _ClassVar[int]
    SIT_OUT_FIELD_NUMBER: _ClassVar[int]
    REFILL_FIELD_NUMBER: _ClassVar[int]
    AGAIN_FIELD_NUMBER: _ClassVar[int]
    RESTART_FIELD_NUMBER: _ClassVar[int]
    BLACKJACK_FIELD_NUMBER: _ClassVar[int]
    LADDER_FIELD_NUMBER: _ClassVar[int]
    SUMMIT_FIELD_NUMBER: _ClassVar[int]
    SAY_FIELD_NUMBER: _ClassVar[int]
    BACK_FIELD_NUMBER: _ClassVar[int]
    seat: int
    turn_id: int
    join: Join
    leave: Leave
    bet: PlaceBet
    sit_out: SitOut
    refill: Refill
    again: Again
    restart: Restart
    blackjack: _blackjack_pb2.Move
    ladder: _ladder_pb2.Move
    summit: _summit_pb2.Move
    say: _chat_pb2.Say
    back: _company_pb2.Back
    def __init__(self, seat: _Optional[int] = ..., turn_id: _Optional[int] = ..., join: _Optional[_Union[Join, _Mapping]] = ..., leave: _Optional[_Union[Leave, _Mapping]] = ..., bet: _Optional[_Union[PlaceBet, _Mapping]] = ..., sit_out: _Optional[_Union[SitOut, _Mapping]] = ..., refill: _Optional[_Union[Refill, _Mapping]] = ..., again: _Optional[_Union[Again, _Mapping]] = ..., restart: _Optional[_Union[Restart, _Mapping]] = ..., blackjack: _Optional[_Union[_blackjack_pb2.Move, _Mapping]] = ..., ladder: _Optional[_Union[_ladder_pb2.Move, _Mapping]] = ..., summit: _Optional[_Union[_summit_pb2.Move, _Mapping]] = ..., say: _Optional[_Union[_chat_pb2.Say, _Mapping]] = ..., back: _Optional[_Union[_company_pb2.Back, _Mapping]] = ...) -> None: ...

class Join(_message.Message):
    __slots__ = ("table", "settings", "key", "player_id", "prompts_only", "with_tally", "graded", "bot", "match", "client_id", "attempt")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    PROMPTS_ONLY_FIELD_NUMBER: _ClassVar[int]
    WITH_TALLY_FIELD_NUMBER: _ClassVar[int]
    GRADED_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    MATCH_FIELD_NUMBER: _ClassVar[int]
    CLIENT_ID_FIELD_NUMBER: _ClassVar[int]
    ATTEMPT_FIELD_NUMBER: _ClassVar[int]
    table: str
    settings: _table_pb2.Settings
    key: str
    player_id: str
    prompts_only: bool
    with_tally: bool
    graded: bool
    bot: bool
    match: str
    client_id: int
    attempt: int
    def __init__(self, table: _Optional[str] = ..., settings: _Optional[_Union[_table_pb2.Settings, _Mapping]] = ..., key: _Optional[str] = ..., player_id: _Optional[str] = ..., prompts_only: _Optional[bool] = ..., with_tally: _Optional[bool] = ..., graded: _Optional[bool] = ..., bot: _Optional[bool] = ..., match: _Optional[str] = ..., client_id: _Optional[int] = ..., attempt: _Optional[int] = ...) -> None: ...

class Leave(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class PlaceBet(_message.Message):
    __slots__ = ("amount_cents", "seed", "side_bets")
    AMOUNT_CENTS_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    SIDE_BETS_FIELD_NUMBER: _ClassVar[int]
    amount_cents: int
    seed: bytes
    side_bets: _containers.RepeatedCompositeFieldContainer[_side_pb2.SideBet]
    def __init__(self, amount_cents: _Optional[int] = ..., seed: _Optional[bytes] = ..., side_bets: _Optional[_Iterable[_Union[_side_pb2.SideBet, _Mapping]]] = ...) -> None: ...

class SitOut(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Refill(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Again(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Restart(_message.Message):
    __slots__ = ("practice",)
    PRACTICE_FIELD_NUMBER: _ClassVar[int]
    practice: _table_pb2.Practice
    def __init__(self, practice: _Optional[_Union[_table_pb2.Practice, _Mapping]] = ...) -> None: ...
