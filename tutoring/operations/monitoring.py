"""Each turn is counted for /metrics and written to the log."""

import logging
import os
from typing import Any

from django.dispatch import receiver
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.multiprocess import MultiProcessCollector
from rest_framework.decorators import api_view
from rest_framework.request import Request

from sessions_app.models import Turn
from tutoring.signals import tutor_guidance_provided

logger = logging.getLogger("tutoring.turns")

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 2.5, 3.5, 5, 10)

_turns = Counter("tutor_turns", "Turns answered.", ["category", "source"])
_fallbacks = Counter("tutor_fallbacks", "Turns in authored words because the model's were not had or used.", ["reason"])
_flags = Counter("tutor_safety_flags", "Turns that raised a safety flag.")
_tokens = Counter("tutor_model_tokens", "Tokens that the model reported.", ["direction"])
_cost = Counter("tutor_model_cost_dollars", "Those tokens at the configured prices.")
_turn_seconds = Histogram("tutor_turn_seconds", "The time of a turn.", buckets=_BUCKETS)
_stage_seconds = Histogram("tutor_stage_seconds", "The time of each stage of a turn.", ["stage"], buckets=_BUCKETS)


@receiver(tutor_guidance_provided)
def _count(turn: Turn, metadata: dict[str, Any], **_: Any) -> None:
    _turns.labels(turn.category, turn.source).inc()
    if reason := metadata["fallback_reason"]:
        _fallbacks.labels(reason).inc()
    _flags.inc(turn.flagged)
    _tokens.labels("in").inc(turn.tokens_in)
    _tokens.labels("out").inc(turn.tokens_out)
    _cost.inc(turn.cost)
    _turn_seconds.observe(turn.latency_ms / 1000)
    for stage, ms in metadata["breakdown"].items():
        _stage_seconds.labels(stage).observe(ms / 1000)


@receiver(tutor_guidance_provided)
def _log(turn: Turn, metadata: dict[str, Any], **_: Any) -> None:
    logger.info(
        "turn=%s category=%s source=%s fallback=%s ms=%.0f tokens=%s",
        *(turn.pk, turn.category, turn.source, metadata["fallback_reason"] or "-"),
        *(turn.latency_ms, turn.tokens_in + turn.tokens_out),
    )


@extend_schema(summary="This machine's counts, for Prometheus", responses={(200, "text/plain"): str})
@api_view(["GET"])
def metrics(request: Request) -> HttpResponse:
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry := CollectorRegistry())
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)
