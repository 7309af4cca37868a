"""Each count is checked against the things themselves, laid out one by one."""

from datetime import date
from itertools import combinations
from random import Random

import pytest

from problems.maths import steps
from tests.support.topic_readings import read


def stories(random):
    gap, gaps, each = random.randint(3, 9), random.randint(4, 30), random.randint(3, 12)
    length, first = gap * gaps, random.randint(3, 60)
    posts, last = range(0, length + 1, gap), first + gaps
    yield f"Poles are {gap} m apart along {length} m, with one at each end. How many poles are there?", len(posts)
    yield f"Poles are {gap} m apart around a track of {length} m. How many poles are there?", len(posts[1:])
    yield f"A {length} cm rod is cut into {gap} cm pieces. How many cuts are made?", len(posts[1:-1])
    tickets = range(first, last + 1)
    yield f"Tickets numbered {first} to {last} sell for ${each} each. How much is that?", each * len(tickets)
    yield (
        f"Each of {gaps} teams plays every other team once. How many games are there?",
        len([*combinations(posts[1:], 2)]),
    )
    start = date(2023, random.randint(1, 6), random.randint(1, 28))
    end = date(2023, start.month + random.randint(1, 3), random.randint(1, 28))
    yield f"How many days is it from {start.day} {start:%B} to {end.day} {end:%B}?", (end - start).days


@pytest.mark.parametrize("seed", range(12))
def test_the_steps_end_at_the_true_count_and_so_does_an_example(seed):
    for text, count in stories(Random(seed)):
        reading = read(text, str(count))
        assert reading.story is None, text
        assert steps.plan(reading.question)[-1].expected == str(count), text
        assert steps.example(reading.question, seed).answer != str(count), text
