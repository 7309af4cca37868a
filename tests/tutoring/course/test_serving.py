import pytest

from problems.models import DrillTemplate, Skill
from sessions_app.models import Assignment
from tests.support.course import Pupil, written_problem
from tutoring.course.serving import standing
from tutoring.errors import NotFound


def assign(pupil, **what):
    Assignment.objects.create(classroom=pupil.learner.classroom, **what)


def test_an_able_pupil_finishes_the_course_and_comes_back_for_review(pupil):
    pupil.work("+" * 21)
    assert (pupil.ask().policy.action, pupil.serving.problem) == ("done", None)
    pupil.wait(days=3)
    assert (pupil.ask().policy.action, pupil.serving.problem.skill.slug) == ("review", "adding")


def test_a_skill_opens_with_an_introduction_and_gets_harder_then_easier(pupil):
    seen = []
    for mark in "++--+":
        seen.append((pupil.ask().phase, pupil.serving.problem.difficulty))
        pupil.answer(mark)
    assert [phase for phase, _ in seen] == ["intro"] + ["scaffolding"] * 4
    assert [level for _, level in seen] == ["basic", "intermediate", "advanced", "intermediate", "basic"]


def test_a_drill_never_comes_twice_even_if_it_left_no_evidence(pupil):
    DrillTemplate.objects.filter(skill__slug="adding").update(numbers="a: 21 to 25")
    assert len({pupil.ask().problem.text for _ in range(5)}) == 5
    assert pupil.ask().problem is None
    assert "Add problems" in pupil.serving.policy.reason


def test_an_exam_that_was_left_resumes_at_the_same_item(pupil):
    pupil.scope = "tripling"
    pupil.work("+++")
    first = pupil.ask().problem
    pupil.scope = None
    assert pupil.ask().problem == first
    pupil.answer("+")
    assert pupil.work("-++")[-1].news.startswith("You passed the exam with 3 out of 4")


def test_a_failed_exam_stays_locked_however_well_practice_goes(pupil):
    pupil.work("+++ +--+" + "+" * 6)
    assert pupil.ask().phase == "scaffolding"
    assert pupil.ask("START_EXAM", "adding").problem is None
    assert "10 more minutes" in pupil.serving.say
    pupil.wait(minutes=10)
    assert pupil.ask().phase == "assessment"


@pytest.mark.parametrize(
    ("marks", "skill", "words"),
    [("++", "adding", "isn't open yet"), ("+" * 7, "adding", "already mastered"), ("", None, "No exam is open")],
)
def test_an_exam_that_is_not_open_says_why(pupil, marks, skill, words):
    pupil.work(marks)
    serving = pupil.ask("START_EXAM", skill)
    assert serving.problem is None
    assert words in serving.say


@pytest.mark.parametrize("request_", ["SELECT_SKILL", "REQUEST_DRILL"])
def test_a_named_skill_is_always_allowed(pupil, request_):
    assert pupil.ask(request_, "tripling").problem.skill.slug == "tripling"
    with pytest.raises(NotFound, match="juggling"):
        pupil.ask(request_, "juggling")


def test_assignments_come_first_in_order_until_done(pupil):
    assign(pupil, problem=written_problem("drafts", published=False))
    assign(pupil, problem=written_problem("apples"))
    assign(pupil, skill=Skill.objects.get(slug="tripling"))
    assert [pupil.ask().problem.slug for _ in range(2)] == ["apples", "apples"]
    pupil.answer("-")
    assert {outcome.evidence.skill.slug for outcome in pupil.work("+" * 7)} == {"tripling"}
    assert pupil.ask().problem.skill.slug == "adding"


def test_practice_takes_a_teachers_problem_that_is_not_too_hard(pupil):
    written_problem("apples", "adding", difficulty="advanced")
    written_problem("manzanas", "adding", language="es")
    written_problem("pears", "adding")
    assert pupil.ask().problem.slug == "pears"
    assert pupil.ask().problem.origin == "drill"


def test_a_skill_with_no_drills_is_mastered_on_its_written_problems(pupil):
    Skill.objects.create(slug="a_teachers_own", name="Counting", position=0)
    for slug in ("apples", "pears", "plums"):
        written_problem(slug, "a_teachers_own", difficulty="advanced")
    assert pupil.work("+++")[-1].news == "You've mastered “Counting”!"


def test_a_skill_with_nothing_to_serve_is_passed_over(pupil):
    Skill.objects.create(slug="a_teachers_own", name="Counting", position=0)
    assert pupil.ask().problem.skill.slug == "adding"
    assert pupil.ask("SELECT_SKILL", "a_teachers_own").problem is None


def test_errors_lead_back_from_the_starting_point(pupil):
    pupil = Pupil(starting_skill=Skill.objects.get(slug="tripling"))
    assert pupil.progress("doubling").state == "assumed"
    skills = [outcome.evidence.skill.slug for outcome in pupil.work("------")]
    assert skills == ["tripling"] * 3 + ["doubling"] * 3
    assert pupil.progress("doubling").state == "started"


def test_standing_costs_one_query_a_call(pupil, django_assert_max_num_queries, monkeypatch):
    monkeypatch.setattr("problems.course.caching.FRESH_SECONDS", 600)
    pupil.work("+++")
    with django_assert_max_num_queries(2):
        policies = [
            standing(learner=pupil.learner, skill_id=skill, scope_skill_id=None, now=pupil.now)
            for skill in ("adding", "tripling")
        ]
    assert [(p.action, p.focus_skill_id) for p in policies] == [("exam", "adding"), ("practice", "tripling")]
