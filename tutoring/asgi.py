import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutoring.settings")
pages = get_asgi_application()

from tutoring.chat.routing import sockets  # noqa: E402 (it imports models, so Django must be set up first)

application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
