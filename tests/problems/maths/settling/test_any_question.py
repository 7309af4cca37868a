"""Whatever is asked of whatever problem, the reply keeps the answer back, and a yes is never also a no."""

from random import Random

import pytest

from problems.course import STARTERS
from problems.course.drills import TEMPLATE_FIELDS
from problems.language.pack import get_language
from problems.language.phrases import NUMERAL
from problems.maths.checking.leaks import leaks
from problems.maths.drills import Template, generate
from problems.maths.working.interpretation import interpret
from problems.maths.working.position import Position
from problems.maths.working.settling import proposals_in, settle
from problems.maths.working.state import State
from problems.maths.working.stepping import steps_from

QUESTIONS = (
    "do i add {a}",
    "do i take {a} off {b}",
    "do i times by {a}",
    "do i divide {a} by {b}",
    "do i divide by 0",
    "do i square root it",
    "do i square {a}",
    "do i halve {a}",
    "do i add or subtract",
    "is it {a} x {b} or {b} / {a}",
    "do i times all 3 numbers",
    "do i need the {a}",
    "is {a} the same as {b}",
    "is 1/0 {a}",
    "is there a remainder",
    "do i round it",
    "can i leave it as a decimal",
    "is it cm or cm squared",
    "do i need units",
    "will it be more than half",
    "are there two answers",
    "is it {a} or",
    "or",
    "do i",
)
OPPOSITES = (
    ("will the answer be positive", "will the answer be negative"),
    ("will it be more than {a}", "will it be less than {a}"),
    ("do i need the {a}", "can i ignore the {a}"),
)


def places(seed):
    random, language = Random(seed), get_language()
    for entry in random.sample(sorted(STARTERS["drill"].shipped().values(), key=str), 25):
        drill = next(generate(Template(*(entry[name] for name in TEMPLATE_FIELDS)), random))
        reading, state = interpret(drill.question(language)), State()
        for rung in list(steps_from(reading, state))[: random.randrange(2)]:
            state = state.after(rung.draft)
        numbers = NUMERAL.findall(reading.question.text) or ["2"]
        yield Position(reading, state), {"a": random.choice(numbers), "b": random.choice(numbers)}


def ruling_on(question, here, numbers):
    return settle(proposals_in(question.format(**numbers), here.question.language), here)


@pytest.mark.parametrize("seed", [1, 2])
def test_no_ruling_gives_the_answer_away(seed):
    rulings = [(here, ruling_on(each, here, numbers)) for here, numbers in places(seed) for each in QUESTIONS]
    told = [(ruling.told, here.question) for here, ruling in rulings if ruling]
    assert len(told) > 25
    assert [text for text, question in told if leaks(text, question)] == []


def test_opposite_questions_never_both_get_a_yes():
    pairs = [[ruling_on(each, here, numbers) for each in pair] for here, numbers in places(3) for pair in OPPOSITES]
    settled = [(one.holds, other.holds) for one, other in pairs if one and other]
    assert len(settled) > 10
    assert (True, True) not in settled
