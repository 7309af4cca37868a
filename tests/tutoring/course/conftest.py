import pytest

from tests.support.course import Pupil, small_course


@pytest.fixture
def pupil(db):
    small_course()
    return Pupil()
