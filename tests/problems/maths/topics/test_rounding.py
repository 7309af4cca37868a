import pytest

from tests.support.number_working import after, cause
from tests.support.topic_readings import read, replies


@pytest.mark.parametrize(
    ("problem", "answers"),
    [
        ("Round 7.86 to one decimal place.", ["6", "up", "7.9"]),
        ("Round 2.96 to the nearest tenth.", ["6", "up", "3.0"]),
        ("Round 4,537 to the nearest 100.", ["3", "down", "4500"]),
        ("Round 4,567 to 2 significant figures.", ["5", "6", "up", "4600"]),
        ("Estimate 487 + 312 by rounding to the nearest hundred.", ["500", "300", "800"]),
        ("Estimate the product: 48 × 21", ["50", "20", "1000"]),
        ("Round 5,849 to the hundreds place.", ["4", "down", "5800"]),
        ("Round -3.46 to 1 d.p.", ["6", "up", "3.5", "-3.5"]),
        ("Use front-end estimation: 6,720 + 2,190", ["6000", "2000", "8000"]),
        ("Estimate 433 ÷ 7.", ["420", "60"]),
    ],
)
def test_the_steps_a_teacher_would_ask(problem, answers):
    assert replies(problem, answers[-1]) == answers


@pytest.mark.parametrize(
    ("problem", "key", "kind"),
    [
        ("Redondea 467 a la decena más cercana.", "470", "rounding_to_1"),
        ("Estima 48 × 21.", "1000", "estimate_to_first_digits"),
    ],
)
def test_spanish_wordings_are_read(problem, key, kind):
    assert read(problem, key, "es").task.kind.name == kind


@pytest.mark.parametrize(
    ("problem", "key"),
    [
        ("A round table has a radius of 20 cm. Find its diameter to the nearest cm.", "40"),
        ("Estimate 48 × 21.", "1100"),
    ],
)
def test_a_look_alike_is_not_read_as_this_topic(problem, key):
    topic = read(problem, key).topic
    assert topic is None or topic.folder.name != "rounding"


@pytest.mark.parametrize(
    ("problem", "key", "message", "status"),
    [
        ("Round 467 to the nearest ten.", "470", "i round up", "right"),
        ("Round 467 to the nearest ten.", "470", "round down", "wrong:rounded_wrong_way"),
        ("Estimate 487 + 312.", "800", "487 rounds to 500", "right"),
        ("Estimate 487 + 312.", "800", "312 is about 400", "wrong"),
    ],
)
def test_a_students_own_work_is_checked(problem, key, message, status):
    assert after(problem, key, message)[0] == status


@pytest.mark.parametrize(
    ("problem", "key", "answer", "code"),
    [
        ("Round 4,567 to the nearest hundred.", "4600", "4570", "rounded_to_another_place"),
        ("Round 4,567 to the nearest hundred.", "4600", "46", "dropped_the_zeros"),
        ("Round 4,567 to the nearest hundred.", "4600", "4567", None),
    ],
)
def test_a_known_mistake_is_named(problem, key, answer, code):
    assert cause(problem, key, answer) == code


def test_the_top_of_a_quotient_is_estimated_before_dividing():
    assert replies("Estimate (39.2 × 5.1)/0.48", "400") == ["40", "5", "0.5", "200", "400"]
