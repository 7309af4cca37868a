from django.db import models


class StarterItem(models.Model):
    """A piece of starter content that was loaded once, and a digest of how it stood then."""

    kind = models.CharField(max_length=20)
    key = models.CharField(max_length=200)
    shipped = models.CharField(max_length=64)
    stored = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "key"], name="one_starter_item_a_key")]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"
