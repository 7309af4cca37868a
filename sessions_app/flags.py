"""Safety flags wait until an adult says that they have followed them up."""

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from sessions_app.access import flags_for
from sessions_app.models import Flag


def waiting_for(user: User) -> QuerySet[Flag]:
    return flags_for(user).filter(handled_at=None).select_related("learner__classroom")


def mark_handled(*, flags: QuerySet[Flag], by: User) -> None:
    """The first adult to follow one up stays on record."""
    flags.filter(handled_at=None).update(handled_at=timezone.now(), handled_by=by)
