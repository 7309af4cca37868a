"""The words of wording.yaml, in the active language."""

from functools import cache
from pathlib import Path

import yaml
from django.utils.translation import gettext

from problems.course import SkillNode

WORDING_FILE = Path(__file__).with_name("wording.yaml")


@cache
def lines() -> dict[str, dict[str, str]]:
    return yaml.safe_load(WORDING_FILE.read_text(encoding="utf-8"))


def say(group: str, name: str, /, **fields: object) -> str:
    named = {key: gettext(value.name) if isinstance(value, SkillNode) else value for key, value in fields.items()}
    return gettext(lines()[group][name]).format_map(named)
