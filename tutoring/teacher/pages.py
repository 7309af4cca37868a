"""What the teacher's pages share: the admin's sign-in, a permission, and the admin's frame."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.http import url_has_allowed_host_and_scheme

View = Callable[..., Any]


def needs(permission: str) -> Callable[[View], View]:
    return lambda view: admin.site.admin_view(permission_required(permission, raise_exception=True)(view))


def page(request: HttpRequest, template: str, *, title: str, **context: Any) -> TemplateResponse:
    return TemplateResponse(request, template, admin.site.each_context(request) | {"title": title} | context)


def back(request: HttpRequest) -> HttpResponse:
    """To the page that the form names in `next`."""
    address = request.POST.get("next", "")
    ours = address.startswith("/") and url_has_allowed_host_and_scheme(address, allowed_hosts=None)
    return redirect(address if ours else "admin:index")
