"""Form fields that let a teacher type plain text where the database holds JSON."""

from typing import Any

import yaml
from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError


class Paragraph(forms.CharField):
    """A browser sends line ends as CR LF, which would make an untouched text count as an edit."""

    def __init__(self, *, rows: int = 2, **kwargs: Any) -> None:
        kwargs["widget"] = forms.Textarea({"rows": rows, "class": "vLargeTextField"})
        super().__init__(**kwargs)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class _Structured(Paragraph):
    """Text that stands for a list or a mapping."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, max_length=10_000, **kwargs)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.to_python(self.prepare_value(initial)) != self.to_python(data)


class Lines(_Structured):
    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return [line.strip() for line in super().clean(value).splitlines() if line.strip()]


class Yaml(_Structured):
    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return yaml.safe_dump(value, allow_unicode=True, sort_keys=False) if value else ""

    def clean(self, value: Any) -> Any:
        try:
            # This loader leaves every value as it was typed: 0.50, 1:30 and "no" are things that a student says.
            return yaml.load(super().clean(value), yaml.BaseLoader) or {}
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            fix = "Check its indentation, and put quotation marks round text that holds a colon."
            raise ValidationError(f"Line {line} cannot be read. {fix}") from error
        except (yaml.YAMLError, RecursionError) as error:
            raise ValidationError("This cannot be read. Write it like the example below.") from error


def language_field() -> forms.ChoiceField:
    return forms.ChoiceField(choices=settings.LANGUAGES, initial=settings.LANGUAGE_CODE)
