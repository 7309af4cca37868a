from django.contrib import admin
from django.http import HttpRequest, JsonResponse
from django.urls import include, path, re_path


def healthz(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"})


urlpatterns = [
    path("", include("tutoring.api.urls")),
    path("", include("tutoring.chat.urls")),
    re_path("^healthz/?$", healthz),
    path("admin/teacher/", include("tutoring.teacher.urls")),
    path("admin/", admin.site.urls),
]
