"""The games of one Train stream, and their arrays as NumPy's."""

import copy
import os
import threading
import weakref
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import Space, spaces
from gymnasium.error import ClosedEnvironmentError, ResetNeeded

from feltwire._error import DealerError
from feltwire._link import Link
from feltwire.train.v1.train_pb2 import Copy, Field, Frame, Open, TrainRequest, TrainResponse

Info = dict[str, Any]
_DTYPES: dict[int, np.dtype[Any]] = {1: np.dtype(np.uint8), 8: np.dtype("<i8")}
_MOST_DROPPED = 100_000  # so that a request stays under 1 MiB


class _Stream:
    """A link that some games and their copies share. It closes when the last of them lets go."""

    def __init__(self, link: Link) -> None:
        self.link, self.pid, self.lock = link, os.getpid(), threading.Lock()
        self.broken = False
        self.held: set[int] = set()
        self.dropped: list[int] = []  # The next Copy frees these, since a finalizer must not use the link.

    def release(self, copy_id: int) -> None:
        self.held.discard(copy_id)
        self.dropped.append(copy_id)
        if not self.held:
            self.link.close()


class Games:
    """A call that is cut short may leave half a message on the way. So the games are then lost, until reopen."""

    def __init__(self, request: Open, connect: Callable[[], Link]) -> None:
        self._open, self._connect = TrainRequest(open=request).SerializeToString(), connect
        self._hang_up: Callable[[], object] = lambda: None
        self._closed = False
        layout = self.reopen().layout
        self.actions: int = layout.actions
        self.names = {field.name: tuple(field.names) for field in layout.fields if field.names}
        self._flat = request.rules.HasField("blackjack")
        self._record = np.dtype([(field.name, _DTYPES[field.width_bytes], (field.length,)) for field in layout.fields])
        parts = {field.name: _space(field) for field in layout.fields}
        self._dtypes = {name: part.dtype for name, part in parts.items()}
        sizes = [field.most + 1 for field in layout.fields for _ in range(field.length)]
        self.space: Space[Any] = spaces.MultiDiscrete(sizes) if self._flat else spaces.Dict(parts)

    def __deepcopy__(self, memo: dict[int, object]) -> "Games":
        """Returns games that stand where these do, in the same `feltwire gym`."""
        self.check_open()
        twin = copy.copy(self)
        twin.space, twin._hang_up = copy.deepcopy(self.space, memo), lambda: None
        if not self.lost:
            dropped = [self._stream.dropped.pop() for _ in range(min(len(self._stream.dropped), _MOST_DROPPED))]
            try:
                response = self._exchange(TrainRequest(copy=Copy(drop=dropped)).SerializeToString())
            except DealerError:
                self._stream.dropped += dropped
                raise
            twin._hold(self._stream, response.copy_id)
        return twin

    @property
    def lost(self) -> bool:
        return self._stream.broken or self._stream.pid != os.getpid()  # After a fork, the link is the parent's.

    def reopen(self) -> TrainResponse:
        self._hang_up()
        self._hold(_Stream(self._connect()), 0)
        try:
            return self._exchange(self._open)
        except BaseException:
            self._stream.broken = True
            self._hang_up()
            raise

    def check_open(self) -> None:
        if self._closed:
            raise ClosedEnvironmentError("the environment is closed")

    def call(self, request: bytes) -> TrainResponse:
        self.check_open()
        if self.lost:
            raise ResetNeeded("the games were lost when a call failed or was interrupted, or at a fork: call reset")
        return self._exchange(request)

    def close(self) -> None:
        self._closed = True
        self._hang_up()

    def read(self, frame: Frame, shape: tuple[int, ...]) -> tuple[Any, Info]:
        """Returns a frame's observations and info. The shape is (), or how many games it has."""
        info: Info = {"action_mask": np.frombuffer(bytearray(frame.masks), np.int8).reshape(*shape, self.actions)}
        if values := frame.values:
            info["action_values"] = np.frombuffer(bytearray(values), "<f8").reshape(*shape, self.actions)
        if self._flat:
            return np.frombuffer(frame.observations, np.uint8).astype(np.int64).reshape(*shape, -1), info
        records = np.frombuffer(frame.observations, self._record).reshape(shape)
        return {name: records[name].astype(dtype) for name, dtype in self._dtypes.items()}, info

    def _hold(self, stream: _Stream, copy_id: int) -> None:
        stream.held.add(copy_id)
        self._stream, self._hang_up = stream, weakref.finalize(self, stream.release, copy_id)
        self._which = TrainRequest(copy_id=copy_id).SerializeToString()  # Appending a message merges it into another.

    def _exchange(self, request: bytes) -> TrainResponse:
        stream = self._stream
        with stream.lock:
            try:
                response = TrainResponse.FromString(stream.link.exchange(request + self._which))
            except BaseException:
                stream.broken = True
                raise
        if response.HasField("refusal"):
            raise DealerError(response.refusal.message)
        return response


def _space(field: Field) -> Space[Any]:
    if field.names:
        return spaces.MultiDiscrete([field.most + 1] * field.length)
    return spaces.Box(0, field.most, (field.length,), _DTYPES[field.width_bytes].type)
