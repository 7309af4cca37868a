"""A fraction as a division: a few things, shared equally among some people."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.core import values as v
from problems.maths.topics.fractions.steps import bars
from problems.maths.working.drafts import Route, ask
from problems.maths.working.statement import Statement
from problems.maths.working.sums import fraction, value_of
from problems.maths.working.topic import Kind, Task

_MOST_SHARES = 12  # More pieces than this are not cut and counted.


def _routes(things: t.Node, shares: t.Node) -> Iterator[Route]:
    count, ways = int(value_of(things)), int(value_of(shares))
    one = ask(
        "share_one_whole",
        _(
            "Start with just one of the {count}, and cut it into {ways} equal shares. "
            "What fraction of it is each share?"
        ),
        _("A share is 1 piece out of {ways}. How do you write that as a fraction?"),
        _("Each share of one whole is {answer}."),
        fraction(1, ways),
        figure=bars((1, ways)),
        count=count,
        ways=ways,
    ).because(_("They do not share out evenly as wholes, but any one of them can be cut into {ways} equal pieces."))
    every = ask(
        "share_every_whole",
        _("Now cut all {count} like that, so each share gets {piece} from every one. How much is that in all?"),
        _("Each share has {count} pieces, and each piece is {piece}. What fraction is that?"),
        _("{count} pieces of size {piece} make {answer}."),
        fraction(count, ways),
        count=count,
        piece=fraction(1, ways),
    ).because(_("Taking one piece from every whole is fair, because all the shares then get the same."))
    yield Route([one, every], every.reason)


SHARING = Kind(
    "shared_as_a_fraction",
    _routes,
    _("{b} friends share {a} pizzas equally. What fraction of a pizza does each get?"),
    line=t.Div,
)


def in_words(statement: Statement) -> Iterator[Task]:
    numbers = tuple(each for each in statement.numbers_spelled_or_not if t.evaluate(each) != 1)  # "Each one"
    are_counts = len(numbers) == 2 and all(isinstance(each, t.Num) and not each.places for each in numbers)
    if are_counts and statement.says("shared_out") and isinstance(v.tree_of(statement.key), t.Frac | t.Mixed):
        for things, shares in (numbers, numbers[::-1]):
            if all(1 < value_of(each) <= _MOST_SHARES for each in numbers):
                yield Task(SHARING, (things, shares))
