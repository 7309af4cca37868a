"""Whether a message's claims end at a value for what the problem asks, or stop short of one."""

from problems.language.cues import Cues, sentences, words
from problems.maths.core import tree as t
from problems.maths.working.claims import Amount, Claim, Equality
from problems.maths.working.content import content_words
from problems.maths.working.offering import asked_in
from problems.maths.working.position import Assessment, Position
from problems.maths.working.topic import Status

# Prose of this length is a whole solution, and so ends at its writer's answer.
_SOLUTION_WORDS, _SOLUTION_SENTENCES, _SOLUTION_LINES = 20, 2, 3


def ends_at_answer(message: str, heard: list[tuple[Claim, Assessment]], here: Position) -> bool:
    """The rule's evidence from the claims: a `Working` that does not end there `stops_short`."""
    # A whole solution ends at its last result, whether or not we could read the line that gives it.
    closing = "".join(sentences(message)[-1:])
    if (
        is_a_solution(message)
        and "=" in closing
        and not any("=" in said.text and said.text in closing for said, _ in heard)
    ):
        return True
    if not heard:
        return False
    claim, last = heard[-1]
    if last.final or any(each.final and _stands(said, each, heard, here) for said, each in heard):
        return True
    if last.status is Status.RIGHT:
        sums_up = isinstance(claim, Equality) or Cues(here.question.language, "working").starts("concluded", closing)
        is_long = sums_up and len(heard) >= _SOLUTION_LINES
        is_whole = is_long or _concludes(claim.sentence if isinstance(claim, Equality) else closing, here)
        return is_whole and is_a_solution(message)
    if not isinstance(claim, Equality | Amount):
        return False
    if is_a_solution(message):
        return True
    return isinstance(claim, Equality) and (_concludes(claim.sentence, here) or _uses_everything(heard, here))


def is_a_solution(message: str) -> bool:
    return len(words(message)) >= _SOLUTION_WORDS and len(sentences(message)) >= _SOLUTION_SENTENCES


def _stands(claim: Claim, checked: Assessment, heard: list[tuple[Claim, Assessment]], here: Position) -> bool:
    """An answer that comes first may be followed by its reason. A stray number before real work is no answer."""
    cues = Cues(here.question.language, "working")
    opens = (
        isinstance(claim, Amount)
        and claim is heard[0][0]
        and not cues.starts("then", claim.outline[claim.at + 1 :].lstrip(","))
        and (not any(map(str.isalpha, claim.clause)) or cues.starts("reason", claim.outline[claim.at + 1 :]))
    )
    retold = here.line is not None and any(part == checked.maths for part in t.walk(here.line))
    return not isinstance(claim, Amount) or checked.status is Status.RIGHT or (opens and not retold)


def _concludes(sentence: str, here: Position) -> bool:
    """ "So she has 36 - 8 = 28 pencils left", in the words of the question."""
    language = here.question.language
    shared = content_words(sentence, language) & content_words(asked_in(here), language)
    wanted = len(content_words(asked_in(here), language))
    return len(shared) >= max(2, wanted - 1) or (
        bool(shared) and Cues(language, "working").within("concluding", sentence)
    )


def _uses_everything(heard: list[tuple[Claim, Assessment]], here: Position) -> bool:
    """Arithmetic that has used each number of the problem has nothing left to do."""
    last = heard[-1][1].maths
    if last is None or t.variables(last) or len(here.givens) < 2:
        return False
    if here.reading.source in ("text", None) or isinstance(here.reading.line, t.Equation):
        return False
    return not here.unused(*(each.maths for _, each in heard))
