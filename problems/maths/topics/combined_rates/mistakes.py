"""Mistakes with a job that is shared."""

from problems.language.pack import gettext_noop as _
from problems.maths.working.drafts import Term
from problems.maths.working.mistakes.problem import Problem
from problems.maths.working.mistakes.rule import Mistakes, gives, rule
from problems.maths.working.mistakes.wording import Wording

WORDING = {
    "times_combined_for_rates": Wording(
        "Times added or averaged for a shared job",
        "Added or averaged the times that each takes alone, and not the parts of the job that each does.",
        _("It looks like you added or averaged the times."),
        _("Think of the faster one working alone. With help, can the job take longer than that?"),
        rule=_("Help makes a job quicker. What adds up is how much of the job each one does in the same time."),
    ),
}


@rule
def times_combined_for_rates(problem: Problem) -> Mistakes:
    if problem.kind == "working_together":
        total = problem.sizes[0] + problem.sizes[1]
        for result in (total, total / 2):
            yield gives(result, Term.NO)
