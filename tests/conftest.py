from functools import partial

import pytest
from django.core.cache import cache

from problems.course.caching import forget
from sessions_app.models import ApiKey, Organisation
from tests.support.fake_model import FakeModel
from tests.support.student import Student
from tutoring.starter import load_starter_content


@pytest.fixture(autouse=True)
def _nothing_cached():
    # A rolled-back test sends no signal, so copies of its rows would outlive it.
    forget()
    cache.clear()


@pytest.fixture
def school(db):
    """An organisation, in an installation that has its starter content."""
    load_starter_content()
    return Organisation.objects.create(name="Hill School")


@pytest.fixture
def student(school):
    return partial(Student, school)


@pytest.fixture
def api(client, school):
    """A test client with the school's key."""
    key = ApiKey(organisation=school)
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {key.generate()}"
    key.save()
    return client


@pytest.fixture
def model(settings):
    with FakeModel() as fake:
        settings.OPENAI_BASE_URL = fake.url
        yield fake
