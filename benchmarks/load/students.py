"""What the simulated students say, and at what pace."""

import itertools
import random
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tests.support.server import Server

PAUSE_SECONDS = 10
TURN = "/tutor/message"

Body = dict[str, Any]

_KEYS = {"neg_add_1": "2", "neg_sub_1": "8", "neg_sub_2": "-8", "frac_add_1": "3/4", "order_ops_1": "14"}
_STUCK = ("I'm stuck", "i dont know how to start", "can you help me", "I don't get it", "this is hard")
_IDEAS = ("a negative number", "a fraction", "a denominator", "a number line", "the order of operations")
_METHODS = ("I drew it and counted {}", "i did it in my head in {} steps", "I checked it {} times on paper")


def conversation(rng: random.Random) -> Iterator[Body]:
    """A new student, who works through the problems in six turns each."""
    student = uuid.uuid4().hex
    for problem in itertools.cycle(rng.sample(list(_KEYS), len(_KEYS))):
        for message in (
            str(rng.randint(21, 99)),
            rng.choice(_STUCK),
            f"is it {rng.randint(21, 99)}?",
            f"what is {rng.choice(_IDEAS)}?",
            _KEYS[problem],
            rng.choice(_METHODS).format(rng.randint(2, 9)),
        ):
            yield {
                "student_id": student,
                "session_id": student,
                "message_id": uuid.uuid4().hex,
                "message": message,
                "current_problem": {"id": problem},
            }


def traffic(seed: int) -> Iterator[Body]:
    """One student after another, two problems each."""
    rng = random.Random(seed)
    while True:
        yield from itertools.islice(conversation(rng), 12)


def send(server: Server, path: str, body: Body) -> Any:
    answer = server.call("POST", path, body)
    if answer.status != 200:
        raise RuntimeError(f"{path} answered {answer.status}: {answer.text[:300]}")
    return answer.json


def timed(work: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    started = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - started, result


def classroom(server: Server, path: str, *, students: int, rounds: int) -> list[tuple[float, Any]]:
    """The seconds and the answer of each turn, when every student writes once in PAUSE_SECONDS."""
    start = time.monotonic()

    def student(seed: int) -> list[tuple[float, Any]]:
        rng, turns = random.Random(seed), []
        first = start + rng.uniform(0, PAUSE_SECONDS)
        for number, body in zip(range(rounds), conversation(rng), strict=False):
            time.sleep(max(0, first + number * PAUSE_SECONDS - time.monotonic()))
            turns.append(timed(server.call, "POST", path, body))
        return turns

    with ThreadPoolExecutor(students) as pool:
        return [turn for turns in pool.map(student, range(students)) for turn in turns]
