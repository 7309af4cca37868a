import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from problems.models import Problem
from tests.support.staff import change_url, signed_in, teacher_at

HATS = (
    "A shop sold 20 hats on Monday, 14 on Tuesday and 8 on Wednesday. "
    "By how many hats did its sales fall from one day to the next?"
)
WHEELS = "A cart has wheels for 4 tricycles and for 5 wagons. How many wheels is that?"


@pytest.fixture
def rosa(school):
    return teacher_at(school, "rosa")


@pytest.fixture
def client(rosa):
    return signed_in(rosa)


def explained(client, problem, **sent):
    return client.post(reverse("teacher:explain", args=[problem.pk]), sent, follow=True)


def test_a_teacher_chooses_between_two_readings(client, rosa):
    problem = Problem.objects.create(slug="hats", text=HATS, correct_answer="6", owner=rosa)
    _, second = client.get(change_url(problem)).context["support"].readings
    assert explained(client, problem, reading="3 + 3").context["support"].level == "answer_only"
    support = explained(client, problem, reading=second).context["support"]
    assert (support.level, support.source) == ("steps", "calculation")


def test_a_pasted_solution_gives_steps_and_a_false_line_is_pointed_out(client, rosa):
    problem = Problem.objects.create(slug="wheels", text=WHEELS, correct_answer="32", owner=rosa)
    assert "“4 x 3 = 14”, which is not true" in explained(client, problem, solution="4 x 3 = 14\n14 + 18 = 32").text
    page = explained(client, problem, solution="The tricycles need 4 x 3 = 12 wheels.\n12 + 5 x 4 = 32")
    assert "The tricycles need ___ wheels." in page.text


def test_another_teacher_cannot_explain_it(school, rosa):
    problem = Problem.objects.create(slug="wheels", text=WHEELS, correct_answer="32", owner=rosa)
    assert explained(signed_in(teacher_at(school, "omar")), problem, solution="4 x 8 = 32").status_code in (403, 404)


def test_the_upload_preview_tells_which_problems_have_steps(client):
    rows = f'Question,Answer,Explanation\n"{WHEELS}",32,4 x 3 = 12. 12 + 5 x 4 = 32.\n"{HATS}",6,\n'
    page = client.post(reverse("teacher:import"), {"file": SimpleUploadedFile("stories.csv", rows.encode())}).text
    assert "2, for 4 * 3 + 5 * 4" in page
    assert "none: " in page
