"""The starter bank."""

from pathlib import Path
from typing import Any

import yaml

from problems.bank import record_of, save_record
from problems.models import Problem
from problems.records import ProblemRecord

_FILE = Path(__file__).parent / "content" / "exemplars.yaml"


def shipped() -> dict[str, Any]:
    return {entry["id"]: entry for entry in yaml.safe_load(_FILE.read_text(encoding="utf-8"))}


def stored(key: str) -> dict[str, Any] | None:
    problem = Problem.objects.filter(slug=key).first()
    # Without defaults, so that a field added by a later release does not look like a teacher's edit.
    return record_of(problem).model_dump(mode="json", exclude_defaults=True) if problem else None


def store(key: str, item: Any) -> None:
    save_record(ProblemRecord.model_validate(item), origin=Problem.Origin.STARTER)
