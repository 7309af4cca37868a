"""What the dashboard shows. The number of queries does not depend on the number of students."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db.models import F, Max, OuterRef, QuerySet, Subquery
from django.http import Http404
from django.utils import timezone

from sessions_app import access
from sessions_app.models import Classroom, Learner, Session, Turn
from tutoring.teacher import heat_map, reteach
from tutoring.turn.memory import Memory, Work

NOW = timedelta(minutes=15)
NO_CLASS = "none"


@dataclass(frozen=True)
class Group:
    """A class, or the learners who are in none."""

    key: str
    name: str
    learners: QuerySet[Learner]
    classroom: Classroom | None = None


@dataclass(frozen=True)
class Stuck:
    session: Session
    work: Work


def groups_for(user: User) -> list[Group]:
    learners = access.learners_for(user)
    classes = access.classes_for(user).select_related("organisation")
    classes = classes.annotate(active=Max("learners__sessions__last_active"))
    # The class that is at work comes first, and so is the one shown on logging in.
    groups = [
        Group(str(classroom.pk), classroom.name, learners.filter(classroom=classroom), classroom)
        for classroom in classes.order_by(F("active").desc(nulls_last=True), "-pk")
    ]
    if (classless := learners.filter(classroom=None)).exists():
        groups.append(Group(NO_CLASS, "In no class", classless))
    return groups


def group_named(groups: list[Group], key: str) -> Group:
    for group in groups:
        if group.key == key:
            return group
    raise Http404


def overview(user: User, key: str) -> dict[str, Any]:
    groups, now = groups_for(user), timezone.now()
    if not (groups or key):
        return {}
    group = group_named(groups, key) if key else groups[0]
    return live(group) | {
        "groups": sorted(groups, key=lambda group: (group.classroom is None, group.name.casefold())),
        "heat_map": heat_map.of(group.learners, group.classroom, now),
        "mistakes": reteach.commonest(group.learners, now),
        "days": reteach.PERIOD.days,
    }


def live(group: Group) -> dict[str, Any]:
    """Who is at work now, and which of them has gone wrong or asked for help more than once on one problem."""
    working = _latest_sessions(group.learners, since=timezone.now() - NOW)
    everyone = (Stuck(session, Memory.load(session.memory).work) for session in working)
    stuck = [each for each in everyone if each.work.problem and not each.work.closed and each.work.level != "probe"]
    stuck.sort(key=lambda each: (-each.work.attempts - each.work.help_requests, each.session.pk))
    return {"group": group, "working": len(working), "stuck": stuck}


def _latest_sessions(learners: QuerySet[Learner], *, since: datetime) -> list[Session]:
    last_turn = Turn.objects.filter(session=OuterRef("pk")).order_by("-number").values("pk")[:1]
    sessions = Session.objects.filter(learner__in=learners, last_active__gte=since).select_related("learner")
    sessions = sessions.defer("learner__snapshot").annotate(last_turn=Subquery(last_turn)).order_by("last_active")
    return list({session.learner_id: session for session in sessions}.values())
