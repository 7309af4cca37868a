from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand

from sessions_app.mastery.store import rebuild
from sessions_app.models import Learner


class Command(BaseCommand):
    help = "Compute every learner's snapshot again from their evidence alone. Safe while the tutor is running."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        changed = [rebuild(learner) for learner in Learner.objects.only("pk")]
        self.stdout.write(f"Snapshots rebuilt: {len(changed)}. Changed: {sum(changed)}.")
