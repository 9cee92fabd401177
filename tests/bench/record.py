"""What `tuner record` adds to a program's run, against its allowance. Usage: record.py PROGRAM [ARGUMENT]...

The allowance is the time to write the captured bytes twice, plus 2 s, plus 5 us a launch. It also checks that each line
which the program always prints alone is printed under `record` too; lines that vary by themselves are left out.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

TUNER = os.environ.get("TUNER", str(Path(__file__).resolve().parents[2] / "build/tuner"))
RUNS = int(os.environ.get("RUNS", "3"))


class Run(NamedTuple):
    seconds: float
    lines: set[str]
    said: str


def timed(command: list[str]) -> Run:
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    lines = {*done.stdout.splitlines(), f"exit status {done.returncode}"}
    return Run(time.perf_counter() - start, lines, done.stderr)


def seconds_a_byte() -> float:
    """Into the page cache, as the recorder writes: waiting for the disk would only widen the allowance."""
    block = os.urandom(4 << 20)
    with tempfile.TemporaryFile(dir=".", buffering=0) as file:
        start = time.perf_counter()
        written = sum(file.write(block) for _ in range(128))
        return (time.perf_counter() - start) / written


def main() -> None:
    alone, recorded = [], []
    for _ in range(RUNS):
        alone.append(timed(sys.argv[1:]))
        with tempfile.TemporaryDirectory(dir=".") as folder:
            recorded.append(timed([TUNER, "record", "-o", f"{folder}/made", "--", *sys.argv[1:]]))
    said = recorded[-1].said
    counts = re.search(r"(\d+) launch.*\n(?:.*\n)*Capturing ([\d.]+) (\w)iB", said)
    if not counts:
        sys.exit(said)
    launches, captured = int(counts[1]), float(counts[2]) * (2**30 if counts[3] == "G" else 2**20)
    allowance = 2 * captured * seconds_a_byte() + 2 + 5e-6 * launches
    alone_s, recorded_s = (statistics.median(run.seconds for run in runs) for runs in (alone, recorded))
    print(said)
    print(f"{alone_s:.2f} s alone, {launches} launches, {captured / 2**30:.2f} GiB captured: "
          f"{recorded_s - alone_s:.2f} s added, {allowance:.2f} s allowed")
    steady = set.intersection(*(run.lines for run in alone))
    lost = steady - set.intersection(*(run.lines for run in recorded))
    print(f"{len(steady)} lines are the same in every run alone; under record these differ: {sorted(lost)}")


if __name__ == "__main__":
    main()
