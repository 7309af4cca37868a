import pytest

from problems.language.dialects import as_in
from problems.language.pack import get_language

SAVINGS = "Imran invests £2400 for 3 years at 2.5% simple interest."


@pytest.mark.parametrize(
    ("problem", "ours", "theirs"),
    [
        ("Find the gradient of y = 2x + 1.", "Slope is rise over run.", "Gradient is rise over run."),
        ("Factorise 4x + 8.", "Work inside the parentheses.", "Work inside the brackets."),
        (SAVINGS, "$700 at 1% earns $7. How many dollars?", "£700 at 1% earns £7. How many pounds?"),
        (SAVINGS, "Check “2 dollars”, in the center.", "Check “2 dollars”, in the centre."),
        (SAVINGS, "A dime is 10 cents.", "A dime is 10 cents."),
        ("£1 is worth $1.25. Change £8.", "Each is $1.25.", "Each is $1.25."),
        ("A 2 metre table has 4 legs.", "One leg is 1 meter long.", "One leg is 1 metre long."),
        ("Find the slope of y = 2x + 1.", "Use parentheses and the slope.", "Use parentheses and the slope."),
        ("A fence is 4 metres long.", "The perimeter is 1 percent more.", "The perimeter is 1 percent more."),
    ],
)
def test_our_words_follow_the_problem(problem, ours, theirs):
    assert as_in(problem, ours, get_language()) == theirs


def test_a_language_with_no_dialects_is_left_alone():
    assert as_in(SAVINGS, "Son $7.", get_language("es")) == "Son $7."


def test_a_word_that_they_ask_about_is_kept():
    assert as_in("A ladder is 13 metres long.", "It has two legs.", get_language(), message="whats a leg") == (
        "It has two legs."
    )
