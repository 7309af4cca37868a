"""The six prompts that an installation starts with, a YAML file each."""

from pathlib import Path
from typing import Any

import yaml

from prompts.models import Prompt


def shipped() -> dict[str, Any]:
    prompts = (
        yaml.safe_load(path.read_text(encoding="utf-8")) for path in sorted(Path(__file__).parent.glob("*.yaml"))
    )
    return {prompt["category"]: prompt for prompt in prompts}


def stored(key: str) -> Any:
    return Prompt.objects.filter(category=key).values("name", "description", "variables", "template").first()


def store(key: str, item: Any) -> None:
    Prompt.objects.update_or_create(category=key, defaults=item)
