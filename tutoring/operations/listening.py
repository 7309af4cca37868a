"""The one socket that all workers accept from, and the terms on which they stop."""

import errno
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management.base import CommandError

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)


def grace_seconds() -> float:
    """How long a stopping worker waits for its turns."""
    return settings.TUTOR_LLM_TIMEOUT + 20


def bind(host: str, port: int) -> socket.socket:
    """Claim the port. Connections are refused until a worker is warm and listens, so a proxy tries another machine."""
    shared = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    shared.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    shared.setblocking(False)
    with _explained(host, port):
        shared.bind((host, port))
    return shared


def listen(shared: socket.socket) -> None:
    with _explained(*shared.getsockname()[:2]):
        shared.listen(socket.SOMAXCONN)
    shared.setblocking(False)


@contextmanager
def _explained(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use on {host}. Stop what is using it, or choose another with --port."
            ) from error
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}. Check --host and --port.") from error
