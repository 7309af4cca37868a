import pytest

from problems.models import Plan, PosedProblem
from tests.support.staff import act, admin_url, change_url, class_of, pupil, signed_in, submit, teacher_at

STORY = "The wizard says 14, the owl says 9, and the cat says 2. What do the jars say at dawn?"
STEPS = [
    {"question": "How many crates are counted?", "calculation": "9 - 2", "result": "7"},
    {"question": "How many jars do they hold?", "calculation": "7 × 14", "result": "98"},
]


@pytest.fixture
def plan(school):
    return Plan.objects.create(posed=PosedProblem.of(STORY, "98"), language="en", steps=STEPS, status="checked")


def test_a_rejected_plan_is_no_longer_served(school, plan):
    rosa = teacher_at(school, "rosa")
    classroom, client = class_of(rosa, "6B", "Ana"), signed_in(rosa)

    def served():
        return "How many crates are counted?" in pupil(classroom, "Ana", STORY, "98").press("REQUEST_HINT").response

    assert served()
    assert "9 - 2 = 7" in client.get(admin_url(Plan)).text
    act(client, "reject", plan)
    assert not served()
    submit(client, change_url(plan), status="approved")
    assert served()


def test_a_callers_problem_is_hidden_from_other_teachers(school, plan):
    assert "jars" not in signed_in(teacher_at(school, "omar")).get(admin_url(Plan)).text


def test_a_plan_with_no_steps_cannot_be_approved(school, plan):
    Plan.objects.update(steps=[], status="no_agreement")
    act(signed_in(teacher_at(school, "root", superuser=True)), "approve", plan)
    assert Plan.objects.get().status == "no_agreement"
