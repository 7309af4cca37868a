"""What the steps of every starter drill say that they are for."""

from itertools import islice
from random import Random

import pytest

from problems.course import STARTERS
from problems.course.drills import TEMPLATE_FIELDS
from problems.language.cues import sentences
from problems.language.pack import get_language
from problems.maths.checking.leaks import leaks
from problems.maths.drills import Template, generate
from problems.maths.working.explaining import Place, explain
from problems.maths.working.interpretation import interpret
from problems.maths.working.position import Position
from problems.maths.working.queries import Query, numerals, query_in
from problems.maths.working.state import State
from problems.maths.working.stepping import steps_from


@pytest.fixture(scope="module", params=["en", "es"])
def steps(request):
    """Each with its problem."""
    language, found = get_language(request.param), []
    for name, drill in STARTERS["drill"].shipped().items():
        for each in islice(generate(Template(*(drill[field] for field in TEMPLATE_FIELDS)), Random(name)), 1):
            question = each.question(language)
            found += [(question, rung.draft) for rung in steps_from(interpret(question), State())]
    return found


def test_nearly_every_step_has_a_purpose(steps):
    assert sum(step.purpose is not None for _, step in steps) > 0.9 * len(steps)


def test_a_purpose_is_a_short_statement_that_keeps_the_answer_back(steps):
    told = [(question, step.purpose.say(question.language)) for question, step in steps if step.purpose]

    assert [text for _, text in told if "?" in text.replace("?/", "") or len(sentences(text)) > 3] == []
    assert sum(leaks(text, question) for question, text in told) < 0.01 * len(told), "those are withheld"


@pytest.mark.parametrize(
    ("code", "message", "wants", "numbers"),
    [
        ("en", "where did 2.50 come from", "origin", ("2.5",)),
        ("en", "12 but where'd you get 40 and 8", "origin", ("40", "8")),
        ("en", "what does the 120 mean?", "meaning", ("120",)),
        ("en", "why 2.5 its 30 mins", "purpose", ("2.5",)),
        ("en", "i dont get why we divide by 1,000", "purpose", ("1,000",)),
        ("es", "¿de dónde sale el 60?", "origin", ("60",)),
        ("es", "¿por qué dividimos entre 7?", "purpose", ("7",)),
    ],
)
def test_a_question_about_the_work_is_read(code, message, wants, numbers):
    query = query_in(message, get_language(code))

    assert (query.wants, query.numbers) == (wants, numbers)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("en", "why do we have to learn maths"),
        ("en", "why wont you tell me"),
        ("en", "where do i start"),
        ("en", "what is a factor"),
        ("es", "porque sumé 3"),
    ],
)
def test_other_talk_is_not_one(code, message):
    assert query_in(message, get_language(code)) is None


def test_any_number_of_any_nudge_can_be_asked_about(steps):
    random = Random(0)
    for question, step in random.sample(steps, 400):
        numbers = tuple(numerals(step.nudge.say(question.language)))[-1:] or ("7",)
        place = Place(Position(interpret(question), State()), step, nudged=True)
        told = explain(Query("origin", numbers, frozenset(), frozenset()), place)

        assert not leaks(told or "", question)
