"""The package's one error, and how to read it from a failed call."""

import grpc
from google.protobuf.empty_pb2 import Empty
from google.protobuf.unknown_fields import UnknownFieldSet

from feltwire.dealer.v1.reason_pb2 import REASON_UNSPECIFIED, Reason

_HINTS = {
    grpc.StatusCode.UNAVAILABLE: " (is `feltwire serve` running there?)",
    grpc.StatusCode.UNIMPLEMENTED: " is older than this package, so upgrade it",
}


class DealerError(RuntimeError):
    """The dealer is out of reach, or refused something. Practice games end with their stream."""

    reason: int = REASON_UNSPECIFIED
    """The dealer's Reason, if it gave one that this package knows."""
    field: str = ""
    """The request's field that is to blame, if one is."""
    offline: bool = False
    """Whether the dealer was away or slow. The request may or may not have been carried out."""


def explain(dealer_name: str, failure: grpc.RpcError) -> DealerError:
    info = _error_info(failure)
    hint = "" if info else _HINTS.get(failure.code(), "")
    error = DealerError(f"{dealer_name}{hint}: {failure.details()}")
    error.offline = failure.code() in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.DEADLINE_EXCEEDED)
    error.reason = dict(Reason.items()).get(f"REASON_{_text(info, 1)}", REASON_UNSPECIFIED)
    error.field = {_text(entry, 1): _text(entry, 2) for entry in _values(info, 3)}.get("field", "")
    return error


def _error_info(failure: grpc.RpcError) -> bytes:
    """Returns the google.rpc.ErrorInfo in a call's status, or nothing. It is too small to be worth a dependency."""
    status = dict(failure.trailing_metadata() or ()).get("grpc-status-details-bin", b"")
    for detail in _values(status, 3):
        if _text(detail, 1).endswith("/google.rpc.ErrorInfo"):
            return b"".join(_values(detail, 2))
    return b""


def _values(message: bytes, number: int) -> list[bytes]:
    fields = UnknownFieldSet(Empty.FromString(message))
    return [fields[i].data for i in range(len(fields)) if fields[i].field_number == number]


def _text(message: bytes, number: int) -> str:
    return b"".join(_values(message, number)).decode(errors="replace")
