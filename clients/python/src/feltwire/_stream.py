"""One authenticated Play stream."""

import os
import queue
from collections.abc import Sequence

import grpc

from feltwire._server import Server
from feltwire.dealer.v1.dealer_pb2 import PlayRequest, PlayResponse, RegisterRequest
from feltwire.dealer.v1.dealer_pb2_grpc import DealerServiceStub
from feltwire.dealer.v1.event_pb2 import Event

_REGISTER_TIMEOUT_SECONDS = 30


class DealerError(RuntimeError):
    """The dealer is out of reach, refused something, or ended a seat. Practice tables end with their stream."""


class Stream:
    def __init__(self, server: str | None, token: str | None, credentials: grpc.ChannelCredentials | None) -> None:
        where = Server.parse(server or os.environ.get("FELTWIRE_SERVER") or "127.0.0.1:2121")
        self._server = where.addresses
        try:
            self._channel = where.connect(credentials)
        except OSError as error:
            raise DealerError(f"the dealer at {self._server}: {error}") from error
        dealer = DealerServiceStub(self._channel)
        token = token or os.environ.get("FELTWIRE_TOKEN")
        if not token:
            request = RegisterRequest(name="gymnasium", invite=os.environ.get("FELTWIRE_INVITE") or where.invite)
            try:
                token = dealer.Register(request, timeout=_REGISTER_TIMEOUT_SECONDS).token
            except grpc.RpcError as error:
                self._channel.close()
                raise self._explain(error) from error
        self._requests: queue.SimpleQueue[PlayRequest | None] = queue.SimpleQueue()
        self._responses = dealer.Play(iter(self._requests.get, None), metadata=[("authorization", f"Bearer {token}")])

    def send(self, request: PlayRequest) -> None:
        self._requests.put(request)

    def receive(self) -> Sequence[Event]:
        try:
            response: PlayResponse | None = next(self._responses, None)
        except grpc.RpcError as error:
            raise self._explain(error) from error
        if response is None:
            raise DealerError(f"the dealer at {self._server} ended the stream")
        return response.events[:]

    def close(self) -> None:
        self._requests.put(None)
        self._channel.close()

    def _explain(self, error: grpc.RpcError) -> DealerError:
        hint = " (is `feltwire serve` running there?)" if error.code() == grpc.StatusCode.UNAVAILABLE else ""
        return DealerError(f"the dealer at {self._server}{hint}: {error.details()}")
