import datetime

from feltwire.dealer.v1 import command_pb2 as _command_pb2
from feltwire.dealer.v1 import event_pb2 as _event_pb2
from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ActRequest(_message.Message):
    __slots__ = ("join", "command", "wait", "language")
    JOIN_FIELD_NUMBER: _ClassVar[int]
    COMMAND_FIELD_NUMBER: _ClassVar[int]
    WAIT_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    join: _command_pb2.Join
    command: _command_pb2.Command
    wait: _duration_pb2.Duration
    language: str
    def __init__(self, join: _Optional[_Union[_command_pb2.Join, _Mapping]] = ..., command: _Optional[_Union[_command_pb2.Command, _Mapping]] = ..., wait: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., language: _Optional[str] = ...) -> None: ...

class ActResponse(_message.Message):
    __slots__ = ("events", "prompt", "text", "prompt_text", "action_labels")
    EVENTS_FIELD_NUMBER: _ClassVar[int]
    PROMPT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PROMPT_TEXT_FIELD_NUMBER: _ClassVar[int]
    ACTION_LABELS_FIELD_NUMBER: _ClassVar[int]
    events: _containers.RepeatedCompositeFieldContainer[_event_pb2.Event]
    prompt: _event_pb2.Prompt
    text: str
    prompt_text: str
    action_labels: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, events: _Optional[_Iterable[_Union[_event_pb2.Event, _Mapping]]] = ..., prompt: _Optional[_Union[_event_pb2.Prompt, _Mapping]] = ..., text: _Optional[str] = ..., prompt_text: _Optional[str] = ..., action_labels: _Optional[_Iterable[str]] = ...) -> None: ...
