"""The threads that answer requests and frames.

Django and Channels would start a thread for each, which would then open a connection of its own.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.core.signals import request_started
from django.http import HttpResponseBase, StreamingHttpResponse
from django.urls import set_script_prefix

# A turn keeps its thread while it waits for the model. These are for everything else.
_SPARE = 50

POOL = ThreadPoolExecutor(settings.TUTOR_LLM_CONCURRENCY + _SPARE, thread_name_prefix="request")


class PooledHandler(ASGIHandler):
    """Answers a request in one visit to one thread. Django would hop to it and back around each middleware."""

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def handle(self, scope: Any, receive: Callable[..., Any], send: Callable[..., Awaitable]) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        response = await asyncio.get_running_loop().run_in_executor(POOL, self._respond, scope, body)
        await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        request_started.send(sender=type(self), scope=scope)
        with body:
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            # Closing the response gives back this thread's connection, so it cannot be left to the loop.
            with closing(response):
                if isinstance(response, StreamingHttpResponse):  # A static file or a download, all of them small.
                    response.streaming_content = _at_once(response.getvalue())
                return response


async def _at_once(content: bytes) -> AsyncIterator[bytes]:
    yield content
