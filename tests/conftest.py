from functools import partial

import hypothesis
import pytest
from django.apps import apps
from django.core.cache import cache
from django.db import transaction
from django.utils import translation

from problems.course.caching import forget
from sessions_app.models import ApiKey, Organisation
from tests.support.fake_model import FakeModel
from tests.support.student import Student
from tutoring import embeddings
from tutoring.operations.starter import load_starter_content

# Seeded, and with no limit on time, so that a busy machine fails nothing.
hypothesis.settings.load_profile("ci")


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    """Fetched by the first test to want it, the model would be there for some tests and not others, by their order."""
    if not hasattr(session.config, "workerinput"):
        embeddings.download()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")


@pytest.fixture(autouse=True)
def _nothing_cached():
    # A rolled-back test sends no signal, so copies of its rows would outlive it.
    forget()
    cache.clear()


@pytest.fixture(autouse=True)
def _in_the_default_language():
    # The test client leaves its last request's language active in this thread.
    translation.deactivate()


_starter_rows = {}


@pytest.fixture
def starter_content(db):
    """Loaded for the first test that wants it. Later ones get a copy of its rows, which is far quicker."""
    if _starter_rows:
        with transaction.atomic():
            for model, rows in _starter_rows.items():
                model.objects.bulk_create(model(**row) for row in rows)
        return
    load_starter_content()
    for label in ("problems", "prompts", "tutoring"):
        for model in apps.get_app_config(label).get_models(include_auto_created=True):
            _starter_rows[model] = list(model.objects.values())


@pytest.fixture
def school(starter_content):
    """An organisation, in an installation that has its starter content."""
    return Organisation.objects.create(name="Hill School")


@pytest.fixture
def student(school):
    return partial(Student, school)


@pytest.fixture
def replies(student):
    """Those that a new student gets to these messages, on a problem and its key."""

    def play(problem, *messages):
        child = student(*problem)
        return [child.say(message) for message in messages]

    return play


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
