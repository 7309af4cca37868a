import pytest

from problems.language.pack import get_language
from problems.maths.core.write import write
from problems.maths.parsing.read import read_tree
from problems.maths.stories.story import story_of
from problems.maths.stories.unused import opening, unused

SALE = "A coat costs $80. It is 25% off. Then Ana pays twice as much for boots. How much does she spend?"


def left_by(text, *lines):
    trees = [read_tree(line, get_language()) for line in lines]
    return [write(number) for number, _ in unused(story_of(text, get_language()), trees)]


@pytest.mark.parametrize("line", ["80 / 4 = 20", "0.25 * 80 = 20", "80 * 0.75 = 60", "80 * 75 / 100 = 60"])
def test_a_percent_is_used_in_any_of_its_forms(line):
    assert left_by(SALE, line) == ["2"]


def test_twice_may_be_done_by_adding():
    assert left_by(SALE, "80 + 80 = 160") == ["25%"]


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (SALE, "A coat costs $80. It is 25% off."),
        (
            "Ana is happy. She has 3 bags with 5 pears each. She eats 2. How many are left?",
            "She has 3 bags with 5 pears each.",
        ),
        ("4 friends paid 64 dollars for pizzas. Two pizzas cost 30 dollars. What did the rest cost?", ""),
        ("She has 3 bags with 5 pears each. How many pears does she have?", ""),
    ],
)
def test_an_opening_is_offered_only_where_its_words_tie_two_numbers_together(text, part):
    assert opening(story_of(text, get_language())) == part
