"""The course: skills and what each builds on."""

from django.db import models


class Skill(models.Model):
    slug = models.SlugField("id", max_length=80, unique=True, help_text="The name that programs and files use.")
    name = models.CharField(max_length=200)
    standard = models.CharField("Common Core code", max_length=60, blank=True)
    position = models.PositiveIntegerField(default=0, help_text="Among skills that are open, lower comes first.")
    prerequisites = models.ManyToManyField("self", symmetrical=False, related_name="leads_to", blank=True)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ["position", "slug"]

    def __str__(self) -> str:
        return self.name
