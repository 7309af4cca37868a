"""The step from a story to its calculation."""

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Draft, Field, Line, Sentences, Term, ask

OPERATIONS: dict[type[t.Node], Term] = {t.Add: Term.ADD, t.Sub: Term.SUBTRACT, t.Mul: Term.MULTIPLY, t.Div: Term.DIVIDE}
SO_WE = {
    Term.ADD: _("So we add."),
    Term.SUBTRACT: _("So we subtract."),
    Term.MULTIPLY: _("So we multiply."),
    Term.DIVIDE: _("So we divide."),
}
_SITUATIONS = {
    Term.ADD: _("The story puts amounts together."),
    Term.SUBTRACT: _("The story takes away or finds a difference."),
    Term.MULTIPLY: _("The story repeats or scales an amount."),
    Term.DIVIDE: _("The story shares an amount out, or asks how many times one amount fits into another."),
}


def setting_up(task: t.Node) -> Draft:
    task = t.ungroup(task)
    if type(task) in OPERATIONS and all(map(t.is_literal, t.children(task))):
        return which_operation(task)
    return ask(
        "story_in_maths",
        _("Picture what happens in the story. How would you write it in math, without working it out yet?"),
        _("Check {task} against the story, a piece at a time. Can you type it out?"),
        _("In math, the story says {task}."),
        task,
        task=task,
    ).because(_("Once the story is written in math, we can work it out without losing track of any amount."))


def story_equation(question: Sentences, equation: t.Node, **fields: Field | Line) -> Draft:
    nudge = _("On one side goes {left}. What must that equal? Write the whole equation.")
    reason, left = _("The story says that {answer}."), t.children(equation)[0]
    return ask("story_equation", question, nudge, reason, equation, accepts=(), figure=None, left=left, **fields)


def which_operation(task: t.Node, situation: Line | None = None) -> Draft:
    """`situation` tells what happens in the story, without naming the operation."""
    term = OPERATIONS[type(task)]
    fields: dict[str, Line | t.Node] = {"situation": situation or Line(_SITUATIONS[term], {}), "task": task}
    return Draft(
        "story_operation",
        Line(_("Picture what happens in the story. Do you need to add, subtract, multiply or divide?"), {}),
        Line(("{situation}", _("Is that a job for adding, subtracting, multiplying or dividing?")), fields),
        Line(("{situation}", SO_WE[term], _("We need {task}.")), fields),
        term,
        (task,),
        purpose=Line(("{situation}", SO_WE[term]), fields),
    )
