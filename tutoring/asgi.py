import os

import django
from channels.routing import ProtocolTypeRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tutoring.settings")
django.setup(set_prefix=False)

# These need models and settings, so Django must be set up first.
from tutoring.chat.routing import sockets  # noqa: E402
from tutoring.operations.threads import PooledHandler  # noqa: E402

application = ProtocolTypeRouter({"http": PooledHandler(), "websocket": sockets})
