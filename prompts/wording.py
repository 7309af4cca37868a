"""The tutor's own words, from wording.yaml."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from django.utils.translation import gettext

WORDING_FILE = Path(__file__).with_name("wording.yaml")


@cache
def lines() -> dict[str, list[str]]:
    return yaml.safe_load(WORDING_FILE.read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Voice:
    """Speaks in the active language. `turn` rises by one each turn, so no line comes twice running."""

    turn: int

    def __call__(self, name: str, /, **fields: object) -> str:
        variants = lines()[name]
        return gettext(variants[self.turn % len(variants)]).format_map(fields)
