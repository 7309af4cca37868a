"""Knowing what is in flight, so that a worker can stop between turns and never in one."""

import time
from collections.abc import Awaitable, Callable
from typing import Any

# Daphne cannot send the standard 1012, "service restart".
RESTARTING = 4503

_Message = dict[str, Any]
_Receive = Callable[[], Awaitable[_Message]]
_Send = Callable[[_Message], Awaitable[None]]


class Draining:
    """ASGI middleware. A request is in flight until answered, and a websocket unless it is waiting for a frame."""

    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.in_flight = 0
        self._application = application
        self._draining = False
        self._changed = time.monotonic()

    @property
    def idle_seconds(self) -> float:
        return 0 if self.in_flight else time.monotonic() - self._changed

    def start_draining(self) -> None:
        """From now on, clients are told to take their next turn to another worker."""
        self._draining = True

    async def __call__(self, scope: _Message, receive: _Receive, send: _Send) -> None:
        async def next_frame() -> _Message:
            self._count(-1)
            try:
                message = await receive()
            finally:
                self._count(+1)
            if self._draining and message["type"] == "websocket.receive":
                await send({"type": "websocket.close", "code": RESTARTING})
                return {"type": "websocket.disconnect", "code": RESTARTING}
            return message

        async def answer(message: _Message) -> None:
            if self._draining and message["type"] == "http.response.start":
                message = message | {"headers": [*message["headers"], (b"connection", b"close")]}
            await send(message)

        self._count(+1)
        try:
            await self._application(scope, next_frame if scope["type"] == "websocket" else receive, answer)
        finally:
            self._count(-1)

    def _count(self, change: int) -> None:
        self.in_flight += change
        self._changed = time.monotonic()
