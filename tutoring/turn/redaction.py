"""Taking out what could identify a child, before any text goes to a model."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

PLACEHOLDER = "[private]"

_EMAIL = r"(?<![\w.+-])[\w.+-]+ ?@ ?[\w-]+(?:\.[\w-]+)+"
# Seven digits or more, grouped as phone numbers are, or nine and more in a row. A sum with spaces round its
# signs, a decimal, and thousands set off by commas do not match.
_PHONE = r"""(?<![\w.,/])(?:
    \+\d{1,3}(?:[ .-]?\(?\d{1,4}\)?){2,6}(?<=\d\d)(?<=[\d .()-]{8})
  | (?:1[ .-]?)?\(\d{2,5}\)[ .-]?\d{3,4}[ .-]?\d{3,4}
  | (?:1[ .-])?\d{2,5}(?P<gap>[ .-])\d{2,4}(?P=gap)\d{2,4}(?:(?P=gap)\d{2,4}){0,2}(?<=[\d .-]{11})
  | 0\d{3,4}[ -]\d{6,7}
  | \d{3}-\d{4}
  | \d{9,15}
)(?![\w/]|[.,]\d)"""
_CONTACT = re.compile(f"{_EMAIL}|(?x:{_PHONE})")


def without_contacts(message: str) -> str:
    """Drop what would read as a calculation, and be said back in a shape that `Redactor` no longer knows."""
    return _CONTACT.sub(lambda found: found[0] if found[0].replace(" ", "").isdigit() else " ", message)


@dataclass(frozen=True)
class Redactor:
    names: frozenset[str]

    @classmethod
    def of(cls, student_id: str, roster: Iterable[str]) -> "Redactor":
        names = {part for name in roster for part in re.findall(r"[^\W\d_]{2,}", name)}
        # An id such as 42 cannot be told from the numbers of a problem, and alone it identifies nobody.
        if len(student_id) > (4 if student_id.isdigit() else 2):
            names.add(student_id)
        return cls(frozenset(names))

    def __call__(self, text: str) -> str:
        text = _CONTACT.sub(PLACEHOLDER, text)
        return _any_of(self.names).sub(PLACEHOLDER, text) if self.names else text


@lru_cache(maxsize=1024)
def _any_of(names: frozenset[str]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", re.IGNORECASE)
