"""What `tuner record` adds to a program's run, against its allowance. Usage: record.py PROGRAM [ARGUMENT]...

The allowance is the time to write the captured bytes twice, plus 2 s, plus 5 us a launch.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TUNER = os.environ.get("TUNER", str(Path(__file__).resolve().parents[2] / "build/tuner"))
RUNS = int(os.environ.get("RUNS", "3"))


def timed(command: list[str]) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
    return time.perf_counter() - start, done.stderr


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
        alone.append(timed(sys.argv[1:])[0])
        with tempfile.TemporaryDirectory(dir=".") as folder:
            seconds, said = timed([TUNER, "record", "-o", f"{folder}/made", "--", *sys.argv[1:]])
        recorded.append(seconds)
    counts = re.search(r"(\d+) launch.*\n(?:.*\n)*Capturing ([\d.]+) (\w)iB", said)
    if not counts:
        sys.exit(said)
    launches, captured = int(counts[1]), float(counts[2]) * (2**30 if counts[3] == "G" else 2**20)
    allowance = 2 * captured * seconds_a_byte() + 2 + 5e-6 * launches
    added = statistics.median(recorded) - statistics.median(alone)
    print(f"{statistics.median(alone):.2f} s alone, {launches} launches, {captured / 2**30:.2f} GiB captured: "
          f"{added:.2f} s added, {allowance:.2f} s allowed")


if __name__ == "__main__":
    main()
