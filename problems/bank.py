"""Moving problems between the bank and their records."""

from django.contrib.auth.models import User
from django.db import transaction

from problems.models import CommonError, Hint, Problem, Skill
from problems.records import ErrorRecord, HintRecord, ProblemRecord

_RENAMED_OR_RELATED = {"id", "problem", "skill", "hint_progression", "common_errors"}
_SAME_IN_BOTH = set(ProblemRecord.model_fields) - _RENAMED_OR_RELATED


def record_of(problem: Problem) -> ProblemRecord:
    return ProblemRecord(
        id=problem.slug,
        problem=problem.text,
        skill=problem.skill.slug if problem.skill else "",
        hint_progression=tuple(HintRecord.model_validate(h, from_attributes=True) for h in problem.hints.all()),
        common_errors=tuple(ErrorRecord.model_validate(e, from_attributes=True) for e in problem.common_errors.all()),
        **{name: getattr(problem, name) for name in _SAME_IN_BOTH},
    )


@transaction.atomic
def save_record(record: ProblemRecord, *, origin: Problem.Origin, owner: User | None = None) -> Problem:
    """Add the problem, or replace the content of the one with its id. Origin and owner are set only when adding."""
    content = record.model_dump(mode="json", include=_SAME_IN_BOTH) | {
        "text": record.problem,
        "skill": Skill.objects.filter(slug=record.skill).first() if record.skill else None,
    }
    problem, created = Problem.objects.update_or_create(
        slug=record.id, defaults=content, create_defaults=content | {"origin": origin, "owner": owner}
    )
    if not created:
        problem.hints.all().delete()
        problem.common_errors.all().delete()
    Hint.objects.bulk_create(
        Hint(problem=problem, position=position, **hint.model_dump())
        for position, hint in enumerate(record.hint_progression, 1)
    )
    CommonError.objects.bulk_create(
        CommonError(problem=problem, position=position, **error.model_dump())
        for position, error in enumerate(record.common_errors, 1)
    )
    return problem
