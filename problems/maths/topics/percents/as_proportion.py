"""A sentence about a percent, to be written as a proportion and not solved."""

from collections.abc import Iterator

from problems.language.pack import gettext_noop as _
from problems.maths.core import tree as t
from problems.maths.working.drafts import Line, Route, ask, told
from problems.maths.working.topic import Kind

_SENTENCES = (
    _("Write a proportion: what number is {c}% of {b}?"),
    _("Write a proportion: {a} is {c}% of what number?"),
    _("Write a proportion: what percent of {b} is {a}?"),
)


def routes(part: t.Node, whole: t.Node, rate: t.Node) -> Iterator[Route]:
    """One of the three is the letter."""
    letter = next(each for each in (part, whole, rate) if isinstance(each, t.Var))
    share = t.Frac(rate, t.number(100))
    bottom = ask(
        "percent_over",
        _("Use {letter} for the missing number. One side is the percent, {rate}, over which number?"),
        _("“Cent” is in “century” too. How many years are in a century?"),
        _("Percent means out of {answer}, so one side is {share}."),
        100,
        letter=letter,
        rate=rate,
        share=share,
    ).because(
        _(
            "A proportion says that two fractions are equal. "
            "A percent is already a fraction in disguise, so it gives us one of them."
        )
    )
    naming = ask(
        "which_is_whole",
        _("The other side is the part over the whole. Which is the whole, {part} or {whole}?"),
        _("The whole comes just after the word “of”. Is that {part} or {whole}?"),
        _("The whole is {answer}, so it goes on the bottom."),
        whole,
        part=part,
        whole=whole,
    ).because(
        _(
            "The percent's fraction has its whole on the bottom. "
            "The other fraction must be in the same order to show the same share."
        )
    )
    last = ask(
        "percent_proportion",
        _("Now write the two fractions with an equals sign between them. What is the proportion?"),
        _("Write the part over the whole, then an equals sign, then {share}. What do you get?"),
        _("The proportion is {answer}."),
        t.Equation(t.Frac(part, whole), share),
        share=share,
    ).because(_("The percent and the part out of the whole describe the same share, so their fractions are equal."))
    yield told([bottom, naming, last])


def _posed(*parts: t.Node) -> Line:
    missing = next(place for place, part in enumerate(parts) if isinstance(part, t.Var))
    return Line(_SENTENCES[missing], dict(zip("abc", parts, strict=True)))


AS_PROPORTION = Kind("percent_as_proportion", routes, _posed, ("percent_missing_whole",))
