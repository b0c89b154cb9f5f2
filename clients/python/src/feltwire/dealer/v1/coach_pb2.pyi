from feltwire.blackjack.v1 import blackjack_pb2 as _blackjack_pb2
from feltwire.blackjack.v1 import chart_pb2 as _chart_pb2
from feltwire.dealer.v1 import command_pb2 as _command_pb2
from feltwire.dealer.v1 import event_pb2 as _event_pb2
from feltwire.dealer.v1 import table_pb2 as _table_pb2
from feltwire.ladder.v1 import ladder_pb2 as _ladder_pb2
from feltwire.summit.v1 import summit_pb2 as _summit_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DescribeRulesRequest(_message.Message):
    __slots__ = ("rules", "phrases", "form", "skip_edges")
    RULES_FIELD_NUMBER: _ClassVar[int]
    PHRASES_FIELD_NUMBER: _ClassVar[int]
    FORM_FIELD_NUMBER: _ClassVar[int]
    SKIP_EDGES_FIELD_NUMBER: _ClassVar[int]
    rules: _table_pb2.Rules
    phrases: bool
    form: bool
    skip_edges: bool
    def __init__(self, rules: _Optional[_Union[_table_pb2.Rules, _Mapping]] = ..., phrases: _Optional[bool] = ..., form: _Optional[bool] = ..., skip_edges: _Optional[bool] = ...) -> None: ...

class DescribeRulesResponse(_message.Message):
    __slots__ = ("descriptions",)
    DESCRIPTIONS_FIELD_NUMBER: _ClassVar[int]
    descriptions: _containers.RepeatedCompositeFieldContainer[RulesDescription]
    def __init__(self, descriptions: _Optional[_Iterable[_Union[RulesDescription, _Mapping]]] = ...) -> None: ...

class RulesDescription(_message.Message):
    __slots__ = ("name", "rules", "may_stake", "max_seats", "house_edge", "side_bet_edges", "phrases", "form")
    class SideBetEdgesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: float
        def __init__(self, key: _Optional[str] = ..., value: _Optional[float] = ...) -> None: ...
    class PhrasesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Phrase
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Phrase, _Mapping]] = ...) -> None: ...
    NAME_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    MAY_STAKE_FIELD_NUMBER: _ClassVar[int]
    MAX_SEATS_FIELD_NUMBER: _ClassVar[int]
    HOUSE_EDGE_FIELD_NUMBER: _ClassVar[int]
    SIDE_BET_EDGES_FIELD_NUMBER: _ClassVar[int]
    PHRASES_FIELD_NUMBER: _ClassVar[int]
    FORM_FIELD_NUMBER: _ClassVar[int]
    name: str
    rules: _table_pb2.Rules
    may_stake: bool
    max_seats: int
    house_edge: float
    side_bet_edges: _containers.ScalarMap[str, float]
    phrases: _containers.MessageMap[str, Phrase]
    form: _containers.RepeatedCompositeFieldContainer[RuleSetting]
    def __init__(self, name: _Optional[str] = ..., rules: _Optional[_Union[_table_pb2.Rules, _Mapping]] = ..., may_stake: _Optional[bool] = ..., max_seats: _Optional[int] = ..., house_edge: _Optional[float] = ..., side_bet_edges: _Optional[_Mapping[str, float]] = ..., phrases: _Optional[_Mapping[str, Phrase]] = ..., form: _Optional[_Iterable[_Union[RuleSetting, _Mapping]]] = ...) -> None: ...

class RuleSetting(_message.Message):
    __slots__ = ("key", "label", "options", "chosen")
    KEY_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    OPTIONS_FIELD_NUMBER: _ClassVar[int]
    CHOSEN_FIELD_NUMBER: _ClassVar[int]
    key: str
    label: Phrase
    options: _containers.RepeatedCompositeFieldContainer[RuleOption]
    chosen: int
    def __init__(self, key: _Optional[str] = ..., label: _Optional[_Union[Phrase, _Mapping]] = ..., options: _Optional[_Iterable[_Union[RuleOption, _Mapping]]] = ..., chosen: _Optional[int] = ...) -> None: ...

class RuleOption(_message.Message):
    __slots__ = ("value", "text", "change", "conflict")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    CHANGE_FIELD_NUMBER: _ClassVar[int]
    CONFLICT_FIELD_NUMBER: _ClassVar[int]
    value: str
    text: Phrase
    change: _table_pb2.Rules
    conflict: Phrase
    def __init__(self, value: _Optional[str] = ..., text: _Optional[_Union[Phrase, _Mapping]] = ..., change: _Optional[_Union[_table_pb2.Rules, _Mapping]] = ..., conflict: _Optional[_Union[Phrase, _Mapping]] = ...) -> None: ...

class Phrase(_message.Message):
    __slots__ = ("id", "blanks", "count", "text", "parts")
    class BlanksEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Phrase
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Phrase, _Mapping]] = ...) -> None: ...
    ID_FIELD_NUMBER: _ClassVar[int]
    BLANKS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    id: str
    blanks: _containers.MessageMap[str, Phrase]
    count: int
    text: str
    parts: _containers.RepeatedCompositeFieldContainer[Phrase]
    def __init__(self, id: _Optional[str] = ..., blanks: _Optional[_Mapping[str, Phrase]] = ..., count: _Optional[int] = ..., text: _Optional[str] = ..., parts: _Optional[_Iterable[_Union[Phrase, _Mapping]]] = ...) -> None: ...

class GetChartRequest(_message.Message):
    __slots__ = ("table", "rules", "question")
    TABLE_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    table: str
    rules: _blackjack_pb2.Rules
    question: _blackjack_pb2.Question
    def __init__(self, table: _Optional[str] = ..., rules: _Optional[_Union[_blackjack_pb2.Rules, _Mapping]] = ..., question: _Optional[_Union[_blackjack_pb2.Question, _Mapping]] = ...) -> None: ...

class GetChartResponse(_message.Message):
    __slots__ = ("chart", "reading")
    CHART_FIELD_NUMBER: _ClassVar[int]
    READING_FIELD_NUMBER: _ClassVar[int]
    chart: _chart_pb2.Chart
    reading: _chart_pb2.ChartReading
    def __init__(self, chart: _Optional[_Union[_chart_pb2.Chart, _Mapping]] = ..., reading: _Optional[_Union[_chart_pb2.ChartReading, _Mapping]] = ...) -> None: ...

class PreviewRequest(_message.Message):
    __slots__ = ("prompt", "command")
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    prompt: _event_pb2.Prompt
    command: _command_pb2.Command
    def __init__(self, prompt: _Optional[_Union[_event_pb2.Prompt, _Mapping]] = ..., command: _Optional[_Union[_command_pb2.Command, _Mapping]] = ...) -> None: ...

class PreviewResponse(_message.Message):
    __slots__ = ("ladder", "summit")
    LADDER_FIELD_NUMBER: _ClassVar[int]
    SUMMIT_FIELD_NUMBER: _ClassVar[int]
    ladder: _ladder_pb2.Scored
    summit: _summit_pb2.Scored
    def __init__(self, ladder: _Optional[_Union[_ladder_pb2.Scored, _Mapping]] = ..., summit: _Optional[_Union[_summit_pb2.Scored, _Mapping]] = ...) -> None: ...

class HintRequest(_message.Message):
    __slots__ = ("prompt", "table")
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    TABLE_FIELD_NUMBER: _ClassVar[int]
    prompt: _event_pb2.Prompt
    table: str
    def __init__(self, prompt: _Optional[_Union[_event_pb2.Prompt, _Mapping]] = ..., table: _Optional[str] = ...) -> None: ...

class HintResponse(_message.Message):
    __slots__ = ("command", "clear_chance")
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    CLEAR_CHANCE_FIELD_NUMBER: _ClassVar[int]
    command: _command_pb2.Command
    clear_chance: float
    def __init__(self, command: _Optional[_Union[_command_pb2.Command, _Mapping]] = ..., clear_chance: _Optional[float] = ...) -> None: ...
