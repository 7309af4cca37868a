"""Practice problems made from templates that a teacher can edit."""

from problems.maths.drills.choices import choices_for
from problems.maths.drills.generate import Drill, check, generate
from problems.maths.drills.template import Template, TemplateError

__all__ = ["Drill", "Template", "TemplateError", "check", "choices_for", "generate"]
