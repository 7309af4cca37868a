"""Lets the admin's templates show what only `tutoring` can compute."""

from typing import Any

from django import template

from problems.models import Problem
from tutoring.teacher.authoring import reading_of
from tutoring.teacher.reteach import misconception_name

register = template.Library()
register.filter(misconception_name)


@register.inclusion_tag("teacher/authoring.html", takes_context=True)
def authoring(context: template.Context, pk: int) -> dict[str, Any]:
    # Fetched afresh, since a form that was refused has written its values onto the page's own copy.
    problem = Problem.objects.get(pk=pk)
    return reading_of(problem) | {"problem": problem, "may_change": context["has_change_permission"]}
