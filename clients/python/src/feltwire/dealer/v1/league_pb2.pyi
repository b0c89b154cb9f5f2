import datetime

from feltwire.dealer.v1 import match_pb2 as _match_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class League(_message.Message):
    __slots__ = ("name", "terms", "creator_tag", "quick_match", "members", "matches", "waiting")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    CREATOR_TAG_FIELD_NUMBER: _ClassVar[int]
    QUICK_MATCH_FIELD_NUMBER: _ClassVar[int]
    MEMBERS_FIELD_NUMBER: _ClassVar[int]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    name: str
    terms: _match_pb2.MatchTerms
    creator_tag: str
    quick_match: bool
    members: int
    matches: int
    waiting: int
    def __init__(self, name: _Optional[str] = ..., terms: _Optional[_Union[_match_pb2.MatchTerms, _Mapping]] = ..., creator_tag: _Optional[str] = ..., quick_match: _Optional[bool] = ..., members: _Optional[int] = ..., matches: _Optional[int] = ..., waiting: _Optional[int] = ...) -> None: ...

class LeagueStanding(_message.Message):
    __slots__ = ("rank", "member_id", "name", "tag", "bot", "rating", "matches", "wins", "pace")
    RANK_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    WINS_FIELD_NUMBER: _ClassVar[int]
    PACE_FIELD_NUMBER: _ClassVar[int]
    rank: int
    member_id: str
    name: str
    tag: str
    bot: bool
    rating: _match_pb2.Rating
    matches: int
    wins: int
    pace: _match_pb2.Pace
    def __init__(self, rank: _Optional[int] = ..., member_id: _Optional[str] = ..., name: _Optional[str] = ..., tag: _Optional[str] = ..., bot: _Optional[bool] = ..., rating: _Optional[_Union[_match_pb2.Rating, _Mapping]] = ..., matches: _Optional[int] = ..., wins: _Optional[int] = ..., pace: _Optional[_Union[_match_pb2.Pace, _Mapping]] = ...) -> None: ...

class RatingPoint(_message.Message):
    __slots__ = ("match", "finished_at", "rating")
    MATCH_FIELD_NUMBER: _ClassVar[int]
    FINISHED_AT_FIELD_NUMBER: _ClassVar[int]
    RATING_FIELD_NUMBER: _ClassVar[int]
    match: str
    finished_at: _timestamp_pb2.Timestamp
    rating: _match_pb2.Rating
    def __init__(self, match: _Optional[str] = ..., finished_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., rating: _Optional[_Union[_match_pb2.Rating, _Mapping]] = ...) -> None: ...

class CreateLeagueRequest(_message.Message):
    __slots__ = ("name", "terms", "quick_match")
    NAME_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    QUICK_MATCH_FIELD_NUMBER: _ClassVar[int]
    name: str
    terms: _match_pb2.MatchTerms
    quick_match: bool
    def __init__(self, name: _Optional[str] = ..., terms: _Optional[_Union[_match_pb2.MatchTerms, _Mapping]] = ..., quick_match: _Optional[bool] = ...) -> None: ...

class CreateLeagueResponse(_message.Message):
    __slots__ = ("league",)
    LEAGUE_FIELD_NUMBER: _ClassVar[int]
    league: League
    def __init__(self, league: _Optional[_Union[League, _Mapping]] = ...) -> None: ...

class ListLeaguesRequest(_message.Message):
    __slots__ = ("limit",)
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    limit: int
    def __init__(self, limit: _Optional[int] = ...) -> None: ...

class ListLeaguesResponse(_message.Message):
    __slots__ = ("leagues",)
    LEAGUES_FIELD_NUMBER: _ClassVar[int]
    leagues: _containers.RepeatedCompositeFieldContainer[League]
    def __init__(self, leagues: _Optional[_Iterable[_Union[League, _Mapping]]] = ...) -> None: ...

class GetLeagueRequest(_message.Message):
    __slots__ = ("name", "page_size", "page_token")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    name: str
    page_size: int
    page_token: str
    def __init__(self, name: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class GetLeagueResponse(_message.Message):
    __slots__ = ("league", "standings", "next_page_token")
    LEAGUE_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    league: League
    standings: _containers.RepeatedCompositeFieldContainer[LeagueStanding]
    next_page_token: str
    def __init__(self, league: _Optional[_Union[League, _Mapping]] = ..., standings: _Optional[_Iterable[_Union[LeagueStanding, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class GetLeagueMemberRequest(_message.Message):
    __slots__ = ("league", "member_id", "player_id")
    LEAGUE_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    league: str
    member_id: str
    player_id: str
    def __init__(self, league: _Optional[str] = ..., member_id: _Optional[str] = ..., player_id: _Optional[str] = ...) -> None: ...

class GetLeagueMemberResponse(_message.Message):
    __slots__ = ("standing", "history")
    STANDING_FIELD_NUMBER: _ClassVar[int]
    HISTORY_FIELD_NUMBER: _ClassVar[int]
    standing: LeagueStanding
    history: _containers.RepeatedCompositeFieldContainer[RatingPoint]
    def __init__(self, standing: _Optional[_Union[LeagueStanding, _Mapping]] = ..., history: _Optional[_Iterable[_Union[RatingPoint, _Mapping]]] = ...) -> None: ...

class ListLeagueMatchesRequest(_message.Message):
    __slots__ = ("league", "member_id", "page_size", "page_token")
    LEAGUE_FIELD_NUMBER: _ClassVar[int]
    MEMBER_ID_FIELD_NUMBER: _ClassVar[int]
    PAGE_SIZE_FIELD_NUMBER: _ClassVar[int]
    PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    league: str
    member_id: str
    page_size: int
    page_token: str
    def __init__(self, league: _Optional[str] = ..., member_id: _Optional[str] = ..., page_size: _Optional[int] = ..., page_token: _Optional[str] = ...) -> None: ...

class ListLeagueMatchesResponse(_message.Message):
    __slots__ = ("matches", "next_page_token")
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    NEXT_PAGE_TOKEN_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[_match_pb2.Match]
    next_page_token: str
    def __init__(self, matches: _Optional[_Iterable[_Union[_match_pb2.Match, _Mapping]]] = ..., next_page_token: _Optional[str] = ...) -> None: ...

class DeleteLeagueRequest(_message.Message):
    __slots__ = ("name",)
    NAME_FIELD_NUMBER: _ClassVar[int]
    name: str
    def __init__(self, name: _Optional[str] = ...) -> None: ...

class DeleteLeagueResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
