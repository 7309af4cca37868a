import pytest
from django.urls import reverse

from prompts.models import Prompt
from tests.support.staff import admin_url, change_url, errors_of, signed_in, submit, teacher_at

PREVIEW = "admin:prompts_prompt_preview"


@pytest.fixture
def root(school):
    return signed_in(teacher_at(school, "root", superuser=True))


@pytest.fixture
def probe(school):
    return Prompt.objects.get(name="probe")


def restore_url(prompt, number):
    return reverse("admin:prompts_prompt_restore", args=[prompt.versions.get(number=number).pk])


def test_an_edit_is_a_version_and_an_old_one_can_be_restored(root, probe):
    submit(root, change_url(probe))
    assert probe.versions.count() == 1
    submit(root, change_url(probe), template="Be brief about {{ problem }}.")
    root.post(restore_url(probe, 1))
    assert [(version.number, version.template, str(version.author)) for version in probe.versions.all()] == [
        (3, probe.template, "root"),
        (2, "Be brief about {{ problem }}.", "root"),
        (1, probe.template, "None"),
    ]
    assert Prompt.objects.get(pk=probe.pk).template == probe.template


def test_a_bad_template_is_refused_with_the_fix(root, probe):
    assert "{{ problem }}" in errors_of(submit(root, change_url(probe), template="Help with {problem}"))["template"][0]


def test_a_preview_renders_a_sample_turn_and_saves_nothing(root, probe):
    assert (
        "Attempt 1 went wrong"
        in root.post(reverse(PREVIEW), {"template": "Attempt {{ attempt_count }} went wrong"}).text
    )
    assert "no variable nope" in root.post(reverse(PREVIEW), {"template": "{{ nope }}"}).text
    assert probe.versions.count() == 1


def test_only_superusers_reach_prompts(school, probe):
    head = signed_in(teacher_at(school, "head", administrator=True))
    assert head.get(admin_url(Prompt)).status_code == 403
    assert head.get(change_url(probe)).status_code == 403
    assert head.post(reverse(PREVIEW), {"template": "Hello"}).status_code == 403
    assert head.post(restore_url(probe, 1)).status_code == 403
