from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from sessions_app.models import Classroom
from tutoring import embeddings, llm
from tutoring.environment import network_addresses
from tutoring.installation import bring_up_to_date, first_start


class Command(BaseCommand):
    help = "Migrate, bring the starter content up to date, and serve HTTP and websockets."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the local network")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        from daphne.cli import CommandLineInterface

        bring_up_to_date()
        administrator = first_start()
        if not embeddings.prepare():
            self.stdout.write("The embedding model could not be had, so the tutor goes by rules and vocabulary.")
        llm.warm_up()
        names = (network_addresses() or ["127.0.0.1"]) if host == "0.0.0.0" else [host]
        for name in names:
            self.stdout.write(f"Chat:   http://{name}:{port}/")
        for classroom in Classroom.objects.filter(admits_guests=True)[:1]:
            self.stdout.write(f"Class code for guests ({classroom}): {classroom.code}")
        self.stdout.write(f"Admin:  http://{names[0]}:{port}/admin/")
        if administrator:
            self.stdout.write(
                f"Sign in as {administrator.username} with the password {administrator.password} (shown once)"
            )
        self.stdout.flush()
        CommandLineInterface().run(["-b", host, "-p", str(port), "-v", "0", "tutoring.asgi:application"])
