"""Counts that are out by one, or that count each pair twice."""

from functools import cache

from problems.language.pack import gettext_noop as _
from problems.maths.topics.counting import gaps, meetings, runs
from problems.maths.working.formulas import wrong_formula
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, Reply, rule
from problems.maths.working.mistakes.wording import Wording
from problems.maths.working.staged import Staged

_TALLIES = (
    *(
        gaps.POSTS,
        gaps.POSTS_ON_BOTH_SIDES,
        gaps.POSTS_BETWEEN,
        gaps.POSTS_IN_A_RING,
        gaps.GAPS,
        gaps.CUTS,
        gaps.CUTS_ALONG,
        gaps.PIECES,
        gaps.JOINS,
        gaps.FLIGHTS,
    ),
    *(
        runs.RUN,
        runs.INSIDE_A_RUN,
        runs.END_OF_A_RUN,
        runs.FROM_BOTH_ENDS,
        runs.FROM_THE_OTHER_END,
        runs.AHEAD_AND_BEHIND,
        meetings.PAIRS,
        meetings.PAIRS_BOTH_WAYS,
    ),
)
WORDING = {
    "gaps_taken_for_things": Wording(
        "Gaps taken for the things in a row",
        "Took a row to have as many gaps as things standing in it.",
        _("It looks like you counted one gap for each thing in the row."),
        _("Try a smaller row: the five fingers of your hand. How many gaps are between them?"),
        rule=_("A gap lies between two things, so a straight row has one gap fewer than it has things."),
        shows_its_rule=True,
    ),
    "ring_taken_for_a_row": Wording(
        "Ring taken for a row",
        "Added one for the end, though a ring has none.",
        _("It looks like you added one for the end, as in a straight row."),
        _("Try a smaller ring, of four friends. How many gaps are between them?"),
        rule=_("In a ring the last gap leads back to the first one, so there are as many gaps as things."),
        shows_its_rule=True,
    ),
    "cuts_taken_for_pieces": Wording(
        "Cuts taken for pieces",
        "Took each piece to need one cut.",
        _("It looks like you counted one cut for each piece."),
        _("Try a small case: picture cutting a string just once. How many pieces do you have?"),
        rule=_("There is one piece before any cutting, and each cut makes one more."),
        shows_its_rule=True,
    ),
    "start_counted_as_a_step": Wording(
        "Starting floor counted as a climb",
        "Counted the floors visited, and not the climbs between them.",
        _("It looks like you counted a climb for the floor that you start on."),
        _("Try a small case: you go from floor 1 to floor 3. How many floors do you go up?"),
        rule=_("A climb lies between one floor and the next, so the floor that you start on adds none."),
        shows_its_rule=True,
    ),
    "end_of_a_run_miscounted": Wording(
        "End of a numbered run miscounted",
        "Took the difference of two numbers for a count, whichever ends are in it.",
        _("It looks like one of the two ends was miscounted."),
        _("Try a short run: write down every number from 3 to 7. How many numbers did you write?"),
        rule=_("Subtracting counts the steps from one number to another, which takes in just one of the two ends."),
        shows_its_rule=True,
    ),
    "own_place_miscounted": Wording(
        "Own place in a line miscounted",
        "Counted the one whose place is given twice, or not at all.",
        _("It looks like the one in that place was not counted exactly once."),
        _("Draw a short line where you are second from the front and second from the back. How many are in it?"),
        rule=_("A place such as third counts the one who stands there, along with those before them."),
        shows_its_rule=True,
    ),
    "pairs_counted_twice": Wording(
        "Each pair counted twice",
        "Counted each meeting once for each of the two who meet.",
        _("It looks like you counted each pair from both sides."),
        _("Try it with just three: A, B and C. List the pairs. How many different pairs are there?"),
        rule=_("A with B is the same pair as B with A, so it counts only once."),
        shows_its_rule=True,
    ),
    "paired_with_itself": Wording(
        "Paired with itself",
        "Multiplied the number in the group by itself.",
        _("It looks like you paired each one with the whole group."),
        _("Try a small case: picture yourself in a group of four. How many others are there?"),
        rule=_("Nobody makes a pair with themselves."),
        shows_its_rule=True,
    ),
}


def _hasty(problem: Problem, code: str, reply: Reply, in_proportion: Staged | None = None) -> Mistakes:
    return wrong_formula(problem, _formulas(code, in_proportion), reply)


@cache
def _formulas(code: str, in_proportion: Staged | None) -> dict[str, str]:
    formulas = {name: formula for tally in _TALLIES for name, formula in tally.hasty_formulas(code).items()}
    return formulas | ({in_proportion.name: "b ÷ a × c"} if in_proportion else {})


@rule
def gaps_taken_for_things(problem: Problem) -> Mistakes:
    yield from _hasty(problem, "gaps_taken_for_things", 4, gaps.CHIMING_AGAIN)
    yield from wrong_formula(problem, {gaps.WITH_GAPS_BETWEEN.name: "a × (b + c)"}, 4)


@rule
def ring_taken_for_a_row(problem: Problem) -> Mistakes:
    return _hasty(problem, "ring_taken_for_a_row", 4)


@rule
def cuts_taken_for_pieces(problem: Problem) -> Mistakes:
    return _hasty(problem, "cuts_taken_for_pieces", 2, gaps.CUTTING_AGAIN)


@rule
def start_counted_as_a_step(problem: Problem) -> Mistakes:
    return _hasty(problem, "start_counted_as_a_step", 2, gaps.CLIMBING_AGAIN)


@rule
def end_of_a_run_miscounted(problem: Problem) -> Mistakes:
    return _hasty(problem, "end_of_a_run_miscounted", 5)


@rule
def own_place_miscounted(problem: Problem) -> Mistakes:
    return _hasty(problem, "own_place_miscounted", 3)


@rule
def pairs_counted_twice(problem: Problem) -> Mistakes:
    return _hasty(problem, "pairs_counted_twice", 3)


@rule
def paired_with_itself(problem: Problem) -> Mistakes:
    return _hasty(problem, "paired_with_itself", 3)
