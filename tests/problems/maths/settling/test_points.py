"""Each line of `points/<topic>.txt` is `language || problem || key || question || answer || point`.

The answer is yes, no, `told` where only the point is said, or `-` where that point must not be said.
"""

from pathlib import Path

import pytest

from problems.language.pack import get_language, language_codes
from problems.maths.checking.question import understand
from problems.maths.working.interpretation import interpret
from problems.maths.working.mistakes.diagnosis import wordings
from problems.maths.working.position import Position
from problems.maths.working.settling import proposals_in, settle
from problems.maths.working.settling.points import points
from problems.maths.working.state import State

FILES = {
    path.stem: [tuple(map(str.strip, line.split("||"))) for line in path.read_text().splitlines() if line.strip()]
    for path in sorted((Path(__file__).parent / "points").glob("*.txt"))
}
TOPICS = sorted({point.file.parent.name for point in points()})


def points_of(topic):
    return {point.name: point for point in points() if point.file.parent.name == topic}


@pytest.mark.parametrize("topic", TOPICS)
def test_questions_get_their_answer_and_its_point(topic):
    faults = []
    for code, problem, key, question, expected, name in FILES[topic]:
        language = get_language(code)
        here = Position(interpret(understand(problem, key, language)), State())
        ruling = settle(proposals_in(question, language), here)
        is_said = ruling and ruling.told == language.gettext(points_of(topic)[name].says)
        answer = (
            {True: "yes", False: "no", None: "told"}[None if ruling.is_a_choice else ruling.holds] if is_said else "-"
        )
        if answer != expected:
            faults.append(f"{problem} || {question}: {answer}, not {expected}, by {ruling}")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_point_is_tried_in_every_language(topic):
    tried = {(line[0], line[-1]) for line in FILES[topic] if line[-2] != "-"}
    assert {(code, name) for code in language_codes() for name in points_of(topic)} <= tried


def test_points_name_only_misconceptions_that_exist():
    marks = {mark.lstrip("!") for point in points() for line in point.when for mark in line}
    assert {mark.removeprefix("mistake:") for mark in marks if mark.startswith("mistake:")} <= set(wordings())
