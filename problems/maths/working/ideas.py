"""Checking an idea that is put only in words: "rise over run", "add them up", "find Tom's first".

An idea is judged only if we can account for every word of it, so a sound start with an unsound ending is not praised.
"""

from functools import lru_cache

from problems.language.cues import Cues, words
from problems.language.pack import Language
from problems.language.phrases import NUMERAL, plain
from problems.maths.core import tree as t
from problems.maths.stories.plan import Link
from problems.maths.working.claims import PLAN, Move
from problems.maths.working.mistakes.diagnosis import as_posed, named
from problems.maths.working.position import Assessment, Position
from problems.maths.working.registry import tasks_for
from problems.maths.working.stepping import next_step
from problems.maths.working.story_claims import stage_due
from problems.maths.working.topic import Status

_OPERATIONS: dict[str, type[t.Binary]] = {"add": t.Add, "take": t.Sub, "times": t.Mul, "over": t.Div}
MOVES = dict(zip(("add", "subtract", "multiply", "divide"), _OPERATIONS.values(), strict=True))
_BY_TWO = {"half": "divide", "double": "multiply"}
_VERBS = (*_OPERATIONS, *_BY_TWO, "find")
NAMING_OPERATIONS = tuple(f"said_{verb}" for verb in (*_OPERATIONS, *_BY_TWO))
_LONGEST = 140  # characters
_AN_IDEA = 3  # words


def idea_in(message: str, here: Position) -> Assessment | None:
    """None for an idea that we cannot vouch for either way."""
    said = gist(message, here.question.language) if len(message) <= _LONGEST and words(message) else ""
    if not said:
        return None
    sound = Assessment(message, Status.RIGHT, here.state, move=PLAN)
    if (listed := _listed(said, here)) is None:
        return sound if _is_the_operation_due(said, here) or _is_the_quantity_due(said, message, here) else None
    if not listed:  # "Square it" begins a hypotenuse, and does not end one.
        return sound if " " in said or not here.state.results else None
    diagnosis = named(listed, as_posed(here.reading), here.question)
    return Assessment(message, Status.WRONG, here.state, diagnosis=diagnosis, move=PLAN)


def move_that_is_due(text: str, move: Move, here: Position) -> Assessment | None:
    """ "Times it by 2", where that is the calculation of the next step, whatever the kind of problem."""
    due = _calculation_due(here)
    if not isinstance(due, t.Binary):
        return None
    if move.verb not in MOVES or len(move.amounts) != 1:
        followed = (task.follow(move) for _, task in tasks_for(due)[:1])
        right = next((each for each in followed if each and each.status is Status.RIGHT), None)
        return Assessment(text, Status.RIGHT, here.state, move=None if right.is_statement else move) if right else None
    by = t.children(due)[not isinstance(due, t.Add | t.Mul) :]
    size, sizes = t.evaluate(move.amounts[0]), [t.evaluate(each) for each in by]
    is_its_inverse = move.verb == "divide" and isinstance(due, t.Mul) and size and 1 / size in sizes
    fits = is_its_inverse or (type(due) is MOVES[move.verb] and size in sizes)
    return Assessment(text, Status.RIGHT, here.state, move=move) if fits else None


def says_the_problem_again(move: Move, here: Position) -> bool:
    """As "dividing by 0.5 is halving" does for 9.45 ÷ 0.5, on its way to a mistake."""
    line = here.reading.line
    if not (here.question.bare and isinstance(line, t.Binary) and all(map(t.is_literal, t.children(line)))):
        return False
    return here.line == line and type(line) is MOVES.get(move.verb) and move.amounts == (line.right,)


def move_just_made(text: str, move: Move, here: Position) -> Assessment | None:
    """ "I took away 3", of their last line."""
    made = next((line.left for line in here.state.written[-1:] if isinstance(line, t.Equation)), None)
    is_it = type(made) is MOVES.get(move.verb) and made and move.amounts == t.children(made)[1:]
    return Assessment(text, Status.RIGHT, here.state) if is_it else None


def halving_or_doubling(message: str, language: Language) -> Move | None:
    """ "Halve it". "Half" by itself is a number."""
    said = Cues(language, "working").without("sides", message)
    verb = _BY_TWO.get(gist(said, language)) if len(message) <= _LONGEST and len(words(message)) > 1 else None
    return Move(verb, (t.number(2),)) if verb else None


def is_a_plan(message: str, language: Language) -> bool:
    """Whether it speaks of doing something, sound or not."""
    return Cues(language, "working").within(("doing", *(f"said_{verb}" for verb in _VERBS)), message)


def is_one_idea(message: str, language: Language) -> bool:
    """Whether the word that a step wants could be all that it says: "I'd divide them", but not "8 divided by 3"."""
    is_short = len(gist(message, language).split()) <= _AN_IDEA
    return is_short and len(NUMERAL.findall(message)) <= 1 and not Cues(language, "working").within("sweeping", message)


def operations_named(message: str, language: Language) -> list[type[t.Binary]]:
    ways = _OPERATIONS | {verb: MOVES[move] for verb, move in _BY_TWO.items()}
    return [ways[word] for word in gist(message, language).split() if word in ways]


@lru_cache(maxsize=256)
def gist(message: str, language: Language) -> str:
    """ "I'd multiply the base by the height" as "times base height". The verbs are the same in every language."""
    cues, text = Cues(language, "working"), plain(message)
    for verb in _VERBS:
        text = cues.pattern(f"said_{verb}").sub(f" {verb} ", text)
    return " ".join(cues.pattern("unsaid").sub(" ", text).translate(str.maketrans(",.?!¿¡:", " " * 7)).split())


def _listed(said: str, here: Position) -> str | None:
    """The code of the mistake that a topic lists it as, or "" if it lists it as sound.

    `plan_<kind>` also serves the kinds whose names begin so, and `plan_<kind>_with_<code>` is unsound.
    """
    topic, task, language = here.reading.topic, here.reading.task, here.question.language
    if topic is None or task is None:
        return None
    for name in language.lexicon(topic.words):
        kind, _, code = name.partition("_with_")
        if f"plan_{task.kind.name}_".startswith(f"{kind}_") and Cues(language, topic.words).is_exactly(name, said):
            return code
    return None


def _is_the_operation_due(said: str, here: Position) -> bool:
    cues = Cues(here.question.language, "working")
    meant = [way for verb, way in _OPERATIONS.items() if said == verb or cues.is_exactly(f"means_{verb}", said)]
    return bool(meant) and type(_calculation_due(here)) in meant


def _calculation_due(here: Position) -> t.Node | None:
    rung = next_step(here.reading, here.state)
    due = rung.draft.fact.left if rung and rung.draft.fact else None
    easier = rung.draft.nudge.fields.get("sum") if rung else None
    if isinstance(due, t.Mul) and isinstance(due.left, t.Percent) and isinstance(easier, t.Binary):
        due = easier  # 40% of 35 is worked as 4 × 3.5.
    return None if due is None or t.variables(due) else due


def _is_the_quantity_due(said: str, message: str, here: Position) -> bool:
    """In a story: whose amount comes next, or that it is a total or a share."""
    cues, told = Cues(here.question.language, "working"), said.split()
    if not cues.starts("seeking", said) or cues.within("unlike_it", message) or any(map(str.isdigit, said)):
        return False
    stage = None if {*_OPERATIONS, *_BY_TWO} & set(told) else stage_due(here)
    if stage is None:
        return False
    if stage.owner:
        return not {plain(stage.owner), f"{plain(stage.owner)}s"}.isdisjoint(told)
    is_a_total = stage.link in (Link.GROUPS, Link.COMBINE) and cues.within("a_total", message)
    return is_a_total or (stage.link is Link.SHARING and cues.within("a_share", message))
