"""The starter course: from its YAML files into the database."""

from pathlib import Path
from typing import Any

import yaml

from problems.course.caching import forget
from problems.course.skills import load_graph
from problems.models import Asking, DrillTemplate, Note, Skill

_FOLDER = Path(__file__).parent.parent / "content" / "course"
_GAP = 10  # between positions, so that a teacher can put something in between


def _read(path: Path) -> dict[str, Any]:
    # Every value stays text, so that an answer such as "no" or 0.50 is kept as written.
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


def _by_skill(folder: str) -> dict[str, dict[str, Any]]:
    """The entries of files shaped {skill: {id: entry}}."""
    return {
        key: entry | {"skill": skill}
        for path in sorted((_FOLDER / folder).glob("*.yaml"))
        for skill, entries in _read(path).items()
        for key, entry in entries.items()
    }


def _lines(listed: str) -> str:
    return "\n".join(part.strip() for part in listed.split(";"))


def _put(model: Any, key: str, fields: dict[str, Any]) -> Any:
    """Add or replace a row in one statement, since a first start stores hundreds."""
    row = model(slug=key, **fields)
    model.objects.bulk_create([row], update_conflicts=True, unique_fields=["slug"], update_fields=list(fields))
    forget()
    return row


def _skill_pk(slug: str) -> int | None:
    return Skill.objects.filter(slug=slug).order_by("pk").values_list("pk", flat=True).first()


class _Skills:
    def shipped(self) -> dict[str, Any]:
        skills = _read(_FOLDER / "skills.yaml")
        return {slug: entry | {"position": _GAP * place} for place, (slug, entry) in enumerate(skills.items(), 1)}

    def stored(self, key: str) -> Any | None:
        rows = Skill.objects.filter(slug=key).order_by("prerequisites__slug")
        return list(rows.values_list("name", "standard", "position", "prerequisites__slug")) or None

    def store(self, key: str, item: Any) -> None:
        fields = {name: item[name] for name in ("name", "standard", "position")}
        skill, _ = Skill.objects.update_or_create(slug=key, defaults=fields)
        # A teacher may have turned an edge of the graph round; theirs stands.
        course = load_graph()
        needs = [needed for needed in item.get("needs", ()) if not course.cycle(key, [needed])]
        skill.prerequisites.set(Skill.objects.filter(slug__in=needs))


class _Notes:
    _SAID = ("title", "definition", "example", "check_question", "check_answer")

    def shipped(self) -> dict[str, Any]:
        asking = {path.stem: _read(path) for path in sorted((_FOLDER / "asking").glob("*.yaml"))}
        return {
            key: note
            | {"position": _GAP * place, "asking": {code: ways[key] for code, ways in asking.items() if key in ways}}
            for place, (key, note) in enumerate(_by_skill("notes").items(), 1)
        }

    def stored(self, key: str) -> Any | None:
        asking = ("askings__language", "askings__vocabulary", "askings__questions")
        rows = Note.objects.filter(slug=key).order_by("askings__language")
        return list(rows.values_list("skill__slug", "position", *self._SAID, *asking)) or None

    def store(self, key: str, item: Any) -> None:
        if skill := _skill_pk(item["skill"]):
            fields = {name: item[name] for name in (*self._SAID, "position")}
            note = _put(Note, key, fields | {"skill_id": skill})
            Asking.objects.filter(note=note).delete()
            Asking.objects.bulk_create(
                Asking(
                    note=note, language=code, vocabulary=_lines(ways.get("words", "")), questions=_lines(ways["asks"])
                )
                for code, ways in item["asking"].items()
            )


class _Drills:
    _FIELDS = ("level", "text", "numbers", "conditions", "calculation", "notation")

    def shipped(self) -> dict[str, Any]:
        defaults = {"notation": DrillTemplate.Notation.FRACTION.value}
        return {
            key: defaults | drill | {name: _lines(drill.get(name, "")) for name in ("numbers", "conditions")}
            for key, drill in _by_skill("drills").items()
        }

    def stored(self, key: str) -> Any | None:
        return DrillTemplate.objects.filter(slug=key).order_by("pk").values_list("skill__slug", *self._FIELDS).first()

    def store(self, key: str, item: Any) -> None:
        if skill := _skill_pk(item["skill"]):
            fields = {name: item[name] for name in self._FIELDS}
            _put(DrillTemplate, key, fields | {"skill_id": skill})


STARTERS: dict[str, _Skills | _Notes | _Drills] = {"skill": _Skills(), "note": _Notes(), "drill": _Drills()}
"""By kind, each after the kinds that it refers to."""
