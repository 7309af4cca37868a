"""False statements of arithmetic and algebra in a tutor's reply."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from operator import ge, gt, le, lt, ne

from problems.language.cues import Cues, sentences, words
from problems.language.pack import Language
from problems.maths.checking.compare import same_value
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.core.polynomial import polynomial
from problems.maths.core.write import write
from problems.maths.parsing.stretches import Stretch, stretches

_HOLDS = {"<": lt, ">": gt, "≤": le, "≥": ge, "≠": ne}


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
    cues = Cues(language, "claims", well_spelt=True)
    return [claim for claim in _claims(text, language) if _is_false(claim) and _is_stated(claim, cues)]


def misleads(reply: str, question: Question | None, language: Language) -> bool:
    """Whether a tutor's `reply` states something false, in itself or of this problem, such as a wrong answer."""
    cues = Cues(language, "claims", well_spelt=True)
    if false_claims(reply, language) or any(_teaches_false_rule(sentence, cues) for sentence in sentences(reply)):
        return True
    if question is None or question.key is None:
        return False
    claims = [] if cues.within("example", reply) else _claims(reply, language)
    return any(_contradicts(claim, question) and _is_stated(claim, cues) for claim in claims) or any(
        _announces_wrong_answer(stretch, question, cues) and not _answers_its_example(stretch, reply, cues)
        for stretch in stretches(reply, language)
    )


def _answers_its_example(stretch: Stretch, reply: str, cues: Cues) -> bool:
    """ "For example, how many 2s make 8? The answer is 4"."""
    asked = reply.partition(stretch.gap + stretch.text)[0] + stretch.gap.rpartition("?")[0]
    return "?" in stretch.gap and cues.starts("for_example", "".join(sentences(asked)[-1:]))


def makes_claim(text: str, language: Language) -> bool:
    """Whether `text` states some arithmetic or algebra, true or false."""
    return any(_claims(text, language))


def _teaches_false_rule(sentence: str, cues: Cues) -> bool:
    before = cues.before("false_rule", sentence)
    if before is None or sentence.endswith("?"):
        return False
    return not (cues.within("doubting", before) or cues.within("quoting", before))


def _announces_wrong_answer(stretch: Stretch, question: Question, cues: Cues) -> bool:
    if stretch.literal is None or v.rational(question.key) is None or same_value(stretch.value, question.key):
        return False
    announced = cues.ends("announcing", stretch.before) and not cues.starts("runs_on", stretch.after)
    return (announced or cues.starts("announced", stretch.after)) and not cues.within(
        "doubting", cues.without("announcing", stretch.before)
    )


def _claims(text: str, language: Language) -> Iterator[Claim]:
    cues, found = Cues(language, "claims", well_spelt=True), stretches(text, language)
    for at, stretch in enumerate(found):
        if not cues.starts("runs_on", stretch.after):
            yield from _in_words(found[max(0, at - 2) : at + 1], cues)
        yield from _goes_into(found[max(0, at - 2) : at + 1], cues)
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
    if len(found) < 2 or found[-1].signs or found[-2].signs:
        return
    result = found[-1]
    for parts, reader in ((found[-3:], _two_numbers), (found[-2:], _one_number), (found[-2:], _restated)):
        if left := reader(parts, cues):
            yield Claim(_written(parts), left, "=", result.value, parts[0].before, result.after)
            return


def _goes_into(parts: tuple[Stretch, ...], cues: Cues) -> Iterator[Claim]:
    """ "6 goes into 20 three times", which counts whole times only."""
    sizes = [size for part in parts if part.literal and (size := v.rational(part.value))]
    if len(sizes) == 3 and sizes[2].denominator == 1 and cues.ends("goes_into", _outline(parts)):
        times, stated = v.Number(t.number(sizes[1] // sizes[0])), parts[2]
        if cues.starts("whole_times", stated.after):
            yield Claim(_written(parts), times, "=", stated.value, parts[0].before, stated.after)


def _written(parts: tuple[Stretch, ...]) -> str:
    return parts[0].text + "".join(part.gap + part.text for part in parts[1:])


def _outline(parts: tuple[Stretch, ...]) -> str:
    """The words around `parts`, with # in place of each."""
    return " ".join((parts[0].before + "#" + "".join(f"{part.gap}#" for part in parts[1:])).split())


def _two_numbers(parts: tuple[Stretch, ...], cues: Cues) -> v.Value | None:
    numbers = [part.literal for part in parts if part.literal]
    if len(numbers) != 3:
        return None
    a, b, _ = numbers
    ways: dict[str, t.Node] = {"sum": t.Add(a, b), "taken": t.Sub(a, b), "taken_from": t.Sub(b, a)}
    ways |= {"product": t.Mul(a, b), "quotient": t.Div(a, b)}
    return next((v.Number(tree) for name, tree in ways.items() if cues.ends(name, _outline(parts))), None)


def _one_number(parts: tuple[Stretch, ...], cues: Cues) -> v.Value | None:
    """Double 6, or 6 sevens."""
    subject, result = parts
    if subject.literal is None or result.literal is None:
        return None
    outline = _outline(parts)
    for word, factor in cues.language.lexicon("claims")["factors"].items():
        if word in outline.lower() and cues.ends("scaled", outline.lower().replace(word, "*")):
            return v.Number(t.Mul(t.number(factor), subject.literal))
    return None


def _restated(parts: tuple[Stretch, ...], cues: Cues) -> v.Value | None:
    """The first of two pieces of maths, if the words between them say that they are equal."""
    subject, result = parts
    if not v.tree_of(subject.value) or subject.partial or cues.ends("runs_into", subject.before):
        return None
    if result.literal and cues.is_all("same" if subject.literal else "equals", result.gap):
        return subject.value
    if result.partial or not v.tree_of(result.value) or not cues.starts("stop", result.after):
        return None
    # "A third is 8" speaks of some whole, but "a third is 2/6" does not.
    fractions = isinstance(result.literal, t.Frac | t.Percent) and subject.literal and not subject.text.isdigit()
    # "48 is 6 × 8", but not "a tenth is 80 ÷ 10".
    worked_back = subject.text.isdigit() and not result.literal and v.rational(result.value) is not None
    renamed = (fractions or worked_back) and cues.ends("renamed", _outline(parts))
    # Words leave their brackets unsaid: "6 groups of x + 7".
    in_symbols = all(len(word) < 3 for word in words(result.text))
    rewritten = in_symbols and not (subject.literal or result.literal) and cues.is_all("rewritten", result.gap)
    return subject.value if renamed or rewritten else None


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
