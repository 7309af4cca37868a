"""Shaping the OpenAPI schema."""

from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import OpenApiResponse, extend_schema

from tutoring.api.shapes import Refusal


def described(answer: Any, *, status: int = 200, **details: Any) -> Callable:
    """Describe a route's answer, and the shape that all its refusals have."""
    refusal = OpenApiResponse(Refusal, description="Refused. `detail` names the cause.")
    return extend_schema(responses={status: answer, "4XX": refusal, 503: refusal}, **details)


def one_path_each(endpoints: list[tuple[str, str, str, Any]], **_: Any) -> list[tuple[str, str, str, Any]]:
    """Every route also answers with a closing slash. List it once, without."""
    return [endpoint for endpoint in endpoints if not endpoint[0].endswith("/")]
