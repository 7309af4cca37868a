from django.apps import AppConfig


class TutoringConfig(AppConfig):
    name = "tutoring"
    verbose_name = "Tutor"

    def ready(self) -> None:
        from tutoring.operations import checks  # noqa: F401 (importing registers them)
