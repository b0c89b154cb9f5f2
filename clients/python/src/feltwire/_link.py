"""Ways to reach the packed step: a dealer over gRPC, or a process of our own. Each trades one message for another."""

import contextlib
import os
import queue
import shutil
import socket
import subprocess
import sys
import threading
from collections.abc import Mapping
from typing import IO, Protocol, cast

import grpc

from feltwire._error import DealerError, explain
from feltwire._server import DEFAULT_SERVER, Server
from feltwire.dealer.v1.dealer_pb2 import RegisterRequest
from feltwire.dealer.v1.dealer_pb2_grpc import DealerServiceStub

ANSWER_SECONDS: float = 60
_GOODBYE_SECONDS = 1
_TRAIN = "/feltwire.train.v1.TrainService/Train"
_FIRST_PID = os.getpid()
_open_calls: set["Call"] = set()


class Link(Protocol):
    def exchange(self, request: bytes) -> bytes: ...
    def close(self) -> None: ...


def connect(server: str | None, token: str | None, credentials: grpc.ChannelCredentials | None) -> Link:
    server = server or os.environ.get("FELTWIRE_SERVER")
    if not (server or token or credentials):
        if program := shutil.which("feltwire"):
            return Child(f"`{program} gym`", [program, "gym"])
        try:
            return connect(DEFAULT_SERVER, None, None)
        except DealerError as error:
            raise DealerError(f"there is no `feltwire` on PATH to start, and no server is given; {error}") from error
    server, token = server or DEFAULT_SERVER, token or os.environ.get("FELTWIRE_TOKEN")
    where = Server.parse(server)
    # gRPC hangs in a process that was forked while it ran, so a fresh interpreter holds the stream there.
    if os.getpid() != _FIRST_PID and credentials is None:
        settings = {"FELTWIRE_SERVER": server, "FELTWIRE_TOKEN": token or "", "PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-c", "import feltwire._link; feltwire._link.relay()"]
        return Child(f"the relay to {where.addresses}", command, os.environ | settings)
    if any(call.pid != os.getpid() for call in _open_calls):
        raise DealerError(
            "gRPC cannot run in a process that was forked while an environment was open: "
            "close that first, or give a join string in place of credentials"
        )
    return Call(where, token, credentials)


class Call:
    """A Train stream. Another thread reads it, so that Ctrl-C never lands inside gRPC, and so that waits can end."""

    def __init__(self, where: Server, token: str | None, credentials: grpc.ChannelCredentials | None) -> None:
        self.pid, self._name = os.getpid(), f"the dealer at {where.addresses}"
        try:
            self._channel = where.connect(credentials)
        except OSError as error:
            raise DealerError(f"{self._name}: {error}") from error
        if not token:
            request = RegisterRequest(name="gymnasium", invite=os.environ.get("FELTWIRE_INVITE") or where.invite)
            try:
                token = DealerServiceStub(self._channel).Register(request, timeout=ANSWER_SECONDS).token
            except grpc.RpcError as error:
                self._channel.close()
                raise explain(self._name, error) from error
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes | DealerError] = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, args=[token], daemon=True)
        self._reader.start()
        _open_calls.add(self)

    def exchange(self, request: bytes) -> bytes:
        self._requests.put(request)
        try:
            answer = self._answers.get(timeout=ANSWER_SECONDS)
        except queue.Empty:
            raise _silent(self._name) from None
        if isinstance(answer, DealerError):
            raise answer
        return answer

    def close(self) -> None:
        if os.getpid() == self.pid:
            self._requests.put(None)
            self._reader.join(_GOODBYE_SECONDS)  # once it ends, the games no longer count against the token
            self._channel.close()
            _open_calls.discard(self)

    def _read(self, token: str) -> None:
        try:
            train = self._channel.stream_stream(_TRAIN)
            for answer in train(iter(self._requests.get, None), metadata=[("authorization", f"Bearer {token}")]):
                self._answers.put(answer)
            self._answers.put(DealerError(f"{self._name} ended the stream"))
        except grpc.RpcError as error:
            self._answers.put(explain(self._name, error))
        except ValueError:
            self._answers.put(DealerError(f"{self._name}: the token is not text that a call can carry"))


class Child:
    """A process that answers on its standard output. It ends with its input, so it cannot outlive this one."""

    def __init__(self, name: str, command: list[str], env: Mapping[str, str] | None = None) -> None:
        self._pid, self._name = os.getpid(), name
        # It is kept out of the terminal's group, where Ctrl-C would end it.
        if sys.platform == "win32":
            pipe, flags = subprocess.PIPE, subprocess.CREATE_NEW_PROCESS_GROUP
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, env=env, creationflags=flags
            )
            self._out, self._in = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        else:
            ours, theirs = socket.socketpair()  # unlike a pipe, it can time out
            with ours, theirs:
                end = theirs.fileno()
                self._process = subprocess.Popen(
                    command, stdin=end, stdout=end, stderr=subprocess.PIPE, env=env, start_new_session=True
                )
                ours.settimeout(ANSWER_SECONDS)
                self._out, self._in = cast(IO[bytes], ours.makefile("wb")), cast(IO[bytes], ours.makefile("rb"))

    def exchange(self, request: bytes) -> bytes:
        try:
            _write(self._out, request)
            return _read(self._in)
        except TimeoutError:
            raise _silent(self._name) from None
        except (OSError, EOFError):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(_GOODBYE_SECONDS)
            self._process.kill()
            said = cast(IO[bytes], self._process.stderr).read().decode(errors="replace").strip()
            raise DealerError(f"{self._name} ended: {said or f'status {self._process.wait()}'}") from None

    def close(self) -> None:
        if os.getpid() == self._pid:
            self._process.kill()  # it keeps nothing
            self._process.wait()
            for file in (self._out, self._in, cast(IO[bytes], self._process.stderr)):
                with contextlib.suppress(OSError):
                    file.close()


def relay() -> None:
    """Passes messages between a Child's parent and the dealer in $FELTWIRE_SERVER."""
    try:
        with contextlib.closing(connect(None, None, None)) as link, contextlib.suppress(EOFError, BrokenPipeError):
            while True:
                _write(sys.stdout.buffer, link.exchange(_read(sys.stdin.buffer)))
    except DealerError as error:
        sys.exit(str(error))


def _write(file: IO[bytes], message: bytes) -> None:
    file.write(len(message).to_bytes(4, "little") + message)
    file.flush()


def _read(file: IO[bytes]) -> bytes:
    header = file.read(4)
    length = int.from_bytes(header, "little")
    if len(header) < 4 or len(message := file.read(length)) < length:
        raise EOFError
    return message


def _silent(name: str) -> DealerError:
    return DealerError(f"{name} has not answered in {ANSWER_SECONDS:g} s")
