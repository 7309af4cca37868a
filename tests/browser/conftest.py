"""A real `mins-tutor serve` and a real Chromium.

In a test that uses `site` or `page`, Django's models read and write the server's own database, so a test sets up its
data as usual. Do not ask for `db` as well. Nothing is rolled back, so make your own organisation (`school`).
"""

import os
import shutil
import socket
import subprocess
import sys
import time
import uuid
from dataclasses import dataclass
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.conf import global_settings
from django.conf import settings as django_settings
from django.db import connections
from django.db.utils import ConnectionHandler
from playwright.sync_api import expect, sync_playwright

from sessions_app.models import Classroom, Organisation

PHONE = {"width": 390, "height": 760}
LAPTOP = {"width": 1280, "height": 800}

expect.set_options(timeout=15_000)


@dataclass(frozen=True)
class Site:
    url: str
    data_dir: Path
    platform_port: int  # Pages served from this port are on the one origin in TUTOR_CORS_ORIGINS.


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _wait_until_listening(process, port, log):
    deadline = time.monotonic() + 180
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    pytest.fail(f"The server did not start:\n{log.read_text()}")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    data_dir, port, platform_port = tmp_path_factory.mktemp("site"), _free_port(), _free_port()
    environment = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
    } | {
        "TUTOR_DATA_DIR": str(data_dir),
        "TUTOR_SECRET_KEY": django_settings.SECRET_KEY,
        "TUTOR_CORS_ORIGINS": f"http://localhost:{platform_port}",
    }
    command = [Path(sys.executable).with_name("mins-tutor"), "serve", "--port", str(port)]
    log = data_dir / "server.log"
    with log.open("w") as output, subprocess.Popen(command, env=environment, stdout=output, stderr=output) as process:
        try:
            _wait_until_listening(process, port, log)
            yield Site(f"http://127.0.0.1:{port}", data_dir, platform_port)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def browser():
    # While Playwright runs, its event loop sits in this thread, so it must not outlast the module.
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None and not os.environ.get("CI"):
        pytest.skip("The browser tests need Chromium on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def site(browser, server, django_db_blocker, monkeypatch, settings):
    """The running server, with this process's models pointed at its database."""
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": server.data_dir / "tutor.sqlite3",
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 20},
    }
    usual, connections["default"] = connections["default"], ConnectionHandler({"default": database})["default"]
    with django_db_blocker.unblock():
        yield server
        connections["default"].close()
    connections["default"] = usual


@pytest.fixture
def school(site):
    return Organisation.objects.create(name=f"School {uuid.uuid4().hex[:8]}")


@pytest.fixture
def classroom(school):
    return Classroom.objects.create(organisation=school, name="Year 6")


@pytest.fixture
def new_page(browser, site):
    """Opens a page in a browser of its own: `new_page(phone=True, locale="es")`. Paths are relative to the site.

    The test fails if a script throws, the content security policy refuses something, or another host is called.
    """
    contexts, faults = [], []
    own_hosts = (site.url, f"http://localhost:{site.platform_port}", "data:", "blob:")

    def open_page(*, phone=False, **options):
        device = {"viewport": PHONE, "has_touch": True, "is_mobile": True} if phone else {"viewport": LAPTOP}
        context = browser.new_context(base_url=site.url, **(device | options))
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        context.on("request", lambda request: request.url.startswith(own_hosts) or faults.append(request.url))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def axe():
    """`assert axe(page) == []`: what axe-core finds serious or critical on the page as it stands."""

    def serious_violations(page):
        # To preload, axe fetches styles and media by means that a strict policy refuses.
        found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
        return [
            f"{violation['id']}: {node['html'][:200]} ({node['failureSummary']})"
            for violation in found
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]

    return serious_violations
