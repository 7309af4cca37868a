"""Turns a minute for one student. A class shares one address, so the address is no use here."""

import hashlib
import time
from contextlib import suppress

from django.conf import settings
from django.core.cache import cache

from sessions_app.models import Organisation
from tutoring.errors import RateLimited


def count_turn(organisation: Organisation, student_id: str) -> None:
    if not settings.TUTOR_RATE_LIMIT:
        return
    minute, second = divmod(int(time.time()), 60)
    key = f"turns:{organisation.pk}:{hashlib.sha256(student_id.encode()).hexdigest()[:24]}:{minute}"
    if _count(key) > settings.TUTOR_RATE_LIMIT:
        detail = f"This student has sent more than {settings.TUTOR_RATE_LIMIT} turns in a minute."
        raise RateLimited(detail, field="student_id", retry_after=60 - second)


def _count(key: str) -> int:
    for _ in range(2):
        with suppress(ValueError):
            return cache.incr(key) or 0
        if cache.add(key, 1, timeout=120):
            return 1
    return 0  # The cache keeps losing the key. A child's turn matters more than the count.
