"""The admin page of turn times. It reads the stored turns, so it covers every worker and machine."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import numpy as np
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from problems.ownership import user_of
from sessions_app.models import Turn
from tutoring.teacher.pages import page
from tutoring.turn.stopwatch import STAGES

SLOW_MS = 2500
CRITICAL_MS = 3500
MOST_TURNS = 5000

_PERIODS = {"hour": timedelta(hours=1), "day": timedelta(days=1), "week": timedelta(weeks=1)}
_Row = dict[str, Any]


@dataclass(frozen=True)
class _Times:
    name: str
    p50: float
    p95: float
    p99: float

    @classmethod
    def of(cls, name: str, ms: Sequence[float]) -> "_Times":
        return cls(name, *np.percentile(ms, (50, 95, 99)).tolist())


@dataclass(frozen=True)
class _Alert:
    level: str
    text: str


@admin.site.admin_view
def turn_times(request: HttpRequest) -> HttpResponse:
    if not user_of(request).is_superuser:
        raise PermissionDenied
    period = asked if (asked := request.GET.get("period", "")) in _PERIODS else "day"
    recent = Turn.objects.filter(created_at__gte=timezone.now() - _PERIODS[period], settle_by=None)
    fields = ("latency_ms", "source", "cost", "metadata__breakdown", "metadata__fallback_reason")
    rows = list(recent.order_by("-created_at").values(*fields)[:MOST_TURNS])
    context = {"period": period, "periods": list(_PERIODS), **(_summary(rows) if rows else {})}
    return page(request, "operations/performance.html", title="Performance", **context)


def _summary(rows: Sequence[_Row]) -> dict[str, Any]:
    whole = _Times.of("Whole turn", [row["latency_ms"] for row in rows])
    stages = [
        _Times.of(stage, [row["metadata__breakdown"].get(stage, 0) for row in rows]) for stage in (*STAGES, "overhead")
    ]
    return {
        "turns": len(rows),
        "sampled": len(rows) == MOST_TURNS,
        "times": [whole, *stages],
        "alerts": list(_alerts(whole, rows)),
        "by_model": sum(row["source"] == Turn.Source.MODEL for row in rows),
        "cost": sum(row["cost"] for row in rows) / len(rows),
        "fallbacks": Counter(filter(None, (row["metadata__fallback_reason"] for row in rows))).most_common(),
    }


def _alerts(whole: _Times, rows: Sequence[_Row]) -> Iterator[_Alert]:
    for level, limit in (("Critical", CRITICAL_MS), ("Warning", SLOW_MS)):
        if whole.p95 > limit:
            yield _Alert(level, f"p95 is {whole.p95 / 1000:.2f} s, which is over {limit / 1000} s.")
            break
    slow = [row for row in rows if row["latency_ms"] > SLOW_MS]
    culprits = Counter(
        stage for row in slow for stage, ms in row["metadata__breakdown"].items() if ms > row["latency_ms"] / 2
    )
    for stage, count in culprits.most_common():
        text = f"{stage} took over half of the time in {count} of the {len(slow)} turn(s) over {SLOW_MS / 1000} s."
        yield _Alert("Bottleneck", text)
