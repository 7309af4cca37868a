"""The admin site: in English, with the dashboard as its first page and waiting flags announced on every other."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.decorators import method_decorator

from problems.ownership import user_of
from sessions_app.flags import waiting_for
from tutoring.teacher.dashboard import overview


def _in_english(view: Callable[..., Any]) -> Callable[..., Any]:
    """Our pages are not translated, and a browser set to Spanish would get Django's half in Spanish."""

    @wraps(view)
    def english(*args: Any, **kwargs: Any) -> Any:
        with translation.override(settings.LANGUAGE_CODE):
            response = view(*args, **kwargs)
            response["Content-Language"] = settings.LANGUAGE_CODE
            return response.render() if hasattr(response, "render") else response

    return english


class TeacherSite(admin.AdminSite):
    site_header = site_title = "MinS Tutor"
    index_title = "Dashboard"
    index_template = "teacher/dashboard.html"

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        return _in_english(super().admin_view(view, cacheable))

    @method_decorator(login_not_required)
    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return _in_english(super().login)(request, extra_context)

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        context = super().each_context(request)
        return context | ({"waiting_flags": waiting_for(user_of(request))} if context["has_permission"] else {})

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().index(request, overview(user_of(request), request.GET.get("class", "")))
