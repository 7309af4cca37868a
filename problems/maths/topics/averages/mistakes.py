"""Mistakes with averages."""

from problems.language.pack import gettext_noop as _
from problems.maths.topics.averages import lines
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "median_unsorted": Wording(
        "Median without ordering",
        "Took the middle of the list as it was written.",
        _("It looks like you took the middle before putting the numbers in order."),
        _("Put them in order first. Which number is the smallest?"),
        note="median",
    ),
    "one_of_the_middle_pair": Wording(
        "One of the middle pair",
        "Gave one of the two middle numbers, and not the number halfway between them.",
        _("That is one of the numbers in the middle."),
        _("With this list in order, how many numbers share the middle?"),
        note="median",
    ),
    "means_averaged": Wording(
        "Means averaged",
        "Took the mean of two means, though their groups differ in size.",
        _("It looks like you went halfway between the two means."),
        _("Are the two groups the same size?"),
        rule=_("A bigger group pulls the mean toward its own, so we work with the totals."),
    ),
    "total_not_shared": Wording(
        "Total not divided",
        "Gave the sum of the numbers as their mean.",
        _("That is the total of the numbers."),
        _("The mean shares the total out equally. How many numbers share it?"),
        stops_short=True,
        note="mean",
    ),
    "mean_for_median": Wording(
        "Mean for median",
        "Found the mean where the median was asked for.",
        _("It looks like you found the mean."),
        _("The median is the middle of the list once it is in order. Which number is the smallest?"),
        note="median",
    ),
    "range_for_interquartile_range": Wording(
        "Range for interquartile range",
        "Found the range of the whole list where that of its middle half was asked for.",
        _("It looks like you found the range of the whole list."),
        _("The interquartile range measures only the middle half of the ordered list. Which number is the smallest?"),
        rule=_("The interquartile range is the upper quartile minus the lower quartile."),
    ),
    "median_for_mean": Wording(
        "Median for mean",
        "Found the median where the mean was asked for.",
        _("It looks like you found the middle number, which is the median."),
        _("The mean shares the total out equally. What do all the numbers add up to?"),
        note="mean",
    ),
    "range_from_the_ends": Wording(
        "Range from the ends",
        "Gave the largest number, or subtracted the first and last numbers as written.",
        _("The range needs both the biggest number and the smallest."),
        _("Which number in the list is the smallest?"),
        note="data_range",
    ),
}


@rule
def median_unsorted(problem: Problem) -> Mistakes:
    if problem.kind == "median":
        sizes = problem.sizes
        yield gives((sizes[(len(sizes) - 1) // 2] + sizes[len(sizes) // 2]) / 2, min(sizes))


@rule
def one_of_the_middle_pair(problem: Problem) -> Mistakes:
    if problem.kind == "median":
        yield from (gives(number, 2) for number in lines.middle_of(problem.parts))


@rule
def total_not_shared(problem: Problem) -> Mistakes:
    if problem.kind == "mean":
        yield gives(sum(problem.sizes), len(problem.sizes))


@rule
def mean_for_median(problem: Problem) -> Mistakes:
    if problem.kind == "median":
        yield gives(lines.mean(*problem.parts), min(problem.sizes))


@rule
def median_for_mean(problem: Problem) -> Mistakes:
    if problem.kind == "mean" and len(problem.parts) % 2:
        yield gives(lines.middle_of(problem.parts)[0], sum(problem.sizes))


@rule
def range_from_the_ends(problem: Problem) -> Mistakes:
    if problem.kind == "range":
        sizes = problem.sizes
        yield from (gives(wrong, min(sizes)) for wrong in (max(sizes), abs(sizes[-1] - sizes[0])))


@rule
def means_averaged(problem: Problem) -> Mistakes:
    if problem.kind in ("mean_of_two_groups", "mean_with_one_more"):
        yield gives((problem.sizes[1] + problem.sizes[-1]) / 2, Term.NO)


@rule
def range_for_interquartile_range(problem: Problem) -> Mistakes:
    if problem.kind == "interquartile_range":
        yield gives(max(problem.sizes) - min(problem.sizes), min(problem.sizes))
