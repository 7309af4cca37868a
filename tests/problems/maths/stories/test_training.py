"""The stories that the reader's weights are fitted to, and the fitting."""

from pathlib import Path
from random import Random

from benchmarks import story_reader
from benchmarks.story_reader.examples import cases
from benchmarks.story_reader.fitting import Table

APPLES = "Ana buys 3 bags of 12 apples and eats 8. How many apples are left? || 28 || {}"


def test_a_reading_is_right_if_it_is_the_authors_calculation_and_not_merely_its_value():
    own, *decoys = cases("en", APPLES.format("12*3-8"))
    assert own.right[0]
    assert decoys
    assert not any(right for each in decoys for right in each.right)
    assert not cases("en", APPLES.format("12+8+8"))[0].right[0]


def test_fitting_makes_the_authors_calculations_likelier():
    lines = Path(*story_reader.__path__, "en.txt").read_text("utf-8").splitlines()
    made = [case for line in Random(1).sample(lines, 12) for case in cases("en", line)]
    table = Table(made, sorted({name for case in made for choice in case.choices for name in choice.split("\t")}))
    fitted = table.fitted()

    def of_the_right(weights):
        chances = table.chances(weights)
        return sum(chances[at : at + len(case.right)] @ case.right for at, case in zip(table.starts, made, strict=True))

    assert of_the_right(fitted) > 1.5 * of_the_right(0 * fitted)
