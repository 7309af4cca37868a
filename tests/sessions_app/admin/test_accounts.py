import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from sessions_app.models import ApiKey, Classroom, Organisation, Teacher
from tests.support.staff import PASSWORD, act, admin_url, change_url, errors_of, signed_in, submit, teacher_at


@pytest.fixture
def head(school):
    return signed_in(teacher_at(school, "head", administrator=True))


def test_one_form_makes_a_teacher_who_can_sign_in_and_teach(school, head):
    submit(head, admin_url(Teacher, "add"), username="rosa", password=PASSWORD)
    rosa = Client()
    assert rosa.login(username="rosa", password=PASSWORD)
    assert User.objects.get(username="rosa").teacher.organisation == school
    assert rosa.get(admin_url(Classroom, "add")).status_code == 200
    assert [rosa.get(admin_url(model)).status_code for model in (Teacher, ApiKey, User, Organisation)] == [403] * 4


@pytest.mark.parametrize(("field", "typed"), [("username", "HEAD"), ("password", "password"), ("password", "")])
def test_a_taken_name_or_a_weak_password_is_refused(head, field, typed):
    response = submit(head, admin_url(Teacher, "add"), **{"username": "rosa", "password": PASSWORD, field: typed})
    assert list(errors_of(response)) == [field]


def test_an_empty_password_keeps_the_old_one(school, head):
    submit(head, change_url(teacher_at(school, "rosa").teacher), first_name="Rosa")
    rosa = User.objects.get(username="rosa")
    assert rosa.first_name == "Rosa"
    assert rosa.check_password(PASSWORD)


def test_an_administrator_cannot_take_over_a_superuser(school, head):
    root = teacher_at(school, "root", superuser=True)
    head.post(change_url(root.teacher), {"username": "root", "password": "a-new-password-9", "is_active": "on"})
    assert User.objects.get(pk=root.pk).check_password(PASSWORD)


def test_removing_a_teacher_closes_their_account(school, head):
    act(head, "delete_selected", teacher_at(school, "rosa").teacher, post="yes")
    assert not Client().login(username="rosa", password=PASSWORD)


def test_a_key_is_shown_once_and_works(school, head):
    response = submit(head, admin_url(ApiKey, "add"))
    secret = re.search(r"mins_[\w-]{40,}", response.text)[0]
    assert "no-store" in response["Cache-Control"]
    assert Client().get("/tutor/problems", headers={"Authorization": f"Bearer {secret}"}).status_code == 200
    key = school.api_keys.get()
    assert secret not in head.get(admin_url(ApiKey)).text + head.get(change_url(key)).text
    submit(head, change_url(key), turns_only="on")
    assert ApiKey.matching(secret).turns_only


@pytest.mark.parametrize("model", [ApiKey, Teacher, Classroom])
def test_nothing_is_added_to_another_organisation(head, model):
    other = Organisation.objects.create(name="Vale School")
    assert "organisation" in errors_of(submit(head, admin_url(model, "add"), organisation=other.pk))
