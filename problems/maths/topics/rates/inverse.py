"""Two amounts whose product stays the same: a goes with b, and the partner of c is wanted."""

from collections.abc import Iterator
from functools import partial

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.topics.rates.for_one import Nouns
from problems.maths.working.drafts import Route, Term, ask, told
from problems.maths.working.formulas import find, found, line_of, values_of
from problems.maths.working.sums import value_of
from problems.maths.working.topic import Kind

# What the steps are for.
_SAME_PRODUCT = _(
    "Every pair multiplies to {product}. We know that one of this pair is {c}, so dividing by it leaves the other."
)
_SHARED_WORK = _(
    "They all work at the same time and do equal shares, so the time for one alone is split evenly among them."
)


def _varying(nouns: Nouns, a: t.Node, b: t.Node, c: t.Node) -> Iterator[Route]:
    letters = {"x": nouns.known.letter, "y": nouns.wanted.letter}
    question = _("When {y} varies inversely with {x}, their product always stays the same. What is it here?")
    product = find(t.Mul(a, b), question, _("The product is always {sum} = {answer}."), None, **letters).because(
        _(
            "When one amount doubles, the other halves, so their product never changes. "
            "The pair we know gives us the product for every other pair."
        )
    )
    question = _("So {c} times {y} must make {product} too. What is {y}?")
    reason = _("So {y} is {sum} = {answer}.")
    yield told(
        [
            product,
            find(t.Div(found(product), c), question, reason, c=c, product=product.answer, y=letters["y"]).because(
                _SAME_PRODUCT
            ),
        ]
    )


def _sharing_work(nouns: Nouns, a: t.Node, b: t.Node, c: t.Node) -> Iterator[Route]:
    old, new, time = nouns.known.of(value_of(a)), nouns.known.of(value_of(c)), nouns.wanted.of(value_of(b))
    way = ask(
        "more_or_less_time",
        _("The job stays the same. Will {new} need more time than {old}?"),
        _("With more help a job is done sooner. Is there less help now than before?"),
        _("More help makes the time shorter, and less help makes it longer."),
        Term.NO if value_of(c) > value_of(a) else Term.YES,
        old=old,
        new=new,
    ).because(
        _(
            "More help means less time, so these amounts move in opposite directions. "
            "Knowing which way the time goes lets us check our answer."
        )
    )
    question = _("It takes {time} with {old}. How long would it take just one?")
    alone = find(t.Mul(a, b), question, _("Just one would take {sum} = {answer}."), old=old, time=time).because(
        _(
            "One alone has to do the work of all {old}, so it takes {count} times as long. "
            "This measures the whole job, ready to be shared out again."
        ),
        count=a,
    )
    question = _("Now share that work among {new}. How long does it take?")
    if value_of(a) not in (1, value_of(c)):
        yield told(
            [
                way,
                alone,
                find(t.Div(found(alone), c), question, _("It takes {sum} = {answer}."), new=new).because(_SHARED_WORK),
            ]
        )


def kind(nouns: Nouns) -> Kind:
    routes, wording = (
        _sharing_work,
        _("It takes {a} workers {b} days to do a job. How many days would {c} workers take?"),
    )
    if nouns.known.letter:
        routes, wording = _varying, _("y varies inversely with x, and y = {b} when x = {a}. What is y when x = {c}?")
    return Kind(
        "inverse_proportion",
        partial(routes, nouns),
        wording,
        (),
        line_of("a × b ÷ c"),
        values_of("a × b", "c ÷ a", "a ÷ c"),
    )
