"""The games of one Train stream, and their arrays as NumPy's."""

import os
import weakref
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import Space, spaces
from gymnasium.error import ClosedEnvironmentError, ResetNeeded

from feltwire._link import DealerError, Link
from feltwire.train.v1.train_pb2 import Field, Frame, Open, TrainRequest, TrainResponse

Info = dict[str, Any]
_DTYPES: dict[int, np.dtype[Any]] = {1: np.dtype(np.uint8), 8: np.dtype("<i8")}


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

    def reopen(self) -> TrainResponse:
        self.lost = True
        self._hang_up()
        self._link, self._pid = self._connect(), os.getpid()
        self._hang_up = weakref.finalize(self, self._link.close)
        try:
            return self._exchange(self._open)
        except DealerError:
            self.lost = True
            self._hang_up()
            raise

    def check_open(self) -> None:
        if self._closed:
            raise ClosedEnvironmentError("the environment is closed")
        if self._pid != os.getpid():  # the link is the parent's
            self.lost = True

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

    def _exchange(self, request: bytes) -> TrainResponse:
        self.lost = True
        response = TrainResponse.FromString(self._link.exchange(request))
        self.lost = False
        if response.HasField("refusal"):
            raise DealerError(response.refusal.message)
        return response


def _space(field: Field) -> Space[Any]:
    if field.names:
        return spaces.MultiDiscrete([field.most + 1] * field.length)
    return spaces.Box(0, field.most, (field.length,), _DTYPES[field.width_bytes].type)
