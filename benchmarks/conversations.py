"""How the tutor takes children's own working, over whole conversations.

    python -m benchmarks.conversations [CONVERSATIONS.txt [RESULTS.jsonl]]

Each line is a problem, its key and the child's messages, as `problem || key || + message ;; = message`. The mark before
a message says what it is: + true work, - false work, = the right answer, x a wrong answer, ? a question.
"""

import json
import logging
import os
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from sessions_app.models import Organisation  # noqa: E402
from tests.support.student import Student  # noqa: E402
from tutoring.operations.installation import bring_up_to_date  # noqa: E402

KINDS = {"+": "true work", "-": "false work", "=": "right answers", "x": "wrong answers", "?": "questions"}


def taken_as(reply: Any) -> str:
    verdict = reply.verification["verdict"] if reply.verification else None
    if verdict in ("correct", "incorrect"):
        return "solved" if verdict == "correct" else "faulted"
    return {"correct": "confirmed", "incorrect": "faulted"}.get(reply.step_result, "not judged")


def played(school: Organisation, line: str) -> Iterator[dict[str, str]]:
    problem, key, script = map(str.strip, line.split("||"))
    student = Student(school, problem, key)
    for message in map(str.strip, script.split(";;")):
        reply = student.say(message[1:].strip())
        yield {"problem": problem, "key": key, "said": message, "taken": taken_as(reply), "reply": reply.response}


def main(path: Path, results: Path | None) -> None:
    logging.disable(logging.INFO)
    bring_up_to_date()
    school = Organisation.objects.create(name="Benchmark")
    turns = [turn for line in path.read_text(encoding="utf-8").splitlines() for turn in played(school, line)]
    for mark, kind in KINDS.items():
        taken = Counter(turn["taken"] for turn in turns if turn["said"].startswith(mark))
        print(f"{taken.total()} {kind}: {', '.join(f'{count} {how}' for how, count in taken.most_common())}")
    if results:
        results.write_text("".join(json.dumps(turn, ensure_ascii=False) + "\n" for turn in turns), encoding="utf-8")


if __name__ == "__main__":
    paths = [Path(each) for each in sys.argv[1:]]
    main(paths[0] if paths else Path(__file__).with_suffix(".txt"), paths[1] if len(paths) > 1 else None)
