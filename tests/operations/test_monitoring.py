import logging
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from sessions_app.models import ApiKey, Turn
from tests.support.staff import signed_in, teacher_at
from tutoring.operations.logs import Discreet


def counts(api):
    families = text_string_to_metric_families(api.get("/metrics").text)
    return {(sample.name, *sample.labels.values()): sample.value for family in families for sample in family.samples}


def test_metrics_count_turns_fallbacks_tokens_and_stages(api, student, model):
    before = counts(api)
    model.says("The answer is 2.")
    student("neg_add_1").say("-8")
    rise = {name: value - before.get(name, 0) for name, value in counts(api).items()}
    assert rise["tutor_turns_total", "wrong_operation", "authored"] == 1
    assert rise["tutor_fallbacks_total", "leak"] == 1
    assert rise["tutor_model_tokens_total", "in"] == 400
    assert rise["tutor_stage_seconds_count", "verification"] == 1


@pytest.mark.parametrize("path", ["/metrics", "/metrics/"])
def test_metrics_need_a_full_key(api, path):
    assert api.get(path).status_code == 200
    assert api.get(path, HTTP_AUTHORIZATION="").status_code == 401
    ApiKey.objects.update(turns_only=True)
    assert api.get(path).status_code == 403


def test_a_repeated_message_is_logged_once(student, caplog):
    ana = student("neg_add_1")
    for _ in range(2):
        ana.say("-8", message_id="once")
    assert caplog.text.count(f"turn={Turn.objects.get().pk} category=wrong_operation") == 1


def test_a_logged_exception_keeps_its_kind_and_place_but_not_its_message(caplog):
    words = "my rabbit"
    try:
        try:
            int(words)
        except ValueError as error:
            raise KeyError(words) from error
    except KeyError as error:
        logging.getLogger("daphne.server").exception("Exception inside application: %s", error)
    line = Discreet().format(caplog.records[0])
    assert all(part in line for part in ("ValueError", "KeyError", "int(words)"))
    assert "rabbit" not in line


@pytest.fixture
def performance(school):
    client = signed_in(teacher_at(school, "root", superuser=True))
    return lambda **query: client.get(reverse("teacher:performance"), query)


@pytest.mark.parametrize(
    ("generation_ms", "saving_ms", "levels"),
    [
        (800, 10, []),
        (2490, 10, []),
        (1300, 1300, ["Warning"]),
        (2900, 10, ["Warning", "Bottleneck"]),
        (900, 2700, ["Critical", "Bottleneck"]),
    ],
)
def test_the_page_warns_of_slow_turns(performance, student, generation_ms, saving_ms, levels):
    student("neg_add_1").say("-8")
    breakdown = {"response_generation": generation_ms, "session_save": saving_ms}
    Turn.objects.update(latency_ms=generation_ms + saving_ms, metadata={"breakdown": breakdown})
    page = performance()
    assert [alert.level for alert in page.context["alerts"]] == levels
    assert (f"{max(breakdown, key=breakdown.get)} took over half" in page.text) == ("Bottleneck" in levels)


def test_the_page_gives_percentiles_for_the_period(performance, student):
    ana = student("neg_add_1")
    for number in (1, 2, 3):
        ana.say("hello")
        Turn.objects.filter(number=number).update(latency_ms=100 * number)
    Turn.objects.update(created_at=timezone.now() - timedelta(hours=2))
    whole = performance().context["times"][0]
    assert (whole.p50, whole.p95, whole.p99) == pytest.approx((200, 290, 298))
    assert "no turns in the last hour" in performance(period="hour").text


def test_the_page_is_for_superusers(school, client):
    page = reverse("teacher:performance")
    assert client.get(page).status_code == 302
    assert signed_in(teacher_at(school, "head", administrator=True)).get(page).status_code == 403
