"""Writing a ratio, and finding amounts that are in one."""

from dataclasses import replace
from functools import cache, partial

from problems.language.pack import gettext_noop as _
from problems.maths.topics.ratios import methods, sharing, steps
from problems.maths.topics.ratios.sharing import Of, Sharing
from problems.maths.working.staged import Stage, Staged
from problems.maths.working.topic import Kind

_RATIOS = ("ratios",)

SIMPLIFY = Kind(
    "simplify_ratio",
    steps.simplify,
    _("Write {ratio} in its simplest form."),
    _RATIOS,
    quantities=methods.in_simplifying,
    follow=methods.follow_simplifying,
)
OF_TWO_GROUPS = Kind(
    "ratio_of_groups",
    partial(steps.of_groups, simplified=False),
    _("There are {a} cats and {b} dogs. What is the ratio of cats to dogs?"),
    _RATIOS,
    quantities=methods.in_simplifying,
    follow=methods.follow_simplifying,
)
SIMPLEST_OF_TWO_GROUPS = replace(
    OF_TWO_GROUPS,
    routes=partial(steps.of_groups, simplified=True),
    wording=_("There are {a} cats and {b} dogs. What is the ratio of cats to dogs, in simplest form?"),
)
AS_A_FRACTION = Kind(
    "ratio_as_fraction", steps.as_a_fraction, _("Write the ratio {a} to {b} as a fraction in simplest form."), _RATIOS
)


def in_two_units(kind: Kind, units: tuple[str, str]) -> Kind:
    """`kind`, for two measurements that have to be put in one unit first."""
    wording = partial(steps.posed_in_units, units)
    return Kind("ratio_of_measures", partial(steps.in_one_unit, kind.routes, units), wording, _RATIOS)


@cache
def shared(how: Sharing) -> Kind:
    return Kind(
        "one_share" if how.given is Of.TOTAL and isinstance(how.wanted, int) else "in_a_ratio",
        partial(sharing.routes, how),
        how.posed,
        _RATIOS,
        quantities=partial(methods.in_sharing, how),
        follow=partial(methods.follow_sharing, how),
    )


SHARE_OF_THE_WHOLE = Staged(
    "ratio_to_a_share",
    _("Red and blue beads are in the ratio {a}:{b}. What fraction of the beads are red?"),
    Stage(
        "a + b",
        _("the number of parts"),
        _("A fraction compares with the whole. How many parts are there in all?"),
        because=_(
            "A ratio compares one group with the other, but a fraction compares a group with everything. "
            "Everything is the parts of both groups together."
        ),
    ),
    Stage(
        "a/u",
        _("their fraction of the whole"),
        _("What fraction of those {u} parts are the ones that we want?"),
        because=_("All {u} parts are the same size, so a group's share of the parts is also its share of the whole."),
    ),
    skills=("ratios",),
)
