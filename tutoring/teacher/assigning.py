"""Setting problems for a class."""

from collections.abc import Iterable

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from problems.models import Problem
from problems.ownership import user_of
from sessions_app.access import classes_for
from sessions_app.models import Assignment, Classroom
from tutoring.teacher.pages import needs, page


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
    return redirect(f"{reverse('admin:index')}?class={classroom.pk}")
