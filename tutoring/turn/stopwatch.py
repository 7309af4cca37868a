"""Where a turn's time goes."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

STAGES = ("session_load", "triage_stage1", "verification", "triage_stage2", "response_generation", "session_save")


class Stopwatch:
    """Stages nest: time goes to the innermost one, and to `overhead` outside any."""

    def __init__(self) -> None:
        self._seconds = dict.fromkeys((*STAGES, "overhead"), 0.0)
        self._running = ["overhead"]
        self._since = perf_counter()

    @contextmanager
    def __call__(self, stage: str) -> Iterator[None]:
        self._lap()
        self._running.append(stage)
        try:
            yield
        finally:
            self._lap()
            self._running.pop()

    def breakdown(self) -> dict[str, float]:
        """Milliseconds so far, by stage."""
        self._lap()
        return {stage: round(seconds * 1000, 2) for stage, seconds in self._seconds.items()}

    def _lap(self) -> None:
        now = perf_counter()
        self._seconds[self._running[-1]] += now - self._since
        self._since = now
