"""A problem that we have no steps for. We say only what is sure: what the story tells, and what their lines hold."""

from collections.abc import Iterator

from problems.language.cues import sentences
from problems.language.phrases import NUMERAL
from problems.maths.checking.leaks import leaks
from problems.maths.core import tree as t
from problems.maths.core.values import rational
from problems.maths.stories.sources import story_in
from problems.maths.stories.story import Story
from problems.maths.stories.unused import loose_ends, opening, unused
from problems.maths.working.drafts import as_said
from prompts.wording import Voice
from tutoring.turn.dialogue.move import Move, join
from tutoring.turn.lesson import Lesson
from tutoring.turn.memory import Work


def coach(lesson: Lesson, work: Work, voice: Voice) -> Move:
    """Each pointer is given once, and asks for nothing but a calculation or the answer, which we can check."""
    after = work.but(open=None, on_ladder=True)
    if not lesson.has_numbers:
        body = voice("still_nothing_to_work") if work.on_ladder else join(voice("no_sums"), voice("best_answer"))
        return Move(work=after, body=body, aim=_teaching(work), open_ended=True)
    is_new = not (work.on_ladder or work.state.written)
    lead = _first_new(_leads(lesson, work, voice), lesson, work)
    pointer = _first_new(_pointers(lesson, work, voice), lesson, work)
    asked = join(*pointer.values()) or voice("show_a_calculation" if is_new else "still_no_steps")
    return Move(
        work=after.but(pointers=(*work.pointers, *lead, *pointer)),
        body=join(voice("no_steps") if is_new else "", *lead.values(), asked),
        aim=_teaching(work),
        open_ended=True,
        gave_help=bool(pointer),
    )


def _first_new(offered: Iterator[tuple[str, str]], lesson: Lesson, work: Work) -> dict[str, str]:
    """Of words that each have a name to be remembered by, the first that may be said and has not been."""
    new = ({name: said} for name, said in offered if name not in work.pointers and not leaks(said, lesson.question))
    return next(new, {})


def _leads(lesson: Lesson, work: Work, voice: Voice) -> Iterator[tuple[str, str]]:
    for last in _calculations(work)[-1:]:
        line, value = (as_said(each, lesson.question.language) for each in (last, last.right))
        if value in work.tried:
            yield f"tried {value}", voice("sums_true_plan_not")
        else:
            yield f"found {value}", voice("you_have", line=line)


def _pointers(lesson: Lesson, work: Work, voice: Voice) -> Iterator[tuple[str, str]]:
    """The most pointed first. The last need only a problem that tells something before it asks."""
    if rational(lesson.question.key) is None:
        return
    if story := story_in(lesson.question):
        yield from _from_its_numbers(story, work, voice)
    elif len(told := sentences(lesson.question.text)) > 1 and told[-1].endswith("?"):
        yield "backwards", voice("from_the_question", question=told[-1])
    else:
        return
    yield "drawing", voice("draw_the_story")
    yield "smaller", voice("with_small_numbers")


def _from_its_numbers(story: Story, work: Work, voice: Voice) -> Iterator[tuple[str, str]]:
    asked = story.wanted.text[0].upper() + story.wanted.text[1:]
    if lines := _calculations(work):
        value = as_said(lines[-1].right, story.language)
        for node, sentence in unused(story, work.state.written):
            number = as_said(node, story.language)
            yield f"{number} after {value}", voice("not_used_yet", number=number, part=sentence)
        for line in loose_ends(lines):
            if as_said(line.right, story.language) not in work.tried:
                said = as_said(line, story.language)
                yield f"{said} after {value}", voice("loose_end", line=said, value=value)
        yield f"meaning of {value}", voice("what_it_stands_for", value=value, question=asked)
    else:
        if part := opening(story):
            yield "opening", voice("start_with_this_part", part=part)
        if asked != story.text:
            yield "backwards", voice("from_the_question", question=asked)


def _calculations(work: Work) -> list[t.Equation]:
    return [line for line in work.state.written if isinstance(line, t.Equation) and t.is_literal(line.right)]


def _teaching(work: Work) -> str:
    """What a model is to do where we have no steps. Left to itself, it starts again and says the same."""
    if work.state.written:
        aim = "Go on from the last line of their work. Say what is still to be done, and ask for that one calculation."
    elif work.on_ladder:
        aim = "They are still stuck, so do not repeat yourself. Explain it in a new way, and ask an easier question."
    else:
        aim = "Think it through with them step by step. Explain the first idea, and ask one small question about it."
    wrong = " or ".join(dict.fromkeys(filter(NUMERAL.fullmatch, work.tried)))
    return f"The answer is not {wrong}, so look for what that overlooks. {aim}" if wrong else aim
