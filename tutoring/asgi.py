import os

import django
from asgiref.sync import sync_to_async
from channels.routing import ProtocolTypeRouter
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase


class _Pages(ASGIHandler):
    """Runs the middleware and the view in one thread. Django would hop to it and back around each middleware."""

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutoring.settings")
django.setup(set_prefix=False)

from tutoring.chat.routing import sockets  # noqa: E402 (it imports models, so Django must be set up first)

application = ProtocolTypeRouter({"http": _Pages(), "websocket": sockets})
