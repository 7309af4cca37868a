from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from problems.course import graph
from problems.sheets import SheetError
from sessions_app.mastery.fitting import auc, fit
from sessions_app.mastery.forecast import Fit, History, save_fit
from sessions_app.mastery.logs import own_histories, read_log

_HOLD_OUT_EVERY = 5


class Command(BaseCommand):
    help = "Fit the mastery model to a log of answers, or to this school's own evidence. Only --save stores it."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("log", nargs="?", type=Path, help="a CSV file with student, skill, correct and order")
        parser.add_argument("--evaluate", type=Path, metavar="TEST", help="another such file, on which to score it")
        parser.add_argument("--save", action="store_true", help="use the fit for answers from now on")

    def handle(self, *args: Any, log: Path | None, evaluate: Path | None, save: bool, **options: Any) -> None:
        training, test = (_read(path) if path else None for path in (log, evaluate))
        if save or not training:
            call_command("migrate", verbosity=0)
        training = training or own_histories()
        if not training:
            raise CommandError("There is no evidence to fit yet. Let students practise first, or name a log file.")
        fitted = fit(training)
        self._describe(fitted, training)
        score = self._evaluate(fitted, test) if test else self._hold_out(training)
        if save:
            self._save(fitted)
        else:
            self.stdout.write("Nothing was stored. With --save the tutor uses this fit.")
        if score is not None:
            self.stdout.write(f"AUC {score:.3f}")

    def _describe(self, fitted: Fit, training: list[History]) -> None:
        self.stdout.write("prior  learn  guess  slip   skill")
        for skill, parameters in [*fitted.tracing.items(), ("(all together)", fitted.pooled)]:
            self.stdout.write("".join(f"{value:<7.3f}" for _, value in parameters) + (skill or "(no skill)"))
        self.stdout.write(f"Fitted. {_size(training)}")

    def _evaluate(self, fitted: Fit, test: list[History]) -> float:
        score = auc(fitted, test)
        if score is None:
            raise CommandError("The file to evaluate on needs both right and wrong answers to give an AUC.")
        self.stdout.write(f"Scored. {_size(test)}")
        return score

    def _hold_out(self, histories: list[History]) -> float | None:
        held = histories[_HOLD_OUT_EVERY - 1 :: _HOLD_OUT_EVERY]
        rest = [history for number, history in enumerate(histories, 1) if number % _HOLD_OUT_EVERY]
        score = auc(fit(rest), held) if held else None
        if score is None:
            self.stdout.write("Not scored: there are too few students to hold out both right and wrong answers.")
        else:
            self.stdout.write(f"Scored on every fifth student, by a fit to the others. {_size(held)}")
        return score

    def _save(self, fitted: Fit) -> None:
        save_fit(fitted)
        own = sum(slug in fitted.tracing for slug in graph().skills)
        self.stdout.write(
            f"Saved, for answers from now on. Skills of the course with parameters of their own: {own}. "
            "Any others use those of all together."
        )


def _read(path: Path) -> list[History]:
    try:
        return read_log(path.read_bytes())
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}.") from error
    except SheetError as error:
        raise CommandError(f"{path}: {error}") from error


def _size(histories: list[History]) -> str:
    return f"Answers: {sum(map(len, histories)):,}. Students: {len(histories):,}."
