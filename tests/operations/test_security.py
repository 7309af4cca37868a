import pytest
from django.core.checks import run_checks
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from tests.support.server import Server
from tests.support.staff import PASSWORD, teacher_at
from tutoring.environment import switch
from tutoring.operations.checks import several_workers


def test_check_deploy_is_clean_behind_tls(tmp_path):
    checked = Server(tmp_path, TUTOR_BEHIND_TLS="1").manage("check", "--deploy", "--fail-level=WARNING")
    assert "no issues" in checked.stdout


def test_a_misspelt_switch_is_not_taken_for_off(monkeypatch):
    monkeypatch.setenv("TUTOR_BEHIND_TLS", "ture")
    with pytest.raises(ImproperlyConfigured, match="Set it to 1 or 0"):
        switch("TUTOR_BEHIND_TLS")


@pytest.mark.parametrize(
    ("name", "value", "faults"),
    [
        ("ALLOWED_HOSTS", ["tutor.example.org", "[::1]", "*"], []),
        ("ALLOWED_HOSTS", ["https://tutor.example.org", "tutor.example.org:8000"], ["tutor.E001"] * 2),
        ("OPENAI_BASE_URL", "localhost:8081", ["tutor.E002"]),
        ("REDIS_URL", "localhost", ["tutor.E003"]),
        ("TUTOR_LLM_TIMEOUT", 0, ["tutor.E004"]),
        ("TUTOR_SESSION_TTL", 0, ["tutor.E005"]),
    ],
)
def test_bad_settings_are_named(settings, name, value, faults):
    setattr(settings, name, value)
    assert [fault.id for fault in run_checks(tags=["tutor"])] == faults


def test_several_workers_are_warned_of_what_they_do_not_share(settings):
    settings.REDIS_URL = ""
    assert "Set REDIS_URL." in [warning.hint for warning in several_workers()]


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/tutor/docs", "/no-such-page"])
def test_every_page_allows_only_its_own_scripts(client, db, path):
    policy = client.get(path)["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "script-src" not in policy
    assert "frame-ancestors 'none'" in policy


def test_guessing_a_password_locks_that_account_alone(school, settings):
    settings.AXES_ENABLED = True
    for name in ("rosa", "sam"):
        teacher_at(school, name)

    def sign_in(username, password):
        return Client().post("/admin/login/", {"username": username, "password": password}).status_code

    assert [sign_in("rosa", "guess") for _ in range(8)] == [200] * 7 + [429]
    assert sign_in("rosa", PASSWORD) == 429
    assert sign_in("sam", PASSWORD) == 302
