"""The time and peak memory of `import_problems` for 1,000 rows and for 10,000, each into a new data folder."""

import argparse
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from openpyxl import Workbook

MANAGE = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]
HEADINGS = ["id", "problem", "correct_answer", "hint_1", "hint_2", "error_1_answer", "error_1_hint"]
SIZES = (1_000, 10_000)
MOST_TIME, MOST_MEMORY = 12, 3


def row(number: int, chance: random.Random) -> list[str]:
    a, b, c = chance.randint(100, 999), chance.randint(11, 99), chance.randint(2, 9)
    problem, key = [
        (f"What is {a} - {b} × {c}?", a - b * c),
        (f"Solve {c}x + {b} = {a * c + b}", a),
        (f"A shop has {a} pens and sells {b}. How many are left?", a - b),
    ][number % 3]
    hints = [f"What does the {b} tell you?", "Which operation comes first?"]
    return [f"row_{number}", problem, str(key), *hints, str(a + b), f"Should you add {b}, or take it away?"]


def write(path: Path, size: int) -> None:
    chance = random.Random(0)
    rows = [HEADINGS, *(row(number, chance) for number in range(size))]
    if path.suffix == ".csv":
        path.write_text("\n".join(";".join(cells) for cells in rows), encoding="utf-8")
        return
    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for cells in rows:
        sheet.append(cells)
    book.save(path)


def run(folder: Path, *arguments: str) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor, and peak resident megabytes."""
    environment = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    start = time.perf_counter()
    process = subprocess.Popen(
        [*MANAGE, *arguments], env=environment | {"TUTOR_DATA_DIR": str(folder)}, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(arguments)} failed.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=["csv", "xlsx"], default="csv")
    ending = parser.parse_args().format
    figures = []
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(scratch / "migrated", "export_problems")
        for size in SIZES:
            write(path := scratch / f"{size}.{ending}", size)
            figures.append(
                run(shutil.copytree(scratch / "migrated", scratch / str(size)), "import_problems", str(path))
            )
    for size, (clock, processor, memory) in zip(SIZES, figures, strict=True):
        print(f"{size:>6,} rows: {clock:.1f} s, {processor:.1f} s of processor, {memory:.0f} MB")
    clock, processor, memory = (large / small for small, large in zip(*figures, strict=True))
    print(f"time × {clock:.1f} (at most {MOST_TIME}), processor × {processor:.1f}")
    print(f"memory × {memory:.2f} (at most {MOST_MEMORY})")
    sys.exit(clock > MOST_TIME or memory > MOST_MEMORY)


if __name__ == "__main__":
    main()
