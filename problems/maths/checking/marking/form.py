"""Whether a value that equals the key is written as the problem asks."""

import re
from fractions import Fraction

from problems.language.cues import words
from problems.language.phrases import NUMERAL
from problems.maths.checking import advice
from problems.maths.checking.compare import same_tree, same_value
from problems.maths.checking.finding.cues import topic_of
from problems.maths.checking.forms import Form, has_form, is_unfinished
from problems.maths.checking.manners import AS_CALCULATION, written_alike
from problems.maths.checking.question import Question
from problems.maths.checking.verdicts import RIGHT, UNSURE, Mark, Verdict
from problems.maths.core import tree as t
from problems.maths.core import values as v

_LARGEST_TOP = 100  # Of a fraction that anyone would offer for a whole number.
_A_PROMPT = 8  # words
_FRACTION = re.compile(r"\d ?/ ?\d|frac\{[-\d]+\}\{\d")


def in_form(value: v.Value, key: v.Value, question: Question) -> Mark:
    for form in question.forms:
        if not _meets(value, form, key):
            return Mark(Verdict.NEEDS_FORM, _advice_on(form, value, key))
    if question.instructions.says("significant") and _drops_a_zero(value, key):
        return Mark(Verdict.NEEDS_FORM, advice.EVERY_FIGURE)
    demands = question.demands
    for manner in demands.manners:
        if not manner.fits(value, key):
            return Mark(Verdict.NEEDS_FORM, manner.advice)
    if demands.original and written_alike(value, demands.original) and not written_alike(value, key):
        return Mark(Verdict.NEEDS_FORM, advice.ANOTHER_WAY)
    if (is_unfinished(value) or _is_undone_division(value, question)) and not _may_be_unfinished(key, question):
        return Mark(Verdict.NEEDS_FORM, advice.LETTER_ALONE if isinstance(value, v.Region) else advice.UNFINISHED)
    # Words that we do not understand may be about this very difference. So may the story behind a calculation.
    are_calculations = demands.manners == (AS_CALCULATION,) or (
        is_unfinished(value) and is_unfinished(key) and not (demands.manners or question.task or sets_no_work(question))
    )
    are_calculations = are_calculations and not isinstance(key, v.Region)
    is_open = demands.unread or (are_calculations and not {Form.POWER, Form.FACTORED} & set(question.forms))
    return UNSURE if is_open and not written_alike(value, key) else RIGHT


def _advice_on(form: Form, value: v.Value, key: v.Value) -> str:
    if form is Form.FACTORED and isinstance(key, v.Number):
        has_a_sum = any(isinstance(part, t.Add | t.Sub) for part in t.walk(key.tree))
        return advice.BIGGER_FACTOR if has_a_sum else advice.ALL_PRIME
    is_top_heavy = form is Form.MIXED and isinstance(v.unsigned_tree(value), t.Mixed)
    return advice.ANOTHER_WHOLE if is_top_heavy else advice.FOR_FORM[form]


def _drops_a_zero(value: v.Value, key: v.Value) -> bool:
    """0.05 shows one significant figure, and 0.050 two."""
    said, wanted = v.unsigned_tree(value), v.unsigned_tree(key)
    return isinstance(said, t.Num) and isinstance(wanted, t.Num) and said.places < wanted.places


def _may_be_unfinished(key: v.Value, question: Question) -> bool:
    shows_work = {Form.POWER, Form.FACTORED} & set(question.forms) or is_unfinished(key)
    return bool(shows_work) or sets_no_work(question)


def sets_no_work(question: Question) -> bool:
    """A few words with no numbers and no required form set nothing that an answer could leave undone."""
    is_a_problem = len(words(question.text)) > _A_PROMPT and isinstance(v.content(question.key), v.Number)
    has_numbers = given_numbers(question) or NUMERAL.search(question.text)
    return not (question.forms or question.task or has_numbers or is_a_problem)


def given_numbers(question: Question) -> frozenset[Fraction]:
    return topic_of(question.text, question.instructions.language).numbers


def _meets(value: v.Value, form: Form, key: v.Value) -> bool:
    mine, theirs = v.unsigned_tree(value), v.unsigned_tree(key)
    if form is Form.PERCENT and not isinstance(theirs, t.Percent):
        return isinstance(mine, t.Percent | t.Num | t.Mixed)
    if form is Form.SIMPLEST and isinstance(theirs, t.Frac | t.Mixed) and isinstance(mine, t.Num | t.Percent):
        return False
    if form is Form.SIMPLIFIED and isinstance(theirs, t.Pow) and has_form(value, Form.POWER, key):
        return True
    if form is Form.POWER and isinstance(mine, t.Pow) and isinstance(theirs, t.Pow):
        return same_tree(mine.left, theirs.left) and has_form(value, form, key)
    return has_form(value, form, key)


def _is_undone_division(value: v.Value, question: Question) -> bool:
    """45/3 for 15, where the problem has a 3 to divide by; 72/9 for 7.2 ÷ 0.9; and 720/8 for 1440 ÷ 16."""
    tree, given = v.unsigned_tree(value), given_numbers(question)
    if not isinstance(tree, t.Frac):
        return False
    if not is_a_division(tree, question):  # 1800/240 for 7.5, though 125/100 may stand for 1.25.
        top, bottom = (t.evaluate(part) or Fraction(1) for part in t.children(tree))
        return (
            top > _LARGEST_TOP
            and top > bottom
            and bottom != (top / bottom).denominator
            and 1000 % bottom > 0
            and not _has_fractions(question)
        )
    parts = [t.evaluate(t.unsigned(part)) for part in t.children(tree)]
    if any(number.denominator > 1 for number in given):
        scaled = ([part * shift for part in given] for shift in (10, 100, 1000))
        return parts[1] != 1 and any(set(parts) <= set(each) for each in scaled)
    is_plainly_work = isinstance(question.task, t.Div) or (parts[0] or 0) > _LARGEST_TOP
    return parts[1] != 1 and (is_plainly_work or not given.isdisjoint(parts))


def is_a_division(tree: t.Node, question: Question) -> bool:
    """45/5, which comes out exactly, in a problem with no fractions of its own."""
    size = t.evaluate(tree) if isinstance(tree, t.Frac) else None
    return size is not None and size.denominator == 1 and not _has_fractions(question)


def _has_fractions(question: Question) -> bool:
    return bool(_FRACTION.search(f"{question.text} {question.key_text}"))


def shape(value: v.Value | t.Node) -> object:
    """How a value is written, apart from brackets, spacing and the choice of times sign."""

    def plain(node: t.Node) -> t.Node:
        match node:
            case t.Group(operand):
                return operand
            case t.Mul(t.Neg(left), right):
                return t.Neg(t.Mul(left, right))
            case t.Mul(left, right):
                return t.Mul(left, right)
        return node

    trees = [value] if isinstance(value, t.Node) else v.trees_in(value)
    return [t.transform(tree, plain) for tree in trees] or value


def is_retyped(value: v.Value, key: v.Value, question: Question) -> bool:
    tree, task = v.tree_of(value), question.task
    if tree is None or task is None or question.choices or isinstance(key, v.Word):
        return False
    if isinstance(tree, t.Num) and not isinstance(t.ungroup(task), t.Num):
        return False
    is_the_task = question.bare or isinstance(task, t.Equation | t.Inequality) or same_value(value, key)
    if not is_the_task or shape(value) == shape(key):
        return False
    if isinstance(tree, t.Frac) and isinstance(task, t.Div) and not has_form(value, Form.SIMPLEST, key):
        tree = t.Div(tree.left, tree.right)
    return shape(tree) == shape(task) and not (t.is_literal(task) and question.forms)
