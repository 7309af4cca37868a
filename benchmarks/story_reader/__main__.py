"""Fit the weights by which a story's reading is believed, and measure them on a fifth of the stories that is held out.

    python -m benchmarks.story_reader [--ship]

Each line of `<language>.txt` is `story || key || calculation`. With --ship, weights fitted to all of them are written
into the package. Do that after any change to how stories are read. It takes about 25 minutes of CPU.
"""

import json
import sys
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from benchmarks.story_reader.examples import Case, cases
from benchmarks.story_reader.fitting import Table
from problems.maths.stories.belief import WEIGHTS, is_sure

_FEWEST_STORIES = 20  # That a feature must be met in.
_SMALLEST_WEIGHT = 0.02


def taught(table: Table, weights: np.ndarray) -> Iterator[tuple[Case, bool]]:
    """The cases whose likeliest calculation is sure enough, and whether it is right."""
    chances = table.chances(weights)
    for start, case in zip(table.starts, table.cases, strict=True):
        totals = Counter[tuple[str, bool]]()
        for chance, *calculation in zip(chances[start:], case.calculations, case.right, strict=False):
            totals[tuple(calculation)] += chance
        [((likeliest, is_right), chance)] = totals.most_common(1)
        if is_sure(chance, case.doubts[case.calculations.index(likeliest)]):
            yield case, is_right


def report(name: str, stories: Sequence[list[Case]], features: Sequence[str], weights: np.ndarray) -> None:
    table = Table([case for story in stories for case in story], features)
    own, wrong = (
        [right for case, right in taught(table, weights) if case.key_is_wrong == each] for each in (False, True)
    )
    within_reach = sum(case.key_is_wrong for case in table.cases)
    print(
        f"{name}: {len(own)} of {len(stories)} held-out stories are read, {own.count(False)} not as their author did; "
        f"so are {len(wrong)} of {within_reach} wrong keys that some calculation reaches"
    )


def main(*, ship: bool) -> None:
    files = sorted(Path(__file__).parent.glob("*.txt"))
    lines = [(path.stem, line) for path in files for line in path.read_text(encoding="utf-8").splitlines()]
    with Pool() as pool:
        stories = dict(zip(lines, pool.starmap(cases, lines, chunksize=20), strict=True))
    met = Counter(
        name
        for story in stories.values()
        for name in {name for case in story for choice in case.choices for name in choice.split("\t")}
    )
    features = sorted(name for name, times in met.items() if name and times >= _FEWEST_STORIES)
    held_out = {each for each in lines if zlib.crc32(each[1].encode()) % 5 == 0}
    weights = Table([case for each in lines if each not in held_out for case in stories[each]], features).fitted()
    for path in files:
        report(path.stem, [stories[each] for each in held_out if each[0] == path.stem], features, weights)
    if ship:
        weights = Table([case for story in stories.values() for case in story], features).fitted()
        kept = {
            name: round(float(each), 2)
            for name, each in zip(features, weights, strict=True)
            if abs(each) >= _SMALLEST_WEIGHT
        }
        WEIGHTS.write_text(json.dumps(kept, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(ship="--ship" in sys.argv)
