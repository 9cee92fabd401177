#!/usr/bin/env python3
"""What a sweep with nothing to do costs, and `check --stale`, by the number of sizes.

Usage: idle.py [TUNER]

One size is tuned through OpenCL, and the others are copies of it. Times are the least of three runs.
Exits with 1 if a size costs over twice as much among the most as among the fewest.
"""
import itertools
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TUNER = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT / "build" / "tuner"
COUNTS = (50, 400, 1600, 4096)
COMMANDS = {"sweep": "measured 0 configurations", "check --stale": "up to date"}


def tuner(command):
    words = [TUNER, *command.split(), "scale.yaml", "--db", "tuning.db"]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout


def copy_rows(db, table, key, **changed):
    columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[1] != "id" or key == "id"]
    values = ", ".join(":" + column if column in changed else column for column in columns)
    db.execute(f"INSERT INTO {table} ({', '.join(columns)}) SELECT {values} FROM {table} WHERE {key} = 1", changed)


def list_sizes(count):
    spec = (ROOT / "tests/data/scale.yaml").read_text()
    Path("scale.yaml").write_text(spec.replace("[1024]", str(list(range(1, count + 1)))))


def grow(first, last):
    list_sizes(last)
    with closing(sqlite3.connect("tuning.db")) as db, db:
        for n in range(first, last + 1):
            copy_rows(db, "tunings", "id", id=n, sizes=f'{{"n":{n}}}')
            copy_rows(db, "measurements", "tuning_id", tuning_id=n)
            copy_rows(db, "picks", "tuning_id", tuning_id=n)
        db.execute("UPDATE publication SET stamp = random()")


def seconds(command):
    start = time.monotonic()
    output = tuner(command)
    assert COMMANDS[command] in output, output
    return time.monotonic() - start


def main():
    shutil.copy(ROOT / "tests/data/scale.cl", ".")
    list_sizes(1)
    tuner("sweep")
    each = {command: [] for command in COMMANDS}
    for before, count in itertools.pairwise((1, *COUNTS)):
        grow(before + 1, count)
        for command in COMMANDS:
            least = min(seconds(command) for _ in range(3))
            each[command].append(least / count)
            print(f"{count:5} sizes  {command:14} {least:7.2f} s  {1000 * least / count:6.2f} ms a size", flush=True)
    return any(costs[-1] > 2 * costs[0] for costs in each.values())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        sys.exit(main())
