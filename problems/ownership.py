"""The bank is shared by all, but a teacher's problem is theirs."""

from typing import cast

from django.contrib.auth.models import User
from django.http import HttpRequest

from problems.models import Problem


def user_of(request: HttpRequest) -> User:
    """The user on a page that only signed-in staff can reach."""
    return cast(User, request.user)


def may_change(user: User, problem: Problem) -> bool:
    """A problem with no owner is every teacher's to improve, except a drill or an exam item, which is computed."""
    return may_delete(user, problem) or (problem.owner_id is None and problem.origin not in Problem.GENERATED)


def may_delete(user: User, problem: Problem) -> bool:
    return user.is_superuser or problem.owner_id == user.pk
