import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutoring.turn.redaction import PLACEHOLDER, Redactor

redact = Redactor.of("user_98765", ["Ana María Ortiz", "Li"])


@pytest.mark.parametrize(
    "private",
    [
        "a.b+c@example.org",
        "kid @ example.com",
        "202-555-0133",
        "(202) 555 0133",
        "202.555.0133",
        "2025550133",
        "+44 20 7946 0958",
        "+34612345678",
        "612 34 56 78",
        "07700 900123",
        "555-0133",
        "USER_98765",
        "maría",
        "Li",
    ],
)
def test_what_identifies_a_child_is_taken_out(private):
    assert redact(f"its {private}, ok") == f"its {PLACEHOLDER}, ok"


@pytest.mark.parametrize(
    "text", ["253-179=74", "7,425,000", "3.14159265358", "2 1/6", "1000 - 200 - 300", "a line", "+18"]
)
def test_maths_and_other_words_stay(text):
    assert redact(text) == text


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 10**7), st.sampled_from("+-×÷"), st.integers(0, 10**7))
def test_a_calculation_as_we_write_it_stays(a, sign, b):
    assert redact(f"What is {a} {sign} {b}?") == f"What is {a} {sign} {b}?"


def test_a_short_numeric_id_does_not_eat_the_problem():
    assert Redactor.of("42", [])("What is 42 + 1?") == "What is 42 + 1?"
