import io

import pytest
from django.core.management import call_command
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sessions_app.mastery.fitting import fit
from sessions_app.mastery.forecast import Answer, save_fit
from sessions_app.mastery.store import rebuild
from sessions_app.models import Evidence, Learner
from tests.support.course import Pupil, written_problem
from tutoring.course.outcomes import correct_verdict, lift_lockout

MODEL = Evidence.Grader.MODEL


@pytest.mark.parametrize(
    ("marks", "state"),
    [
        ("", "open"),
        ("++", "started"),
        ("+++", "exam_open"),
        ("++s++", "started"),
        ("++h++", "started"),
        ("hhhhhh", "started"),
        ("--+++", "started"),
        ("--++++", "exam_open"),
        ("+++ +++", "exam_open"),
        ("+++ -+++", "mastered"),
        ("+++ --++", "exam_locked"),
    ],
)
def test_where_answers_lead(pupil, marks, state):
    pupil.work(marks)
    assert pupil.progress().state == state


def test_only_the_first_outcome_on_a_problem_counts(pupil):
    pupil.ask()
    assert pupil.answer("-", misconception="dropped_carry").evidence
    assert pupil.answer("+").evidence is None
    assert pupil.progress().misconceptions == {"dropped_carry": 1}


def test_a_preview_leaves_no_evidence(pupil):
    pupil.learner.kind = Learner.Kind.PREVIEW
    pupil.work("+++")
    assert not Evidence.objects.exists()


def test_the_models_grades_never_master_a_skill_but_a_teacher_can_confirm_them(pupil):
    pupil = Pupil(exams=False, run_needed=1, p_known_needed=0.5)
    outcomes = pupil.work("+" * 8, grader=MODEL)
    assert pupil.progress().p_known > 0.5
    assert not pupil.progress().mastered
    correct_verdict(evidence=outcomes[-1].evidence, correct=True)
    assert pupil.progress().mastered


def test_an_exam_item_answered_while_the_exam_is_closed_is_practice(pupil):
    item = written_problem("apples", "adding", origin="exam")
    assert pupil.answer("+", item).evidence.kind == "practice"


def test_mastery_and_its_reason_outlast_new_thresholds_new_parameters_and_errors(pupil):
    pupil.work("+++ +-++")
    why = pupil.progress().why
    assert "passed with 3 of 4. It opened after a run of 3 unaided right answers, at 96% certainty" in why
    pupil.learner.classroom.run_needed = 9
    pupil.learner.classroom.save()
    save_fit(fit([[Answer("adding", False)] * 30]))
    pupil.scope = "adding"
    pupil.work("----")
    assert not rebuild(pupil.learner)
    assert (pupil.progress().mastered, pupil.progress().why) == (True, why)


def test_a_saved_fit_lets_success_elsewhere_give_a_head_start(pupil):
    skills = ["adding", "doubling", "tripling"]
    save_fit(fit([[Answer(skill, able) for skill in skills for _ in range(2)] for able in (True, False) * 100]))
    other = Pupil()
    for who, marks in ((pupil, "++"), (other, "--")):
        who.work(marks)
        who.ask("REQUEST_DRILL", "doubling")
        who.answer("+")
    assert pupil.progress("doubling").p_known > other.progress("doubling").p_known


def test_a_correction_takes_the_place_of_the_verdict_and_can_be_corrected(pupil):
    wrong = pupil.work("+++ --++")[3].evidence
    correction = correct_verdict(evidence=wrong, correct=True)
    assert pupil.progress().mastered
    assert correct_verdict(evidence=wrong, correct=True) == correction
    assert correct_verdict(evidence=wrong, correct=False).supersedes.pk == correction.pk
    pupil.learner.refresh_from_db()
    assert pupil.progress().state == "exam_locked"
    assert Evidence.objects.get(pk=wrong.pk).grader == "checker"


def test_lifting_a_lockout_opens_the_exam_at_once(pupil):
    assert lift_lockout(learner=pupil.learner, skill_id="adding") is None
    pupil.work("+++ ----")
    assert lift_lockout(learner=pupil.learner, skill_id="adding").kind == "unlock"
    pupil.work("++++")
    assert "A teacher reopened it" in pupil.progress().why


def test_two_sessions_add_to_one_snapshot(pupil):
    stale = Learner.objects.get(pk=pupil.learner.pk)
    pupil.work("++")
    pupil.learner = stale
    pupil.answer("+", written_problem("apples", "adding"))
    assert pupil.progress().state == "exam_open"


def test_a_snapshot_of_another_version_is_read_from_the_evidence(pupil):
    pupil.work("+++")
    pupil.learner.snapshot = {"version": 0, "skills": "in another shape"}
    assert pupil.progress().state == "exam_open"


def test_the_command_restores_a_lost_snapshot(pupil):
    pupil.work("+++ +")
    Learner.objects.update(snapshot={})
    call_command("rebuild_snapshots", stdout=(out := io.StringIO()))
    assert Learner.objects.get().snapshot == pupil.learner.snapshot
    assert "Changed: 1" in out.getvalue()


@settings(derandomize=True, deadline=None, max_examples=8, suppress_health_check=list(HealthCheck))
@given(
    st.lists(
        st.sampled_from([*"++++++--hs", "model", "wait", "flip", "lift", "exams", "fit"]), min_size=15, max_size=30
    )
)
def test_replaying_the_evidence_gives_the_snapshot(pupil, moves):
    pupil = Pupil()
    pupil.work("+")
    learner = pupil.learner
    for number, move in enumerate(moves):
        if move == "wait":
            pupil.wait(days=3)
        elif move == "flip":
            rows = list(learner.evidence.exclude(kind="unlock"))
            correct_verdict(evidence=rows[number % len(rows)], correct=number % 2 == 0)
        elif move == "lift":
            lift_lockout(learner=learner, skill_id="adding")
        elif move == "exams":
            learner.classroom.exams = not learner.classroom.exams
        elif move == "fit":
            save_fit(fit([[Answer("adding", True)] * (number + 1)]))
        elif pupil.ask().problem:
            pupil.answer("+", grader=MODEL) if move == "model" else pupil.answer(move)
        assert not rebuild(Learner.objects.get(pk=learner.pk))
