"""From an address or a join string to a channel."""

import base64
import hashlib
import ipaddress
import re
import socket
import ssl
from dataclasses import dataclass
from urllib.parse import unquote_plus, urlsplit

import grpc

DEFAULT_SERVER = "127.0.0.1:2121"
_JOIN_SCHEME = "feltwire://"
_DEFAULT_PORT = 2121
_CONNECT_SECONDS = 5
_CHANNEL_OPTIONS = [
    ("grpc.enable_http_proxy", 0),
    ("grpc.max_receive_message_length", 24 << 20),
    ("grpc.max_reconnect_backoff_ms", 1000),  # By default it grows to two minutes.
]


@dataclass(frozen=True)
class Server:
    """Addresses parted by commas, or feltwire://[INVITE@]ADDRESS[,ADDRESS...][/PIN]."""

    addresses: str
    invite: str = ""
    pin: str = ""
    joined: bool = False

    @classmethod
    def parse(cls, text: str) -> "Server":
        text = text.strip()
        if not text.startswith(_JOIN_SCHEME):
            return cls(text)
        invite, _, rest = text.removeprefix(_JOIN_SCHEME).rpartition("@")
        addresses, _, pin = rest.partition("/")
        if pin and not re.fullmatch(r"[\w-]{43}", pin):
            raise ValueError("the join string's pin is damaged or cut short; copy it again")
        return cls(addresses, unquote_plus(invite), pin, joined=True)

    def connect(self, credentials: grpc.ChannelCredentials | None) -> grpc.Channel:
        """Raises OSError if no address answers, or if its key is not the pinned one."""
        target, options = self.addresses, list[tuple[str, int | str]](_CHANNEL_OPTIONS)
        if self.joined or ("," in target and not target.startswith(("ipv4:", "ipv6:"))):
            host, port = self._first_that_answers()
            target = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
            if self.pin:
                certificate, name = _pinned_certificate((host, port), self.pin)
                credentials = grpc.ssl_channel_credentials(certificate.encode())
                options.append(("grpc.ssl_target_name_override", name))
            elif self.joined and credentials is None and not _is_local(host):
                credentials = grpc.ssl_channel_credentials()
        if credentials is None:
            return grpc.insecure_channel(target, options)
        return grpc.secure_channel(target, credentials, options)

    def _first_that_answers(self) -> tuple[str, int]:
        for address in self.addresses.split(","):
            parts = urlsplit("//" + address.strip())
            place = parts.hostname or "localhost", parts.port or _DEFAULT_PORT
            try:
                socket.create_connection(place, _CONNECT_SECONDS).close()
            except OSError as error:
                failure = error
            else:
                return place
        raise failure


def _is_local(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _pinned_certificate(place: tuple[str, int], pin: str) -> tuple[str, str]:
    """Returns the dealer's certificate and a name in it. gRPC cannot pin a key, but it can trust one certificate."""
    certificate = ssl.get_server_certificate(place, timeout=_CONNECT_SECONDS)
    digest = hashlib.sha256(_public_key(ssl.PEM_cert_to_DER_cert(certificate))).digest()
    if base64.urlsafe_b64encode(digest).decode().rstrip("=") != pin:
        raise ConnectionError("its certificate is not the one in the join string")
    # Python decodes only a certificate that it has verified.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(cadata=certificate)
    context.check_hostname = False
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    with socket.create_connection(place, _CONNECT_SECONDS) as plain, context.wrap_socket(plain) as secured:
        names = (secured.getpeercert() or {}).get("subjectAltName", ())
    return certificate, str(names[0][1]).replace("*", "any") if names else place[0]


def _public_key(certificate: bytes) -> bytes:
    """Returns the SubjectPublicKeyInfo: the seventh field of what a version 3 certificate signs (RFC 5280, 4.1)."""

    def bounds(at: int) -> tuple[int, int]:
        size, start = certificate[at + 1], at + 2
        if size > 0x7F:
            start += size & 0x7F
            size = int.from_bytes(certificate[at + 2 : start])
        return start, start + size

    at = bounds(bounds(0)[0])[0]
    for _ in range(6):
        at = bounds(at)[1]
    return certificate[at : bounds(at)[1]]
