"""Whether a message tells how the student came to their last slip."""

from problems.language.cues import Cues
from problems.language.pack import Language
from problems.maths.checking.judge import Judgement
from problems.maths.checking.question import Question
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.parsing.stretches import stretches
from problems.maths.working.mending import Slip
from problems.maths.working.position import Working
from problems.maths.working.sums import value_of


def works_it_out_again(slip: Slip, message: str, working: Working, language: Language) -> bool:
    """Whether it is the calculation behind their `slip`, as "48 / 3" is once 16 has been marked.

    90 - 65 could start a way to 180 - 65, but not for a child who has just answered 25.
    """
    wrong = slip.said or (slip.line.right if isinstance(slip.line, t.Equation) else None)
    if isinstance(slip.line, t.Equation) and not working.first_wrong:
        mended = t.evaluate(slip.line.left)
        if any(v.rational(each.value) == mended is not None for each in stretches(message, language)[-1:]):
            return False  # "80 × 4 is 320 and 5 × 4 is 20, so 340" goes on past it.
    sums = [each for each in _calculations(message, working, language) if each != wrong]
    sums = [each for each in sums if not (t.is_literal(each) and abs(value_of(each)) < 1)]  # 24/40 renames 3/5.
    if isinstance(wrong, t.Mul) and t.variables(wrong):  # "2 times 6 is 12", of (x + 2)(x + 6)
        return any({*t.children(each)} <= {*t.walk(wrong)} for each in sums if not isinstance(each, t.Div))
    return wrong is not None and any(t.evaluate(each) == t.evaluate(wrong) for each in sums)


def accounts_for(slip: Slip, message: str, judgement: Judgement | None, working: Working, question: Question) -> bool:
    """Whether it tells of their `slip` in words, or finds a part of it: "I added them", "8 + 8 = 16" after 11/16."""
    wrong, language, key = slip.said or slip.line, question.language, v.tree_of(question.key)
    # A sum that finds a part of the answer may be their second try.
    the_keys = {_digits(part) for part in t.walk(key)} if key else set()
    its_parts = {_digits(part) for part in t.walk(wrong)} - {""} if wrong else set()
    sums = {each for each in _calculations(message, working, language) if not t.is_literal(each)}
    is_working = len(sums) > 1 or any(claim.true for claim in working.claims)  # 8 × 10^4 by itself is a new try.
    if is_working and ({*map(_digits, sums)} - the_keys) & {*its_parts, *"".join(its_parts)}:
        return True
    said = v.tree_of(judgement.value) if judgement else None
    cues = Cues(language, "working")
    is_arrived_at = any(cues.ends("arriving", each.gap) or each.signs for each in stretches(message, language)[-1:])
    is_a_new_try = is_arrived_at and said is not None and t.is_literal(said) and _digits(said) not in its_parts
    return not is_a_new_try and cues.starts("accounting", message)


def has_false_arithmetic(working: Working) -> bool:
    lines = (claim.maths for claim in working.claims if isinstance(claim.maths, t.Equation))
    return any(len(set(map(t.evaluate, t.children(line)))) > 1 for line in lines)


def names_a_sum(message: str, language: Language) -> bool:
    """One that is not worked out."""
    return any(not (each.signs or v.is_plain(each.value)) for each in stretches(message, language))


def _calculations(message: str, working: Working, language: Language) -> list[t.Node]:
    written = (tree for each in stretches(message, language) for tree in v.trees_in(each.sides[0]))
    stated = (claim.maths.left for claim in working.claims if isinstance(claim.maths, t.Equation))
    return [each for each in (*written, *stated) if isinstance(each, t.Binary) and t.evaluate(each) is not None]


def _digits(tree: t.Node) -> str:
    """Those of its value, wherever the point stands: 36 + 45 is how one gets 0.81."""
    size = t.evaluate(tree)
    places = None if size is None else t.decimal_places(size)
    return str(size or "") if size is None or places is None else str(size * 10**places).rstrip("0")
