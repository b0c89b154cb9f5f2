from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Reaction(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REACTION_UNSPECIFIED: _ClassVar[Reaction]
    REACTION_HELLO: _ClassVar[Reaction]
    REACTION_NICE: _ClassVar[Reaction]
    REACTION_OUCH: _ClassVar[Reaction]
    REACTION_WOW: _ClassVar[Reaction]
    REACTION_THANKS: _ClassVar[Reaction]
    REACTION_BYE: _ClassVar[Reaction]
REACTION_UNSPECIFIED: Reaction
REACTION_HELLO: Reaction
REACTION_NICE: Reaction
REACTION_OUCH: Reaction
REACTION_WOW: Reaction
REACTION_THANKS: Reaction
REACTION_BYE: Reaction

class Say(_message.Message):
    __slots__ = ("text", "reaction")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    REACTION_FIELD_NUMBER: _ClassVar[int]
    text: str
    reaction: Reaction
    def __init__(self, text: _Optional[str] = ..., reaction: _Optional[_Union[Reaction, str]] = ...) -> None: ...

class Chat(_message.Message):
    __slots__ = ("name", "tag", "said")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    SAID_FIELD_NUMBER: _ClassVar[int]
    name: str
    tag: str
    said: Say
    def __init__(self, name: _Optional[str] = ..., tag: _Optional[str] = ..., said: _Optional[_Union[Say, _Mapping]] = ...) -> None: ...
