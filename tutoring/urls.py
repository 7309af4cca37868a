from django.contrib import admin
from django.http import HttpRequest, JsonResponse
from django.urls import include, path, re_path


def healthz(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"})


urlpatterns = [
    path("", include("tutoring.api.urls")),
    re_path("^healthz/?$", healthz),
    path("admin/", admin.site.urls),
]
