"""Every refusal as JSON that names the field and the cause."""

import logging
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions
from rest_framework.response import Response

from tutoring import errors

logger = logging.getLogger(__name__)


def refuse(exception: Exception, context: dict[str, Any]) -> Response:
    error = _as_tutor_error(exception)
    headers = {"Retry-After": str(error.retry_after)} if error.retry_after else {}
    if isinstance(error, errors.Unauthorised):
        headers["WWW-Authenticate"] = "Bearer"
    return Response(error.body(), status=error.status, headers=headers)


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    error = errors.NotFound(f"There is no route {request.path}. /tutor/schema lists them.")
    return JsonResponse(error.body(), status=error.status)


def _as_tutor_error(exception: Exception) -> errors.TutorError:
    match exception:
        case errors.TutorError():
            return exception
        case exceptions.NotFound():
            return errors.NotFound(str(exception.detail), field="page")
        case exceptions.MethodNotAllowed():
            return errors.MethodNotAllowed(str(exception.detail))
        case RequestDataTooBig():
            return errors.TooLarge("The body is over 64 KiB.", field="body")
        case OperationalError() | InterfaceError():
            return errors.Unavailable.database()
    logger.error("a request failed", exc_info=exception)
    return errors.TutorError("An unexpected error. It has been logged.")
