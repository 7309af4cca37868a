"""False statements of arithmetic and algebra, in a tutor's reply or in a student's shown work."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from operator import ge, gt, le, lt, ne

from problems.maths import tree as t
from problems.maths import values as v
from problems.maths.compare import same_value
from problems.maths.cues import Cues
from problems.maths.language import Language
from problems.maths.polynomial import polynomial
from problems.maths.quantities import Stretch, stretches
from problems.maths.question import Question
from problems.maths.write import write

_HOLDS = {"<": lt, ">": gt, "≤": le, "≥": ge, "≠": ne}
_IN_WORDS = {"add": t.Add, "subtract": t.Sub, "multiply": t.Mul, "divide": t.Div}


@dataclass(frozen=True)
class Claim:
    """`left sign right`, as `text` has it, with the rest of its sentence."""

    text: str
    left: v.Value
    sign: str
    right: v.Value
    before: str
    after: str


def false_claims(text: str, language: Language) -> list[Claim]:
    """What `text` states that is false for every value of its letters. What it quotes or doubts, it does not state."""
    cues = Cues(language, "claims")
    return [claim for claim in _claims(text, language) if _is_false(claim) and _is_stated(claim, cues)]


def first_false_line(message: str, question: Question) -> str | None:
    """The first statement in a student's work that is false, or that does not follow from the problem's equation."""
    for claim in _claims(message, question.language):
        if (_is_false(claim) and not _runs_on(claim)) or _contradicts(claim, question):
            return claim.text
    return None


def misleads(reply: str, question: Question | None, language: Language) -> bool:
    """Whether a tutor's `reply` states something false, in itself or of this problem, such as a wrong answer."""
    if false_claims(reply, language):
        return True
    if question is None or question.key is None:
        return False
    cues = Cues(language, "claims")
    claims = [] if cues.within("example", reply) else _claims(reply, language)
    return any(_contradicts(claim, question) and _is_stated(claim, cues) for claim in claims) or any(
        _announces_wrong_answer(stretch, question, cues) for stretch in stretches(reply, language)
    )


def _announces_wrong_answer(stretch: Stretch, question: Question, cues: Cues) -> bool:
    if stretch.literal is None or v.rational(question.key) is None or same_value(stretch.value, question.key):
        return False
    announced = cues.ends("announcing", stretch.before) and not cues.starts("runs_on", stretch.after)
    return (announced or cues.starts("announced", stretch.after)) and not cues.within(
        "doubting", cues.without("announcing", stretch.before)
    )


def _claims(text: str, language: Language) -> Iterator[Claim]:
    cues, found = Cues(language, "claims"), stretches(text, language)
    for at, stretch in enumerate(found):
        if not cues.starts("runs_on", stretch.after):
            yield from _in_words(found[max(0, at - 2) : at + 1], cues)
        links = list(zip(pairwise(stretch.sides), stretch.signs, strict=True))
        # A side that we have read only part of says nothing.
        first = int(stretch.partial or cues.ends("runs_into", stretch.before) or _ends_a_sum(stretch))
        last = len(links) - (cues.starts("runs_on", stretch.after) or cues.within("scale", stretch.text))
        for (left, right), sign in links[first:last] if last > 0 else []:
            written = stretch.text if len(links) == 1 else language.decimals(f"{write(left)} {sign} {write(right)}")
            yield Claim(written, left, sign, right, stretch.before, stretch.after)


def _ends_a_sum(stretch: Stretch) -> bool:
    """Whether this is the "4 = 5" of "9 red pens less the lost 4 = 5", which nobody means by itself."""
    wholes = [side for side in stretch.sides[:2] if isinstance(side, v.Number) and isinstance(side.tree, t.Num)]
    return len(wholes) == 2 and stretch.signs[0] == "=" and any(map(str.isdigit, stretch.before))


def _in_words(found: tuple[Stretch, ...], cues: Cues) -> Iterator[Claim]:
    """The claim that ends with the last of `found`: "3 × 4 makes 11", "if you add 6 and 15 you get 22"."""
    if len(found) < 2 or found[-1].literal is None or found[-2].signs:
        return
    *_, subject, result = found
    tree = v.tree_of(subject.value)
    if subject.literal and cues.ends("doubling", subject.before) and cues.is_all("equals", result.gap):
        doubled = v.Number(t.Mul(t.number(2), subject.literal))
        yield Claim(subject.text + result.gap + result.text, doubled, "=", result.value, subject.before, result.after)
    elif tree and cues.is_all("same" if subject.literal else "equals", result.gap):
        if not subject.partial and not cues.ends("runs_into", subject.before):
            written = subject.text + result.gap + result.text
            yield Claim(written, subject.value, "=", result.value, subject.before, result.after)
    elif len(found) == 3 and found[0].literal and subject.literal and cues.is_all("equals", result.gap):
        first, pair = found[0], (found[0].literal, subject.literal)
        for name, operation in _IN_WORDS.items():
            if cues.ends(name, first.before) and cues.is_all(f"{name}_joint", subject.gap):
                a, b = pair[::-1] if operation is t.Sub else pair
                written = first.text + subject.gap + subject.text + result.gap + result.text
                yield Claim(written, v.Number(operation(a, b)), "=", result.value, first.before, result.after)


def _is_stated(claim: Claim, cues: Cues) -> bool:
    if cues.starts("denied", claim.after) or cues.within("doubting", cues.since("pause", claim.before)):
        return False
    quoted = cues.within("quoting", cues.since("contrast", claim.before))
    return not quoted or cues.within("endorsing", claim.before + claim.after)


def _is_false(claim: Claim) -> bool:
    left, right = claim.left, claim.right
    a, b = v.rational(left), v.rational(right)
    if a is not None and b is not None and isinstance(left, v.Number) and isinstance(right, v.Number):
        if left.unit and right.unit and left.unit != right.unit:
            comparable = left.unit.dimension == right.unit.dimension and t.is_literal(left.tree)
            return comparable and claim.sign == "=" and not same_value(left, right)
        return not (_agree(a, b, right.tree) if claim.sign == "=" else _HOLDS[claim.sign](a, b))
    if a is not None and isinstance(right, v.Remainder) and isinstance(left, v.Number):
        divisor = t.evaluate(left.tree.right) if isinstance(left.tree, t.Div | t.Frac) else None
        return bool(divisor) and divisor is not None and a != right.quotient + right.remainder / divisor
    if claim.sign != "=" or not (isinstance(left, v.Expression) and isinstance(right, v.Expression)):
        return False
    # An equation to solve may be false for most values. One that no value but 0 makes true is a false identity.
    difference = polynomial(t.Equation(left.tree, right.tree))
    rewrites = t.variables(left.tree) == t.variables(right.tree) and not isinstance(left.tree, t.Var)
    return rewrites and difference is not None and len(difference) == 1


def _agree(exact: Fraction, stated: Fraction, written: t.Node) -> bool:
    """Whether `stated` is `exact`, or a fair rounding of a decimal that runs on."""
    digits = t.unsigned(written)
    if isinstance(digits, t.Percent):
        return exact == 100 * stated or _agree(100 * exact, 100 * stated, digits.operand)
    places = digits.places if isinstance(digits, t.Num) else 0
    runs_on = (t.decimal_places(exact) or 0) > max(places, 2) or t.decimal_places(exact) is None
    return exact == stated or (places > 0 and runs_on and abs(exact - stated) * 10**places < 1)


def _runs_on(claim: Claim) -> bool:
    """Whether this is the "2 + 3 = 5 × 4" of a running total, in which children use = to mean "and then"."""
    part = v.tree_of(claim.right)
    while isinstance(part, t.Binary):
        part = part.left
        if t.evaluate(part) == v.rational(claim.left):
            return v.rational(claim.left) is not None
    return False


def _contradicts(claim: Claim, question: Question) -> bool:
    """Whether an equation in the problem's letters cannot come from the problem."""
    left, right, task = v.tree_of(claim.left), v.tree_of(claim.right), question.task
    if claim.sign != "=" or left is None or right is None or task is None or question.key_disputed:
        return False
    line = t.Equation(left, right)
    letters = t.variables(line)
    if not letters or not letters <= t.variables(task):
        return False
    if isinstance(question.key, v.Expression):
        return bool(t.variables(left)) and not isinstance(left, t.Var) and bool(polynomial(line))
    size = v.rational(question.key)
    if not isinstance(task, t.Equation) or size is None or len(t.variables(task)) != 1:
        return False
    values = dict.fromkeys(letters, size)
    a, b = t.evaluate(left, values), t.evaluate(right, values)
    solves = t.evaluate(t.Sub(task.left, task.right), values) == 0
    return solves and a is not None and b is not None and not _agree(a, b, right)
