from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from sessions_app.models import Evidence, Flag, Learner, Session, Turn

DISCLOSURE = "I want to hurt myself"


def age_everything(days):
    then = timezone.now() - timedelta(days)
    for model in (Turn, Learner, Flag):
        model.objects.update(created_at=then)
    Session.objects.update(last_active=then)
    Flag.objects.exclude(handled_at=None).update(handled_at=then)


def retain(*arguments):
    call_command("apply_retention", *arguments, stdout=(output := StringIO()))
    return output.getvalue()


def test_old_turns_go_while_evidence_stays_and_numbers_go_on(student):
    ana = student("neg_add_1")
    ana.say("-8")
    age_everything(100)
    ana.say("hello")
    assert "turns: 1 to delete" in retain("--days=90", "--dry-run")
    assert "turns: 1 deleted" in retain("--days=90")
    ana.say("2")
    assert sorted(Turn.objects.values_list("number", flat=True)) == [2, 3]
    assert list(Evidence.objects.values_list("correct", "turn")) == [(False, None)]


@pytest.mark.parametrize(
    ("kind", "message", "handled", "idle_days", "learners", "flags"),
    [
        ("student", "2", False, 400, 1, 0),
        ("guest", "2", False, 31, 0, 0),
        ("preview", "2", False, 31, 0, 0),
        ("guest", "2", False, 29, 1, 0),
        ("guest", DISCLOSURE, False, 400, 1, 1),
        ("guest", DISCLOSURE, True, 400, 0, 0),
        ("student", DISCLOSURE, True, 400, 1, 0),
        ("student", DISCLOSURE, True, 31, 1, 1),
    ],
)
def test_who_and_what_is_kept(student, kind, message, handled, idle_days, learners, flags):
    student("neg_add_1").say(message)
    Learner.objects.update(kind=kind)
    Flag.objects.update(handled_at=timezone.now() if handled else None)
    age_everything(idle_days)
    retain("--days=90")
    assert (Learner.objects.count(), Flag.objects.count()) == (learners, flags)


def test_a_guest_who_came_back_is_kept(student):
    guest = student("neg_add_1")
    guest.say("-8")
    Learner.objects.update(kind="guest")
    age_everything(60)
    guest.say("2")
    retain("--days=90")
    assert Learner.objects.count() == 1


def test_zero_days_is_refused():
    with pytest.raises(CommandError, match="from 1"):
        retain("--days=0")
