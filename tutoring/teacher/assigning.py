"""Setting problems and skills for a class."""

from collections.abc import Iterable

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from problems.models import Problem, Skill
from problems.ownership import user_of
from sessions_app.access import classes_for
from sessions_app.models import Assignment, Classroom, Evidence
from tutoring.teacher.pages import back, needs, page

_PAGE = 50


def assign(*, classroom: Classroom, problems: Iterable[Problem]) -> int:
    """Set the published problems that the class does not have already, in this order, and say how many they were."""
    already = set(classroom.assignments.values_list("problem_id", flat=True))
    new = [problem for problem in problems if problem.published and problem.pk not in already]
    Assignment.objects.bulk_create(
        (Assignment(classroom=classroom, problem=problem) for problem in new), ignore_conflicts=True
    )
    return len(new)


class _Choice(forms.Form):
    problems = forms.ModelMultipleChoiceField(Problem.objects.all(), widget=forms.MultipleHiddenInput)


@needs("sessions_app.add_assignment")
def assign_problems(request: HttpRequest) -> HttpResponse:
    chosen = _Choice(request.GET)
    if not chosen.is_valid():
        messages.error(request, "Select the problems to assign, then choose “Assign to class”.")
        return redirect("admin:problems_problem_changelist")
    problems, classes = chosen.cleaned_data["problems"], classes_for(user_of(request))
    form = forms.Form(request.POST or None)
    form.fields["classroom"] = forms.ModelChoiceField(classes, label="Class", empty_label=None)
    if not form.is_valid():
        return page(
            request, "teacher/assign.html", title="Assign to class", form=form, problems=problems, classes=classes
        )
    classroom = form.cleaned_data["classroom"]
    messages.success(
        request, f"Problems newly assigned to {classroom}: {assign(classroom=classroom, problems=problems)}."
    )
    return redirect("teacher:assignments", classroom.pk)


@needs("sessions_app.add_assignment")
def assignments(request: HttpRequest, pk: int) -> HttpResponse:
    """What a class has been set, and a list of skills to add."""
    classroom = get_object_or_404(classes_for(user_of(request)), pk=pk)
    unassigned = Skill.objects.exclude(pk__in=classroom.assignments.exclude(skill=None).values("skill"))
    form = forms.Form(request.POST if request.method == "POST" else None)
    form.fields["skills"] = forms.ModelMultipleChoiceField(
        unassigned, widget=forms.CheckboxSelectMultiple, error_messages={"required": "Tick at least one skill."}
    )
    if form.is_valid():
        rows = (Assignment(classroom=classroom, skill=skill) for skill in form.cleaned_data["skills"])
        Assignment.objects.bulk_create(rows, ignore_conflicts=True)
        return redirect("teacher:assignments", pk)
    shown = Paginator(classroom.assignments.select_related("skill", "problem"), _PAGE).get_page(request.GET.get("page"))
    answered = _answered(classroom, [row.problem_id for row in shown if row.problem_id])
    return page(
        request,
        "teacher/assignments.html",
        title=f"Assignments for {classroom}",
        classroom=classroom,
        form=form,
        shown=shown,
        rows=[(row, answered.get(row.problem_id, 0)) for row in shown],
        students=classroom.learners.count(),
    )


@needs("sessions_app.delete_assignment")
@require_POST
def unassign(request: HttpRequest, pk: int) -> HttpResponse:
    """Take one assignment away, or all of them. What students have done on them is kept."""
    assigned = get_object_or_404(classes_for(user_of(request)), pk=pk).assignments.all()
    chosen = request.POST.get("assignment", "")
    if chosen == "all":
        assigned.delete()
    elif chosen.isdecimal() and len(chosen) < 19:
        assigned.filter(pk=chosen).delete()
    return back(request)


def _answered(classroom: Classroom, problem_ids: list[int]) -> dict[int | None, int]:
    """How many of the class have answered each problem."""
    evidence = Evidence.objects.filter(
        learner__classroom=classroom, posed__problem__in=problem_ids, kind=Evidence.Kind.PRACTICE
    )
    return dict(evidence.order_by().values_list("posed__problem").annotate(Count("learner", distinct=True)))
