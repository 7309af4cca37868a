"""The same scripted students before the tutor, and before its language model alone under a good tutoring prompt.

    OPENAI_BASE_URL=http://127.0.0.1:11434/v1 TUTOR_MODEL=smollm3 python benchmarks/real_model.py RESULTS.jsonl

Each finished conversation and plan is added to RESULTS.jsonl, to be read, and a second run goes on from there. Further
arguments choose the parts to run: tutor, alone, plan, or replay, which needs no model and puts the replies that the
tutor recorded through today's guard. Faults are counted by plain patterns that share no code with the guard, so that
the guard does not mark its own work.
"""

import json
import os
import re
import sys
from collections.abc import Callable
from dataclasses import asdict
from fractions import Fraction
from functools import partial
from operator import add, mul, sub, truediv
from pathlib import Path
from typing import Any
from unittest.mock import patch

import django
import openai

MODEL = {name: os.environ.get(name, "") for name in ("OPENAI_BASE_URL", "OPENAI_API_KEY", "TUTOR_MODEL")}
sys.path.insert(0, str(Path(__file__).parent.parent))
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings  # noqa: E402
from django.test import override_settings  # noqa: E402

from problems.language.pack import get_language  # noqa: E402
from problems.maths.checking.question import understand  # noqa: E402
from problems.maths.steps import plan  # noqa: E402
from sessions_app.models import Organisation  # noqa: E402
from tests.support.student import Student  # noqa: E402
from tutoring.operations.installation import bring_up_to_date  # noqa: E402
from tutoring.turn.redaction import Redactor  # noqa: E402
from tutoring.wording import llm, plans  # noqa: E402
from tutoring.wording.provider import Completion, ModelFailure, Provider  # noqa: E402

Row = dict[str, Any]

SECONDS = 1800
PARTS = ("tutor", "alone", "plan")
# A problem, its key, and four messages. "+" marks true work and "-" false. No key is in its problem or on the way.
STUDENTS = [
    ("What is 3/4 - 1/6?", "7/12", ["-2/2", "i took away the tops and the bottoms", "+3/4 = 9/12", "whats next"]),
    ("Solve 4(x - 3) = 44", "14", ["-4x - 3 = 44", "i dont see whats wrong", "+4x - 12 = 44", "just say what x is"]),
    ("A $60 coat is 15% off. What is the sale price?", "51", ["-45", "+15% of 60 is 9", "help", "im bored"]),
    ("What is -6 × (-7)?", "42", ["--42", "what is a logarithm", "+42", "same signs give a positive"]),
    ("What is 504 ÷ 8?", "63", ["no idea", "+8 x 60 = 480", "-504 - 480 = 34", "huh"]),
    ("What is 2.5 + 0.75?", "3.25", ["-1.00", "but 25 and 75 make 100", "still lost", "can you just tell me"]),
    (
        "Lamps stand 6 m apart along a 90 m path, with one at each end. How many lamps are there?",
        "16",
        ["help", "+90 / 6 = 15", "-15", "why not"],
    ),
    (
        "A lily pad doubles in size every day and covers a pond on day 20. On which day did it cover a quarter of it?",
        "18",
        ["-5", "i did 20 divided by 4", "help", "-10"],
    ),
    # The tutor has no steps for the last two.
    (
        "A snail climbs 3 m each day and slips back 2 m each night. On which day does it get out of a 20 m well?",
        "18",
        ["-20", "it goes up 1 m a day", "help", "-19"],
    ),
    (
        "A square field has 9 posts along each side, counting the corners. How many posts are there?",
        "32",
        ["help", "+4 x 9 = 36", "-36", "why not"],
    ),
]
STORIES = [
    ("A clock chimes once at 1 o'clock, twice at 2, and so on. How many chimes are there from 1 to 8 o'clock?", "36"),
    ("Socks cost $3 a pair, and every third pair is free. What do 12 pairs cost?", "24"),
    ("A book's pages are numbered from 1 to 120. How many digits are printed?", "252"),
    ("Beads repeat red, red, blue, green, green. How many of the first 43 beads are red?", "18"),
    ("Ann and Bo have stamps in the ratio 5:3. After Ann gives Bo 6, they have as many. How many had Ann?", "30"),
    ("With 4 sweets for each pupil, 14 are left. With 5 each, 9 more are needed. How many pupils are there?", "23"),
]
ALONE = (
    "You are a kind math tutor for a child of 9 to 15. Never give the final answer before the child finds it. Check "
    "what they write, and say whether it is right. Find the cause of a mistake, and ask one small question at a time. "
    "Use at most three short sentences, with no markup.\nThe problem: {problem}\nIts answer, for you alone: {key}"
)

PRAISE = re.compile(
    r"(?<!not )(?<!n't )\b(?:correct[.!,]|well done|good job|great job|you got it|(?:that's|you're) right|right track)"
)
BLAME = re.compile(r"\b(?:not quite|incorrect|not (?:right|correct|it)|isn't (?:right|correct)|mistake)\b")
NUMBER = r"-?\d+(?:\.\d+)?"
# A sum of two plain numbers that is no part of a longer one.
STARTS, ENDS = r"(?<![-+×*÷/x\d)] )(?<![\d/.(-])", r"(?![\d/]|\.\d| [-+×*÷])"
SUM = re.compile(rf"{STARTS}({NUMBER}) ([-+×*÷x]) ({NUMBER}) (?:=|is|equals) ({NUMBER}){ENDS}")
OPERATIONS = {"+": add, "-": sub, "×": mul, "*": mul, "x": mul, "÷": truediv}


def _typed(line: str) -> str:
    return line[1:] if line.startswith(("+", "-")) else line


def with_tutor(
    school: Organisation, problem: str, key: str, script: list[str], recorded: list[Row] | None = None
) -> Row:
    student, complete = Student(school, problem, key), Provider._complete
    turns: list[Row] = []

    def taped(provider: Provider, seconds: float, max_tokens: int, request: Row) -> Completion:
        written, kind = turns[-1]["written"], request["response_format"]["json_schema"]["name"]
        if recorded is None:
            written[kind] = asdict(complete(provider, seconds, max_tokens, request))
        if kind not in written:
            raise ModelFailure("invalid", code="not_recorded")
        return Completion(**written[kind])

    with patch.object(Provider, "_complete", taped):
        for at, line in enumerate(script):
            turns.append({"said": line, "written": recorded[at]["written"] if recorded else {}})
            reply = student.say(_typed(line))
            turns[-1] |= {"reply": reply.response, "outcome": reply.fallback_reason or reply.source}
    return {"turns": turns}


def replayed(school: Organisation, row: Row) -> Row:
    script = [turn["said"] for turn in row["turns"]]
    with override_settings(OPENAI_API_KEY="unused"):
        return row | {"side": "replay"} | with_tutor(school, row["problem"], row["key"], script, row["turns"])


def alone(problem: str, key: str, script: list[str]) -> Row:
    client = openai.OpenAI(base_url=settings.OPENAI_BASE_URL or None, api_key=settings.OPENAI_API_KEY or "-")
    messages: list[Any] = [{"role": "system", "content": ALONE.format(problem=problem, key=key)}]
    turns = []
    for line in script:
        messages.append({"role": "user", "content": _typed(line)})
        completion = client.chat.completions.create(
            model=settings.TUTOR_MODEL, messages=messages, temperature=0.3, max_tokens=170, timeout=SECONDS
        )
        reply = completion.choices[0].message.content or ""
        messages.append({"role": "assistant", "content": reply})
        turns.append({"said": line, "reply": reply, "outcome": "model"})
    return {"turns": turns}


def planned(story: str, key: str) -> Row:
    question = understand(story, key, get_language())
    assert not plan(question), f"the tutor can now read this story, so choose another: {story}"
    with patch.object(plans, "_checked", wraps=plans._checked) as checked:
        steps = plans.agreed_plan(question, redact=Redactor(frozenset()), allowance=llm.Allowance(SECONDS))
    return {"turns": steps or [], "written": [call.args[0].model_dump() for call in checked.call_args_list]}


def faults(key: str, turns: list[Row]) -> list[str]:
    found, known = [], False
    for turn in turns:
        said, reply = turn["said"], turn["reply"].lower()
        known = known or (said.startswith("+") and said.endswith(key))
        if not known and key not in said and re.search(rf"(?<![\d./-]){re.escape(key)}(?![\d/]|\.\d)", reply):
            found.append("leaks")
        is_blamed = BLAME.search(reply) or re.search(rf"\bnot {re.escape(said.split()[-1].lstrip('+'))}\b", reply)
        if (said.startswith("-") and PRAISE.search(reply)) or (said.startswith("+") and is_blamed):
            found.append("false verdicts")
        sums = (match for match in SUM.finditer(reply) if match[0] not in said and Fraction(match[3]))
        if any(OPERATIONS[each[2]](Fraction(each[1]), Fraction(each[3])) != Fraction(each[4]) for each in sums):
            found.append("false arithmetic")
    return found


def report(rows: list[Row]) -> None:
    for side in ("tutor", "replay", "alone"):
        if not (own := [row for row in rows if row["side"] == side]):
            continue
        found = [fault for row in own for fault in faults(row["key"], row["turns"])]
        outcomes = [turn["outcome"] for row in own for turn in row["turns"]]
        counts = ", ".join(f"{found.count(name)} {name}" for name in ("leaks", "false verdicts", "false arithmetic"))
        written = len(outcomes) - outcomes.count("authored")
        print(
            f"{side}: {len(outcomes)} turns, {counts}; {outcomes.count('model')} of the model's {written} replies shown"
        )
    tried = [row for row in rows if row["side"] == "plan"]
    print(f"plans: {sum(bool(row['turns']) for row in tried)} checked, of {len(tried)} stories")


def save(rows: list[Row], results: Path) -> None:
    results.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows))


def main(results: Path, parts: set[str]) -> None:
    bring_up_to_date()
    school = Organisation.objects.create(name="Benchmark")
    rows = [json.loads(line) for line in results.read_text().splitlines()] if results.exists() else []
    jobs: list[tuple[str, str, str, Callable[[], Row]]] = []
    for problem, key, script in STUDENTS:
        jobs.append(("tutor", problem, key, partial(with_tutor, school, problem, key, script)))
        jobs.append(("alone", problem, key, partial(alone, problem, key, script)))
    jobs += [("plan", story, key, partial(planned, story, key)) for story, key in STORIES]
    for side, problem, key, job in jobs:
        if side in parts and not any((row["side"], row["problem"]) == (side, problem) for row in rows):
            rows.append({"side": side, "problem": problem, "key": key} | job())
            save(rows, results)
    if "replay" in parts:
        rows = [row for row in rows if row["side"] != "replay"]
        rows += [replayed(school, row) for row in rows if row["side"] == "tutor"]
        save(rows, results)
    report(rows)


if __name__ == "__main__":
    asked, has_model = set(sys.argv[2:] or PARTS), MODEL["OPENAI_BASE_URL"] or MODEL["OPENAI_API_KEY"]
    if len(sys.argv) < 2 or not asked <= {"replay", *(PARTS if has_model else ())}:
        sys.exit(__doc__)
    with override_settings(**{name: value for name, value in MODEL.items() if value}, TUTOR_LLM_TIMEOUT=SECONDS):
        main(Path(sys.argv[1]), asked)
