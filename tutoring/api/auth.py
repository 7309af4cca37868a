"""API keys."""

from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from sessions_app.models import ApiKey, Organisation
from tutoring.errors import Forbidden, Unauthorised


class ApiKeyAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, ApiKey]:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer" or not secret.strip():
            raise Unauthorised("Send the header 'Authorization: Bearer KEY'.", field="Authorization")
        key = ApiKey.matching(secret.strip())
        if key is None:
            raise Unauthorised("The key is unknown or has expired.", field="Authorization")
        return None, key


class HasFullKey(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if not isinstance(request.auth, ApiKey) or request.auth.turns_only:
            raise Forbidden("A turns-only key opens /tutor/message alone.", field="Authorization")
        return True


def organisation_of(request: Request) -> Organisation:
    assert isinstance(request.auth, ApiKey)
    return request.auth.organisation


class ApiKeyScheme(OpenApiAuthenticationExtension):
    target_class = ApiKeyAuthentication
    name = "apiKey"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
