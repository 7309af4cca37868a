from django.apps import AppConfig


class TutoringConfig(AppConfig):
    name = "tutoring"
    verbose_name = "Tutor"

    def ready(self) -> None:
        from tutoring.operations import checks, monitoring  # noqa: F401 (importing registers and connects them)
