"""The prompt library: one prompt for each category of turn, and every version that it has had."""

from typing import Any

from django.conf import settings
from django.db import models, transaction

from prompts.rendering import validate_template


class Category(models.TextChoices):
    CORRECT = "correct"
    CLOSE = "close"
    WRONG_OPERATION = "wrong_operation"
    CONCEPTUAL_QUESTION = "conceptual_question"
    STUCK = "stuck"
    OFF_TOPIC = "off_topic"


class Prompt(models.Model):
    name = models.SlugField(unique=True)
    category = models.CharField(max_length=30, choices=Category, unique=True)
    description = models.TextField(blank=True)
    variables = models.JSONField(default=list, blank=True)
    template = models.TextField(max_length=8000, validators=[validate_template])

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, author: Any = None, **kwargs: Any) -> None:
        """A changed template becomes a new version."""
        with transaction.atomic():
            super().save(*args, **kwargs)
            latest = self.versions.first()
            if latest is None or latest.template != self.template:
                self.versions.create(number=latest.number + 1 if latest else 1, template=self.template, author=author)


class PromptVersion(models.Model):
    prompt = models.ForeignKey(Prompt, models.PROTECT, editable=False, related_name="versions")
    number = models.PositiveIntegerField(editable=False)
    template = models.TextField(editable=False)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["prompt", "number"], name="one_version_a_number")]

    def __str__(self) -> str:
        return f"{self.prompt} v{self.number}"
