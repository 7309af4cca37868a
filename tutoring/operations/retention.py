"""Forgetting old conversations. What a student has shown, and a flag that no adult has handled, are never forgotten."""

from datetime import datetime

from django.db.models import Exists, OuterRef, QuerySet

from sessions_app.models import Flag, Learner, Session, Turn

# Small transactions, so that students' turns get in between them.
_BATCH = 500


def expired(*, turns_before: datetime, visitors_before: datetime) -> dict[str, QuerySet]:
    """What is past keeping, by the name that a report gives it."""
    visitors = Learner.objects.filter(
        ~Exists(Session.objects.filter(learner=OuterRef("pk"), last_active__gte=visitors_before)),
        ~Exists(Flag.objects.filter(learner=OuterRef("pk"), handled_at=None)),
        kind__in=(Learner.Kind.GUEST, Learner.Kind.PREVIEW),
        created_at__lt=visitors_before,
    )
    return {
        "turns": Turn.objects.filter(created_at__lt=turns_before),
        "handled flags": Flag.objects.filter(handled_at__lt=turns_before),
        "guests and previews": visitors,
    }


def delete_all(rows: QuerySet) -> int:
    deleted = 0
    while batch := list(rows.values_list("pk", flat=True)[:_BATCH]):
        deleted += rows.filter(pk__in=batch).delete()[1].get(rows.model._meta.label, 0)
    return deleted
