import os
import threading

import pytest

from tests.support.fake_model import FakeModel
from tests.support.services import PATIENCE, PostgreSQL, Redis, missing_programs, wait_until


class HeldModel(FakeModel):
    """After `hold()`, calls wait for `release()`. That keeps turns in flight for as long as a test needs."""

    def __init__(self):
        super().__init__()
        self._open = threading.Event()
        self.release()
        self.on_request = lambda request: self._open.wait(PATIENCE)

    def hold(self):
        self.requests.clear()
        self._open.clear()

    def release(self):
        self._open.set()

    def wait_for_calls(self, count):
        wait_until(lambda: len(self.requests) >= count, f"the model has {count} calls")


@pytest.fixture(scope="module")
def held_model():
    with HeldModel() as model:
        yield model
        model.release()


def _started(service):
    if (missing := missing_programs()) and not os.environ.get("CI"):
        pytest.skip(f"These programs are not installed: {', '.join(missing)}.")
    with service() as running:
        yield running


@pytest.fixture(scope="module")
def postgresql():
    yield from _started(PostgreSQL)


@pytest.fixture(scope="module")
def redis():
    yield from _started(Redis)
