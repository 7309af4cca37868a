"""What a worker does for its database: keeping connections sound, and saying so when it is away."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.db import InterfaceError, OperationalError, connections
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin

_SWEEP_SECONDS = 3


@contextmanager
def tended() -> Iterator[None]:
    own = connections.create_connection("default")
    if own.vendor == "sqlite":
        # When SQLite's last connection closes, it folds its log into the file: with none idle, after most requests.
        with closing(own), own.cursor() as cursor:
            cursor.execute("SELECT count(*) FROM sqlite_master").fetchall()
            yield
        return
    done = threading.Event()
    threading.Thread(target=_sweep, args=(own.pool, done), daemon=True).start()  # type: ignore[attr-defined]
    try:
        yield
    finally:
        done.set()


def _sweep(pool: Any, done: threading.Event) -> None:
    """After a restart of PostgreSQL, the pool would find its dead connections one by one, each at a turn's expense."""
    while not done.wait(_SWEEP_SECONDS):
        pool.check()


class DatabaseAwayMiddleware(MiddlewareMixin):
    """Pages answer 503, as the API does."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, OperationalError | InterfaceError):
            return None
        return HttpResponse(render_to_string("500.html"), status=503, headers={"Retry-After": "2"})
