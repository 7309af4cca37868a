"""Time and score `fit_mastery` on simulated logs: python benchmarks/mastery_fit.py

The logs have the shape of a homework system's: a few common skills and many rare ones, students of uneven ability and
activity, and problem sets that end at three right running. They come from neither of the models that are fitted.
"""

import csv
import math
import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import django
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

SKILLS, TRAINING_ROWS, TEST_ROWS = 100, 30_000, 10_000
Log = list[tuple[int, str, int, int]]


def simulate(rows: int, difficulties: list[float], dice: random.Random, first_student: int) -> Log:
    log: Log = []
    student, popularity = first_student, [1 / rank for rank in range(2, SKILLS + 2)]
    while len(log) < rows:
        student += 1
        ability, pace = dice.gauss(0, 1.1), dice.lognormvariate(-2.6, 0.5)
        grasp: dict[int, float] = {}
        for skill in dice.choices(range(SKILLS), popularity, k=math.ceil(dice.lognormvariate(1.7, 1))):
            grasp.setdefault(skill, dice.gauss(0, 1.0))
            form_today, run = dice.gauss(0, 0.7), 0
            while run < 3:
                score = 0.3 + ability + grasp[skill] + form_today - difficulties[skill] + dice.gauss(0, 0.7)
                right = dice.random() < 0.08 + 0.88 / (1 + math.exp(-score))
                log.append((student, f"skill {skill}", int(right), len(log)))
                grasp[skill] += pace * dice.expovariate(1)
                run = run + 1 if right else 0
                if dice.random() < 0.05:
                    break
    return log[:rows]


def counts_baseline(training: Log, test: Log) -> float:
    """Logistic regression on the skill, and on successes and failures within it and overall."""

    def features(log: Log) -> list[dict[str, float]]:
        seen: Counter[tuple[int, str, int]] = Counter()
        rows = []
        for student, skill, right, _ in log:
            scopes = {"skill": skill, "all": ""}
            counts = {f"{name} {r}": math.log1p(seen[student, of, r]) for name, of in scopes.items() for r in (0, 1)}
            rows.append({f"is {skill}": 1.0} | counts)
            seen.update((student, of, right) for of in scopes.values())
        return rows

    columns = DictVectorizer(sparse=False)
    model = LogisticRegression(max_iter=500).fit(columns.fit_transform(features(training)), [r[2] for r in training])
    return roc_auc_score([row[2] for row in test], model.predict_proba(columns.transform(features(test)))[:, 1])


def tracing_baseline(training: Path, test: Path) -> float:
    from sessions_app.mastery.fit_tracing import fit_tracing
    from sessions_app.mastery.forecast import moments
    from sessions_app.mastery.logs import read_log

    pooled, tracing = fit_tracing(read_log(training.read_bytes()))
    histories = read_log(test.read_bytes())
    chances = [moment.traced for history in histories for moment in moments(history, tracing, pooled)]
    return roc_auc_score([answer.right for history in histories for answer in history], chances)


def measure(seed: int, folder: Path) -> str:
    dice = random.Random(seed)
    difficulties = [dice.gauss(0, 0.8) for _ in range(SKILLS)]
    logs = simulate(TRAINING_ROWS, difficulties, dice, 0), simulate(TEST_ROWS, difficulties, dice, TRAINING_ROWS)
    training, test = paths = folder / "training.csv", folder / "test.csv"
    for path, log in zip(paths, logs, strict=True):
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([("student", "skill", "correct", "order"), *log])
    command = [sys.executable, Path(__file__).parent.parent / "manage.py", "fit_mastery", training, "--evaluate", test]
    start = os.times()
    score = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()[-1]
    end = os.times()
    seconds = end.children_user + end.children_system - start.children_user - start.children_system
    seconds_passed = end.elapsed - start.elapsed
    baselines = f"{tracing_baseline(*paths):.3f} | {counts_baseline(*logs):.3f}"
    return f"| {seed} | {baselines} | {score} | {seconds:.1f} | {seconds_passed:.1f} |"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(DJANGO_SETTINGS_MODULE="tutoring.settings", TUTOR_DATA_DIR=scratch)
        django.setup()
        print("| seed | tracing alone | regression on counts | `fit_mastery` | CPU seconds | seconds |")
        print("|---" * 6 + "|")
        for seed in (1, 2, 3):
            print(measure(seed, Path(scratch)), flush=True)
