"""A client for a chat bot or another service, which plays for its own users with one token."""

import itertools
import secrets
import time
from collections.abc import Callable, Iterator
from typing import Self, TypeVar

import grpc
from google.protobuf.duration_pb2 import Duration
from google.protobuf.message import Message

from feltwire._error import DealerError, explain
from feltwire._server import DEFAULT_SERVER, Server
from feltwire.blackjack.v1 import blackjack_pb2 as blackjack
from feltwire.dealer.v1 import app_pb2 as app
from feltwire.dealer.v1.act_pb2 import ActRequest, ActResponse
from feltwire.dealer.v1.command_pb2 import Command, Join, PlaceBet
from feltwire.dealer.v1.dealer_pb2 import EnsurePlayerRequest, EnsurePlayerResponse, Player

_ANSWER_SECONDS = 75  # This outlasts the longest `wait`.
_PAGE_SIZE = 1000
_Response = TypeVar("_Response", bound=Message)


def bet(turn_id: int, amount_cents: int) -> Command:
    """Returns the command that answers a prompt with a bet. A chip is 100 cents."""
    return Command(turn_id=turn_id, bet=PlaceBet(amount_cents=amount_cents))


def move(turn_id: int, action: blackjack.Action | str) -> Command:
    """Returns the command that answers a prompt with one of its `blackjack.actions`, or a name like "ACTION_HIT"."""
    return Command(turn_id=turn_id, blackjack=blackjack.Move(action=action))


class App:
    """An app's calls to the dealer. They block, are safe from any thread, and fail with DealerError.

    `server` is the dealer's gRPC address or a join string. While the dealer is away, a call that is safe to repeat
    is repeated for `retry_seconds`.
    """

    def __init__(
        self,
        token: str,
        server: str = DEFAULT_SERVER,
        *,
        credentials: grpc.ChannelCredentials | None = None,
        retry_seconds: float = 15,
    ) -> None:
        token, where = token.strip().removeprefix("\ufeff"), Server.parse(server)
        if not (token.isascii() and token.isprintable()):
            raise ValueError("a token is visible ASCII characters; give what `feltwire admin app NAME` printed")
        self._name, self._retry_seconds = f"the dealer at {where.addresses}", retry_seconds
        self._metadata = [("authorization", f"Bearer {token}")]
        try:
            self._channel = where.connect(credentials)
        except OSError as error:
            raise DealerError(f"{self._name}: {error}") from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._channel.close()

    def call(self, method: str, request: Message, response_type: type[_Response]) -> _Response:
        """Makes any unary call of DealerService, such as "GetBoard", once."""
        send = self._channel.unary_unary(f"/feltwire.dealer.v1.DealerService/{method}")
        try:
            answer = send(request.SerializeToString(), timeout=_ANSWER_SECONDS, metadata=self._metadata)
        except grpc.RpcError as failure:
            raise explain(self._name, failure) from None
        return response_type.FromString(answer)

    def ensure_player(self, user_id: str, name: str = "") -> Player:
        """Returns the player for one of the app's users, who is made on first use."""
        request = EnsurePlayerRequest(user_id=user_id, name=name)
        return self._retry(lambda: self.call("EnsurePlayer", request, EnsurePlayerResponse)).player

    def act(
        self,
        player_id: str,
        command: Command | None = None,
        *,
        join: Join | None = None,
        language: str = "",
        wait_seconds: float = 20,
    ) -> ActResponse:
        """Takes the player's seat, applies the command, and returns the next prompt.

        Without `join` the seat is at a solo table of classic blackjack. A refusal is among the events.
        """
        request = ActRequest(join=join, command=command, language=language, wait=_duration(wait_seconds))
        request.join.player_id = player_id
        # With these, a try that the network held up cannot take the seat from the one that was sent in its place.
        request.join.client_id, request.join.attempt = secrets.randbits(64), 0

        def attempt() -> ActResponse:
            request.join.attempt += 1
            return self.call("Act", request, ActResponse)

        return self._retry(attempt) if command is None or command.turn_id else attempt()

    def grant(self, player_id: str, amount_cents: int, key: str) -> app.GrantResponse:
        """Gives chips, once for each of the player's keys."""
        request = app.GrantRequest(player_id=player_id, amount_cents=amount_cents, key=key)
        return self._retry(lambda: self.call("Grant", request, app.GrantResponse))

    def charge(self, player_id: str, amount_cents: int, key: str) -> app.ChargeResponse:
        """Takes chips, once for each of the player's keys, or fails with REASON_INSUFFICIENT_CHIPS."""
        request = app.ChargeRequest(player_id=player_id, amount_cents=amount_cents, key=key)
        return self._retry(lambda: self.call("Charge", request, app.ChargeResponse))

    def list_players(self, limit: int = 100, *, by_winnings: bool = False) -> list[app.AppPlayer]:
        """Returns the top of the app's players, by balance or by winnings."""
        return list(itertools.islice(self._players(min(limit, _PAGE_SIZE), by_winnings), limit))

    def list_changes(self, cursor: str = "", *, wait_seconds: float = 0) -> app.ListChangesResponse:
        """Returns the next changes to the players' balances, oldest first, and the cursor after them."""
        request = app.ListChangesRequest(cursor=cursor, wait=_duration(wait_seconds))
        return self._retry(lambda: self.call("ListChanges", request, app.ListChangesResponse))

    def create_sign_in_link(self, player_id: str) -> str:
        """Returns a secret link that signs a browser in as the player."""
        request = app.CreateSignInLinkRequest(player_id=player_id)
        return self.call("CreateSignInLink", request, app.CreateSignInLinkResponse).url

    def _players(self, page_size: int, by_winnings: bool) -> Iterator[app.AppPlayer]:
        order = app.PLAYER_ORDER_WINNINGS if by_winnings else app.PLAYER_ORDER_BALANCE
        request = app.ListPlayersRequest(order=order, page_size=page_size)
        while True:
            page = self._retry(lambda: self.call("ListPlayers", request, app.ListPlayersResponse))
            yield from page.players
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    def _retry(self, attempt: Callable[[], _Response]) -> _Response:
        give_up_at, pause = None, 0.1
        while True:
            try:
                return attempt()
            except DealerError as error:
                give_up_at = give_up_at or time.monotonic() + self._retry_seconds
                if not error.offline or time.monotonic() >= give_up_at:
                    raise
            time.sleep(pause)
            pause = min(2 * pause, 1)


def _duration(seconds: float) -> Duration:
    return Duration(seconds=int(seconds), nanos=int(seconds % 1 * 1e9))
